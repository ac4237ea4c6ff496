// The texts are zxcvbn's own: its types list the warnings, and apps look their translations up by them.
import type { Explanation, Warning } from '../types.js';
import type { ZXCVBNFeedback, ZXCVBNSequence } from './types.js';

export const WARNINGS = {
  top10: 'This is a top-10 common password',
  top100: 'This is a top-100 common password',
  common: 'This is a very common password',
  similar: 'This is similar to a commonly used password',
  word: 'A word by itself is easy to guess',
  year: 'Recent years are easy to guess',
  date: 'Dates are often easy to guess',
  sequence: 'Sequences like abc or 6543 are easy to guess',
  stutter: 'Repeats like "aaa" are easy to guess',
  repeat: 'Repeats like "abcabcabc" are only slightly harder to guess than "abc"',
  keyboard: 'Short keyboard patterns are easy to guess',
} as const;

const START_AGAIN = 'Use a few words, avoid common phrases';
const ADD_WORDS = 'Add another word or two. Uncommon words are better.';

const ADVICE: { [Key in Warning]?: string } = {
  context: 'Avoid your own details and the name of this site', // zxcvbn has no word for this
  date: 'Avoid dates and years that are associated with you',
  sequence: 'Avoid sequences',
  repeat: 'Avoid repeated words and characters',
  keyboard: 'Use a longer keyboard pattern with more turns',
  substitutions: "Predictable substitutions like '@' instead of 'a' don't help very much",
  capitals: "Capitalization doesn't help very much",
};

function nameOf(
  warning: Warning | null,
  sequence: ZXCVBNSequence[],
): keyof typeof WARNINGS | undefined {
  const all = (pattern: string) => sequence.filter((match) => match.pattern === pattern);
  switch (warning) {
    case 'top-10':
      return 'top10';
    case 'top-100':
      return 'top100';
    case 'top-1000':
    case 'common':
      return 'common';
    case 'word':
      return sequence.length === 1 ? 'word' : 'similar';
    case 'words':
    case 'phrase':
    case 'substitutions':
    case 'capitals':
      return 'similar';
    case 'date':
      return all('date').every(({ token }) => /^(19|20)\d\d$/.test(token)) ? 'year' : 'date';
    case 'repeat':
      return all('repeat').every(({ base_token }) => base_token.length < 2) ? 'stutter' : 'repeat';
    case 'sequence':
    case 'keyboard':
      return warning;
    default:
      return undefined;
  }
}

export function toFeedback(
  { ok, warning, suggestions }: Explanation,
  sequence: ZXCVBNSequence[],
): ZXCVBNFeedback {
  if (ok) return { warning: '', suggestions: [] };
  if (sequence.length === 0) {
    const suggestions = [START_AGAIN, 'No need for symbols, digits, or uppercase letters'];
    return { warning: '', suggestions };
  }
  const name = nameOf(warning, sequence);
  const first = suggestions.includes('add-words') ? ADD_WORDS : START_AGAIN;
  const advice = warning && ADVICE[warning];
  return { warning: name ? WARNINGS[name] : '', suggestions: advice ? [first, advice] : [first] };
}
