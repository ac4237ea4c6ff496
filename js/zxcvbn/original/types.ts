// zxcvbn 4.4.2's result, under the names that @types/zxcvbn gives it.
import type { WARNINGS } from './texts.js';

export type ZXCVBNScore = 0 | 1 | 2 | 3 | 4;

export interface ZXCVBNAttackTime<Time = string | number> {
  online_throttling_100_per_hour: Time;
  online_no_throttling_10_per_second: Time;
  offline_slow_hashing_1e4_per_second: Time;
  offline_fast_hashing_1e10_per_second: Time;
}

export type ZXCVBNFeedbackWarning = (typeof WARNINGS)[keyof typeof WARNINGS];

export interface ZXCVBNFeedback {
  warning: ZXCVBNFeedbackWarning;
  suggestions: string[];
}

/**
 * A stretch of the password. The fields of other patterns than its own are empty, 0 or `false`.
 *
 * One of the 1,000 most common passwords is a single `dictionary` match, as is a run of words. A
 * year is a `date`. A `repeat` with no exact copies, as one with a counter, has a count of 1.
 */
export interface ZXCVBNSequence {
  pattern: string;
  /** The offsets of its first and its last UTF-16 unit. */
  i: number;
  j: number;
  token: string;
  /** Those of all the stretches multiply to the password's. */
  guesses: number;
  guesses_log10: number;
  base_guesses: number;

  dictionary_name: string;
  matched_word: string;
  rank: number;
  reversed: boolean;
  l33t: boolean;
  l33t_variations: number;
  uppercase_variations: number;
  /** The letter that each l33t sign stands for. Like all that is optional, it is always there. */
  sub?: Record<string, string>;
  sub_display?: string;

  graph?: string;
  turns?: number;
  shifted_count?: number;

  base_token: string;
  base_matches: string;
  repeat_count: number;

  ascending: boolean;
  sequence_name: string;
  sequence_space: number;
}

export interface ZXCVBNResult {
  /** Always there. Optional only because @types/zxcvbn leaves it out. */
  password?: string;
  /** The checker's own score: 3 or more if, and only if, it would accept the password. */
  score: ZXCVBNScore;
  guesses: number;
  guesses_log10: number;
  crack_times_seconds: ZXCVBNAttackTime<number>;
  crack_times_display: ZXCVBNAttackTime<string>;
  feedback: ZXCVBNFeedback;
  sequence: ZXCVBNSequence[];
  /** In milliseconds. */
  calc_time: number;
}
