// The variables that add tables or rows to a run, as docs/benchmarks.md records them.
import { basename } from 'node:path';
import { variable } from './lists.js';

const NAMES = ['LISTS', 'PHRASES', 'SAMPLES', 'HASHES', 'RELEASES'];

const given = (name: string): string[] => variable(name).map((word) => basename(word));

/** This run's variables, with no folders in their paths. */
export const settings = (): string =>
  NAMES.filter((name) => given(name).length > 0)
    .map((name) => `${name}='${given(name).join(' ')}'`)
    .join(' ');

/** What the command in a published page had, and this run lacks. */
export function missingFrom(page: string): string[] {
  return NAMES.flatMap((name) => {
    const published = new RegExp(`\\b${name}='?([^'\`]*?)'? (?:[A-Z]+=|make )`).exec(page)?.[1];
    const lacking = published?.split(' ').filter((word) => !given(name).includes(word)) ?? [];
    return lacking.map((word) => `${name} lacks ${word}`);
  });
}
