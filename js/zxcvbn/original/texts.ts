// The texts are zxcvbn's own: its types list the warnings, and apps look their translations up by them.

export const WARNINGS = {
  topTen: 'This is a top-10 common password',
  topHundred: 'This is a top-100 common password',
  common: 'This is a very common password',
  similarToCommon: 'This is similar to a commonly used password',
  wordByItself: 'A word by itself is easy to guess',
  recentYears: 'Recent years are easy to guess',
  dates: 'Dates are often easy to guess',
  sequences: 'Sequences like abc or 6543 are easy to guess',
  simpleRepeat: 'Repeats like "aaa" are easy to guess',
  extendedRepeat: 'Repeats like "abcabcabc" are only slightly harder to guess than "abc"',
  straightRow: 'Straight rows of keys are easy to guess',
  keyPattern: 'Short keyboard patterns are easy to guess',
  userInputs: '',
} as const;

export const SUGGESTIONS = {
  useWords: 'Use a few words, avoid common phrases',
  noNeed: 'No need for symbols, digits, or uppercase letters',
  anotherWord: 'Add another word or two. Uncommon words are better.',
  dates: 'Avoid dates and years that are associated with you',
  recentYears: 'Avoid recent years',
  associatedYears: 'Avoid years that are associated with you',
  sequences: 'Avoid sequences',
  repeated: 'Avoid repeated words and characters',
  longerKeyboardPattern: 'Use a longer keyboard pattern with more turns',
  l33t: "Predictable substitutions like '@' instead of 'a' don't help very much",
  reverseWords: "Reversed words aren't much harder to guess",
  capitalization: "Capitalization doesn't help very much",
  allUppercase: 'All-uppercase is almost as easy to guess as all-lowercase',
};

/** zxcvbn has no warning about user inputs, and its types allow no new one. */
export const AVOID_USER_INPUTS = 'Avoid your own details and the name of this site';
