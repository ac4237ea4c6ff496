// What the benchmarks of speed are timed on.
import { GENERATORS, seededRandom } from '../filters/generators.js';
import { djangoList } from './lists.js';

export const HAS_KEYS = 100_000;

/** Passwords from across Django's list, and as many generated ones. */
export function checkSamples(): Record<'human' | 'generated', string[]> {
  const random = seededRandom(1);
  const human = djangoList().filter((_, index) => index % 32 === 0);
  const generated = human.map((_, i) => GENERATORS[i % GENERATORS.length]?.generate(random) ?? '');
  return { human, generated };
}

/** Random entries of a list, and the same with a letter added. */
export function hasSamples(list: string[]): Record<'listed' | 'unlisted', string[]> {
  const random = seededRandom(1);
  const listed = Array.from({ length: HAS_KEYS }, () => list[random(list.length)] ?? '');
  return { listed, unlisted: listed.map((entry) => `${entry}q`) };
}
