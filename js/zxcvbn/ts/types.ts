// zxcvbn-ts's types, under its names. Where versions 3 and 4 differ, these serve both.
import type { Score } from '../../checker/types.js';
import type { SuggestionKey, TimeKey, WarningKey } from '../keys.js';

export type { Score };

// biome-ignore lint/suspicious/noExplicitAny: apps read any field of a match, as zxcvbn-ts lets them
export type LooseObject = Record<string, any>;

export type Pattern = string;
export type DictionaryNames = string;

/**
 * One of the 1,000 most common passwords is a single `dictionary` match, as is a run of words. A
 * year is a `date`. A `repeat` with no exact copies, as one with a counter, has a count of 1.
 */
export interface Match extends LooseObject {
  pattern: Pattern;
  /** The offsets of its first and its last UTF-16 unit. */
  i: number;
  j: number;
  token: string;
}

export interface DictionaryMatch extends Match {
  pattern: 'dictionary';
  matchedWord: string;
  rank: number;
  dictionaryName: string;
  reversed: boolean;
  l33t: boolean;
}

export interface L33tMatch extends DictionaryMatch {
  subs: { letter: string; substitution: string }[];
  subDisplay: string;
}

export interface SpatialMatch extends Match {
  pattern: 'spatial';
  graph: string;
  turns: number;
  shiftedCount: number;
}

export interface RepeatMatch extends Match {
  pattern: 'repeat';
  baseToken: string | string[];
  baseGuesses: number;
  repeatCount: number;
}

export interface SequenceMatch extends Match {
  pattern: 'sequence';
  sequenceName: string;
  sequenceSpace: number;
  ascending: boolean;
}

export type DateMatch = Match & { pattern: 'date' };
export type BruteForceMatch = Match & { pattern: 'bruteforce' };
/** No match here has one of these three patterns. */
export type RegexMatch = Match & { pattern: 'regex' };
export type SeparatorMatch = Match & { pattern: 'separator' };
export type WordSequenceMatch = Match & { pattern: 'wordSequence' };

export interface Estimate {
  guesses: number;
  guessesLog10: number;
  baseGuesses?: number;
}

export type MatchExtended = Match;
export type MatchEstimated = Match & Estimate;

export interface FeedbackType {
  warning: string | null;
  suggestions: string[];
}

/** A value for each attack, as version 3 names them. */
export interface FixedAttacks<Value> {
  onlineThrottling100PerHour: Value;
  onlineNoThrottling10PerSecond: Value;
  offlineSlowHashing1e4PerSecond: Value;
  offlineFastHashing1e10PerSecond: Value;
}

/** The same in version 4, where an app can set their rates. */
export interface Attacks<Value> {
  onlineThrottlingXPerHour: Value;
  onlineNoThrottlingXPerSecond: Value;
  offlineSlowHashingXPerSecond: Value;
  offlineFastHashingXPerSecond: Value;
}

export interface CrackTime {
  /** The number in `display`, if it has one. */
  base: number | null;
  seconds: number;
  display: string;
}

export type CrackTimes = Attacks<CrackTime>;
export type CrackTimesSeconds = FixedAttacks<number>;
export type CrackTimesDisplay = FixedAttacks<string>;

export interface ZxcvbnResult {
  password: string;
  /** The checker's own score: 3 or more if, and only if, it would accept the password. */
  score: Score;
  guesses: number;
  guessesLog10: number;
  feedback: FeedbackType;
  sequence: MatchExtended[];
  /** Version 4. */
  crackTimes: CrackTimes;
  /** Version 3. */
  crackTimesSeconds: CrackTimesSeconds;
  /** Version 3. */
  crackTimesDisplay: CrackTimesDisplay;
  /** In milliseconds. */
  calcTime: number;
}

export type PluralizationFunction = (value: number) => string;
type Plural = 'seconds' | 'minutes' | 'hours' | 'days' | 'months' | 'years';

export interface TranslationKeys {
  warnings: Record<WarningKey, string>;
  suggestions: Record<SuggestionKey, string>;
  /** `{base}` in a text stands for the number. */
  timeEstimation: {
    [Key in TimeKey]: Key extends Plural ? string | PluralizationFunction : string;
  };
}

export type OptionsDictionary = Record<string, (string | number)[]>;
export type OptionsL33tTable = Record<string, string[]>;
export type OptionsGraphEntry = Record<string, (string | null)[]>;
export type OptionsGraph = Record<string, OptionsGraphEntry>;

export interface TimeEstimationValues {
  /** Has no effect. */
  scoring: Record<0 | 1 | 2 | 3, number>;
  /** Guesses an hour for the first, and a second for the others. */
  attackTime: Attacks<number>;
}

export interface OptionsType {
  /** Without them, feedback and times are given as their keys. */
  translations?: TranslationKeys;
  /** Lists of up to 1,000 of the app's own words, and language packs or filters as bytes. */
  dictionary?: Record<string, OptionsDictionary[string] | Uint8Array>;
  /** A password is cut to so many UTF-16 units. Default 256. */
  maxLength?: number;
  timeEstimationValues?: TimeEstimationValues;
  /** Has no effect. */
  graphs?: OptionsGraph;
  /** Has no effect. */
  l33tTable?: OptionsL33tTable;
  /** Has no effect. */
  l33tMaxSubstitutions?: number;
  /** Has no effect: typos in well-known words are always found. */
  useLevenshteinDistance?: boolean;
  /** Has no effect. */
  levenshteinThreshold?: number;
}

export interface MatchOptions extends LooseObject {
  password: string;
}

// A custom matcher is accepted and never called, so its parts may be those of either version.
type Anything = LooseObject[string][];
export type DefaultFeedbackFunction = (...args: Anything) => FeedbackType | null;
export type DefaultScoringFunction = (...args: Anything) => number | LooseObject;
export type MatchingType = new (
  ...args: never[]
) => { match(options: never): Match[] | Promise<Match[]> };

export interface Matcher {
  feedback: DefaultFeedbackFunction;
  scoring: DefaultScoringFunction;
  Matching: MatchingType;
}

export type Matchers = Record<string, Matcher>;
