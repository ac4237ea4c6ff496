// What the drop-ins for zxcvbn and for zxcvbn-ts share: a checker, and its answer in their terms.
import { requireType } from '../options.js';
import type { Attack, ExplainingChecker, Score } from '../types.js';
import { type Dictionaries, findDictionary, toContext } from './dictionaries.js';
import { type Feedback, toFeedback } from './feedback.js';
import { type Match, toGuesses, toMatches } from './matches.js';
import { startChecker } from './start.js';

/** In UTF-16 units. zxcvbn refuses no length, and what follows can only make a password stronger. */
const MAX_JUDGED = 1024;

export interface Estimate extends Attack {
  /** 3 or more if, and only if, the checker accepts the password. */
  score: Score;
  guesses: number;
  sequence: Match[];
  feedback: Feedback;
}

let started: ExplainingChecker | undefined;

/** The first call starts the checker. */
export function estimate(password: string, dictionaries: Dictionaries): Estimate {
  requireType(typeof password === 'string', 'password', 'a string');
  started ??= startChecker();
  const checker = started;
  const judged = password.slice(0, MAX_JUDGED);
  const options = { context: toContext(judged, dictionaries) };
  const explanation = checker.explain(judged, options);
  const { ok, score, attack } = explanation;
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
    guessesLog10: attack.guessesLog10,
    seconds: attack.seconds,
    score: Math.min(score, ok ? 4 : 2) as Score,
    guesses: toGuesses(attack.guessesLog10),
    sequence,
    feedback: toFeedback(explanation, sequence),
  };
}
