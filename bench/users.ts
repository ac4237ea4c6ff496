// Made-up users, whose details no password was chosen with.
import type { Random } from '../filters/generators.js';
import { capitalised, draw } from './language-samples.js';
import { FIRST_NAMES, LAST_NAMES } from './truths.js';

const SURNAMES = LAST_NAMES.slice(0, 5000);
const DAY = 86_400_000;

/** A name, an address, a birthday from 1960 to 2007, and a telephone number. */
export function randomUser(random: Random): string[] {
  const [first, last] = [draw(random, FIRST_NAMES, 1, ''), draw(random, SURNAMES, 1, '')];
  const birthday = new Date(Date.UTC(1960, 0) + random(48 * 365) * DAY);
  return [
    `${capitalised(first)} ${capitalised(last)}`,
    `${first}.${last}@example.org`,
    birthday.toJSON().slice(0, 10),
    `+1 ${200 + random(800)} ${200 + random(800)} ${1000 + random(9000)}`,
  ];
}
