import { EVENTS, PAGES, testIn } from './browser/suite.js';

testIn('Chromium', { ...EVENTS, ...PAGES });
