// What people add to a word where a site demands digits and symbols, or a new password each quarter.
// The sites of the password lists did neither.
import { written } from './read.js';

/** The years that people put in new passwords. docs/contributing.md says when to move them. */
export const CURRENT_YEARS = { first: 2024, last: 2030 };

const { first, last } = CURRENT_YEARS;
const years = Array.from({ length: last - first + 1 }, (_, i) => `${first + i}`);

/** The likeliest first. */
export const symbolSuffixes = (): string[] => written('suffixes').get('symbols') ?? [];

/** For each way to write a year, the likeliest first, every current year in that way. */
export const yearSuffixes = (): string[][] =>
  (written('suffixes').get('years') ?? []).map((way) =>
    years.map((year) => way.replace('y', year)),
  );
