// What people add to a word where a site demands digits and symbols, or a new password each quarter.
// The sites of the password lists did neither.
import { written } from './read.js';

/**
 * The years that people put in new passwords, which the sources are too old to show. An earlier
 * year costs what any other date does. A site keeps a release for years, so move these when the
 * last is under three years away: start two years back, keep the span, and run `make products`.
 * Move the years of the benchmark of today's passwords with them.
 */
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
