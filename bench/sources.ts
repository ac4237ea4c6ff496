// Whether a password that judges the presets is also in what they are built from.
import { written } from '../filters/presets/read.js';
import { fold } from '../js/fold.js';
import { readLines } from './lists.js';

/** The estimator sees through case, spaces and punctuation, so they make no line a new one. */
const bare = (text: string): string => fold(text).replace(/[^\p{L}\p{M}\p{N}]/gu, '');

/** Gives a test for a password that is none of the entries. */
export function isNoneOf(entries: string[]): (password: string) => boolean {
  const known = new Set(entries.map(bare));
  return (password) => !known.has(bare(password));
}

const textsOf = (path: string, numbers: RegExp): string[] =>
  readLines(path).map((line) => line.replace(numbers, ''));

/** The sources' passwords and words in one ranking, folded. */
export const readCandidates = (): string[] => textsOf('build/presets/candidates.txt', /^\S+ \S+ /);

/** Every password, word and phrase that the presets are chosen or learnt from. */
export const readSources = (): string[] => [
  ...readCandidates(),
  ...textsOf('build/presets/words.txt', /^\S+ /),
  ...[...written('sentences').values()].flat(),
];
