// Every long message that a checker can give. They lie unseen beneath the one on show, so its box is
// as high as the highest of them, in any language, font and width.

import type { Reason, Suggestion, Warning } from '../checker/types.js';
import { describe, type Messages } from '../locales/describe.js';

/**
 * As `pws_suggest` in core/estimate/explain/advice.c pairs them. tests/form/element.test.js holds
 * the two together.
 */
const ADVICE: [Reason, Warning[], ...Suggestion[]][] = [
  ['too-short', ['too-short'], 'add-words'],
  ['too-long', ['too-long'], 'shorten'],
  ['breached', ['breached'], 'use-words'],
  ['common', ['common', 'top-10', 'top-100', 'top-1000', 'banned'], 'use-words'],
  ['context', ['context'], 'use-words', 'avoid-personal'],
  ['context', ['previous'], 'use-words', 'avoid-previous'],
  ['guessable', ['guessable', 'word', 'words', 'banned'], 'add-words'],
  ['guessable', ['phone'], 'add-words', 'avoid-personal'],
  ['guessable', ['phrase'], 'add-words', 'avoid-phrases'],
  ['guessable', ['date'], 'add-words', 'avoid-dates'],
  ['guessable', ['sequence', 'repeat', 'keyboard'], 'add-words', 'avoid-patterns'],
  ['guessable', ['substitutions', 'capitals'], 'add-words', 'skip-disguises'],
];

export function refusals(messages: Partial<Messages>, maxLength?: number): string[] {
  const verdict = { ok: false, score: 0, guessesLog10: 0, rank: null } as const;
  // A long password has no room for more words, and is given other advice.
  const lengths = [[], [{ start: 0, end: Infinity, kind: 'random', bits: 0 } as const]];
  const texts = ADVICE.flatMap(([reason, warnings, ...advice]) =>
    warnings.flatMap((warning) => {
      const suggestions = reason === 'too-long' ? advice : advice.concat('use-manager');
      return lengths.map((pieces) =>
        describe({ ...verdict, reason, warning, suggestions, pieces }, messages, {
          minLength: 88,
          maxLength,
        }),
      );
    }),
  );
  return [...new Set(texts)];
}
