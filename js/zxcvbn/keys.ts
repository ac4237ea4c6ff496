// The keys of zxcvbn-ts's messages, by which apps look up their translations.

const keys = <Key extends string>(...names: Key[]): Key[] => names;

export const KEYS = {
  warnings: keys(
    'straightRow',
    'keyPattern',
    'simpleRepeat',
    'extendedRepeat',
    'sequences',
    'recentYears',
    'dates',
    'topTen',
    'topHundred',
    'common',
    'similarToCommon',
    'wordByItself',
    'namesByThemselves',
    'commonNames',
    'userInputs',
    'pwned',
  ),
  suggestions: keys(
    'l33t',
    'reverseWords',
    'allUppercase',
    'capitalization',
    'dates',
    'recentYears',
    'associatedYears',
    'sequences',
    'repeated',
    'longerKeyboardPattern',
    'anotherWord',
    'useWords',
    'noNeed',
    'pwned',
  ),
  timeEstimation: keys(
    'ltSecond',
    'second',
    'seconds',
    'minute',
    'minutes',
    'hour',
    'hours',
    'day',
    'days',
    'month',
    'months',
    'year',
    'years',
    'centuries',
  ),
};

export type WarningKey = (typeof KEYS.warnings)[number];
export type SuggestionKey = (typeof KEYS.suggestions)[number];
export type TimeKey = (typeof KEYS.timeEstimation)[number];
