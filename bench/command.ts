// The variables that add tables or rows to a run, as docs/benchmarks.md records them.
import { basename } from 'node:path';
import { variable } from './lists.js';

const NAMES = ['LISTS', 'PHRASES', 'SAMPLES', 'HASHES', 'RELEASES'];

const given = (name: string): string[] => variable(name).map((word) => basename(word));

/** This run's command, with no folders in its paths. */
export function command(): string {
  const settings = NAMES.filter((name) => given(name).length > 0);
  return [...settings.map((name) => `${name}='${given(name).join(' ')}'`), 'make bench'].join(' ');
}

/** What the command in a published page had, and this run lacks. */
export function missingFrom(page: string): string[] {
  return NAMES.flatMap((name) => {
    const published = new RegExp(`\\b${name}='?([^'\`]*?)'? (?:[A-Z]+=|make )`).exec(page)?.[1];
    const lacking = published?.split(' ').filter((word) => !given(name).includes(word)) ?? [];
    return lacking.map((word) => `${name} lacks ${word}`);
  });
}
