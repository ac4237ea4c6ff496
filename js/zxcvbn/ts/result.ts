// The shared estimate, as versions 3 and 4 of zxcvbn-ts give it.
import { estimate, readPassword } from '../estimate.js';
import { roundTime } from '../times.js';
import type { Options } from './options.js';
import type { CrackTime, CrackTimes, FixedAttacks, ZxcvbnResult } from './types.js';

export type UserInputs = readonly (string | number)[] | null;

function toCrackTimes(
  guesses: number,
  { translations, timeEstimationValues }: Options,
): CrackTimes {
  function timeAt(guessesPerSecond: number): CrackTime {
    const seconds = Math.min(guesses / guessesPerSecond, Number.MAX_VALUE);
    const { key, base } = roundTime(seconds);
    const text = translations.timeEstimation[key];
    const display =
      typeof text === 'function' ? text(base as number) : text.replace('{base}', `${base}`);
    return { base, seconds, display };
  }
  const rates = timeEstimationValues.attackTime;
  return {
    onlineThrottlingXPerHour: timeAt(rates.onlineThrottlingXPerHour / 3600),
    onlineNoThrottlingXPerSecond: timeAt(rates.onlineNoThrottlingXPerSecond),
    offlineSlowHashingXPerSecond: timeAt(rates.offlineSlowHashingXPerSecond),
    offlineFastHashingXPerSecond: timeAt(rates.offlineFastHashingXPerSecond),
  };
}

function pick<Field extends keyof CrackTime>(
  times: CrackTimes,
  field: Field,
): FixedAttacks<CrackTime[Field]> {
  return {
    onlineThrottling100PerHour: times.onlineThrottlingXPerHour[field],
    onlineNoThrottling10PerSecond: times.onlineNoThrottlingXPerSecond[field],
    offlineSlowHashing1e4PerSecond: times.offlineSlowHashingXPerSecond[field],
    offlineFastHashing1e10PerSecond: times.offlineFastHashingXPerSecond[field],
  };
}

/** Never through the middle of a character. */
function cut(password: string, length: number): string {
  const isSplit = (password.codePointAt(length - 1) ?? 0) > 0xffff;
  return password.slice(0, isSplit ? length - 1 : length);
}

export function check(
  options: Options,
  whole: string,
  userInputs?: UserInputs,
  maxLength = options.maxLength,
): ZxcvbnResult {
  const start = Date.now();
  const password = cut(readPassword(whole), maxLength);
  const { userInputs: standing = [], ...others } = options.dictionary;
  const { score, guesses, guessesLog10, sequence, feedback } = estimate(
    password,
    {
      userInputs: [...(userInputs || options.userInputs), ...standing],
      ...others,
    },
    options.files,
  );
  const { warnings, suggestions } = options.translations;
  const crackTimes = toCrackTimes(guesses, options);
  return {
    calcTime: Date.now() - start,
    password,
    guesses,
    guessesLog10,
    sequence,
    crackTimes,
    crackTimesSeconds: pick(crackTimes, 'seconds'),
    crackTimesDisplay: pick(crackTimes, 'display'),
    score,
    feedback: {
      warning: feedback.warning && warnings[feedback.warning],
      suggestions: feedback.suggestions.map((key) => suggestions[key]),
    },
  };
}
