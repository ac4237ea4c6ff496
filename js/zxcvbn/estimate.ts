// What the drop-ins for zxcvbn and for zxcvbn-ts share: a checker, and its answer in their terms.

import { requireType } from '../arguments.js';
import type { FilterFile } from '../checker/sources.js';
import type { Attack, Score } from '../checker/types.js';
import { compose, fold } from '../fold.js';
import { type Dictionaries, findDictionary, toContext } from './dictionaries.js';
import { type Feedback, toFeedback } from './feedback.js';
import { type Match, toGuesses, toMatches } from './matches.js';
import { checkerWith } from './start.js';

/** In UTF-16 units. zxcvbn refuses no length, and what follows can only make a password stronger. */
const MAX_JUDGED = 1024;
/** The checker's default. It runs with none, as `too-short` would hide what else is wrong. */
const MIN_LENGTH = 8;

export interface Estimate extends Attack {
  /** 3 or more if, and only if, the checker accepts the password. */
  score: Score;
  guesses: number;
  sequence: Match[];
  feedback: Feedback;
}

const isShort = (password: string): boolean =>
  [compose, fold].some((form) => [...form(password)].length < MIN_LENGTH);

/** The originals take a `String` object too. */
export function readPassword(password: string): string {
  const text = password?.valueOf?.();
  requireType(typeof text === 'string', 'password', 'a string');
  return text;
}

/** The first call starts the checker. */
export function estimate(
  password: string,
  dictionaries: Dictionaries,
  files: readonly FilterFile[] = [],
): Estimate {
  const judged = readPassword(password).slice(0, MAX_JUDGED);
  const checker = checkerWith(files);
  const options = { context: toContext(judged, dictionaries) };
  const explanation = checker.explain(judged, options);
  const { score, guessesLog10, attack } = explanation;
  const passes = explanation.ok && !isShort(judged);
  const sequence = toMatches(judged, explanation, {
    costOf: (word, kind) => checker.check(word, kind === 'word' ? {} : options).guessesLog10,
    dictionaryOf(word, kind) {
      // A common name may be cheaper as a word than as the user's, which it is all the same.
      const isOwn = kind === 'context' || explanation.warning === 'context';
      const name = isOwn ? findDictionary(word, dictionaries) : undefined;
      return name ?? (kind === 'word' ? 'passwords' : 'userInputs');
    },
  });
  return {
    guessesLog10,
    seconds: attack.seconds,
    score: Math.min(score, passes ? 4 : 2) as Score,
    guesses: toGuesses(guessesLog10),
    sequence,
    feedback: passes ? { warning: null, suggestions: [] } : toFeedback(explanation, sequence),
  };
}
