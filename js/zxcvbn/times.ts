import type { TimeKey } from './keys.js';

/** Each unit, and how many of it make the next. zxcvbn's months all have 31 days. */
const UNITS = Object.entries({ second: 60, minute: 60, hour: 24, day: 31, month: 12, year: 100 });

/** A time as zxcvbn rounds it. `base` is the number of units, if the key names one. */
export function roundTime(seconds: number): { key: TimeKey; base: number | null } {
  if (seconds < 1) return { key: 'ltSecond', base: null };
  let amount = seconds;
  for (const [unit, limit] of UNITS) {
    const base = Math.round(amount);
    if (amount < limit) return { key: (base === 1 ? unit : `${unit}s`) as TimeKey, base };
    amount /= limit;
  }
  return { key: 'centuries', base: null };
}
