// For the benchmarks, which are typed.
import type { Browser } from 'puppeteer-core';

export const launchers: Record<'Chromium' | 'Firefox', () => Promise<Browser>>;
