// zxcvbn 4.4.2's function: the shared estimate, under its names and in its words.
import type { Attack } from '../../checker/types.js';
import { estimate } from '../estimate.js';
import type { Feedback } from '../feedback.js';
import type { Match } from '../matches.js';
import { roundTime } from '../times.js';
import { AVOID_USER_INPUTS, SUGGESTIONS, WARNINGS } from './texts.js';
import type { ZXCVBNAttackTime, ZXCVBNFeedback, ZXCVBNResult, ZXCVBNSequence } from './types.js';

function toSequence(match: Match): ZXCVBNSequence {
  const word = match.pattern === 'dictionary' ? match : undefined;
  const walk = match.pattern === 'spatial' ? match : undefined;
  const repeat = match.pattern === 'repeat' ? match : undefined;
  const sequence = match.pattern === 'sequence' ? match : undefined;
  return {
    pattern: match.pattern,
    i: match.i,
    j: match.j,
    token: match.token,
    guesses: match.guesses,
    guesses_log10: match.guessesLog10,
    base_guesses: match.baseGuesses,
    dictionary_name: word?.dictionaryName.replace('userInputs', 'user_inputs') ?? '',
    matched_word: word?.matchedWord ?? '',
    rank: word?.rank ?? 0,
    reversed: word?.reversed ?? false,
    l33t: word?.l33t ?? false,
    l33t_variations: 1,
    uppercase_variations: 1,
    sub: Object.fromEntries(word?.subs.map((sub) => [sub.substitution, sub.letter]) ?? []),
    sub_display: word?.subDisplay ?? '',
    graph: walk?.graph ?? '',
    turns: walk?.turns ?? 0,
    shifted_count: walk?.shiftedCount ?? 0,
    base_token: repeat?.baseToken ?? '',
    base_matches: '',
    repeat_count: repeat?.repeatCount ?? 0,
    ascending: sequence?.ascending ?? false,
    sequence_name: sequence?.sequenceName ?? '',
    sequence_space: sequence?.sequenceSpace ?? 0,
  };
}

function toFeedback({ warning, suggestions }: Feedback): ZXCVBNFeedback {
  const texts = suggestions.map((key) => SUGGESTIONS[key]);
  if (warning === 'userInputs') texts.splice(1, 0, AVOID_USER_INPUTS);
  return { warning: warning ? WARNINGS[warning] : '', suggestions: texts };
}

function toTimes<Time>(
  seconds: Attack['seconds'],
  convert: (seconds: number) => Time,
): ZXCVBNAttackTime<Time> {
  return {
    online_throttling_100_per_hour: convert(seconds.throttled),
    online_no_throttling_10_per_second: convert(seconds.online),
    offline_slow_hashing_1e4_per_second: convert(seconds.slowHash),
    offline_fast_hashing_1e10_per_second: convert(seconds.fastHash),
  };
}

function display(seconds: number): string {
  const { key, base } = roundTime(seconds);
  if (base !== null) return `${base} ${key}`;
  return key === 'ltSecond' ? 'less than a second' : key;
}

/** Judges with the standard preset. The first call starts the checker. */
export function zxcvbn(password: string, userInputs?: readonly unknown[] | null): ZXCVBNResult {
  const start = Date.now();
  const result = estimate(password, { userInputs: userInputs ?? [] });
  return {
    password,
    guesses: result.guesses,
    guesses_log10: result.guessesLog10,
    sequence: result.sequence.map(toSequence),
    calc_time: Date.now() - start,
    crack_times_seconds: toTimes(result.seconds, Number),
    crack_times_display: toTimes(result.seconds, display),
    score: result.score,
    feedback: toFeedback(result.feedback),
  };
}
