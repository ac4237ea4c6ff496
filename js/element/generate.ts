// Makes a password that the field will take. The word list is fetched at the first use.
import type * as Suggest from '../entries/suggest.js';
import { PATIENCE } from '../form/guard.js';
import type { Download } from '../policy/types.js';
import type { Enhanced } from '../tag/enhance.js';
import type { Checker, Verdict } from '../types.js';

export type Action = 'suggest' | 'strengthen';

/** The least that `suggest` takes, and the room in which `strengthen` all but surely fits three words. */
const LEAST_SUGGESTION = 12;
const LEAST_ADDITION = 22;

/** Words if they will do. A `pattern` may want a digit and a capital, and then a symbol or none. */
const SHAPES: Suggest.SuggestOptions[] = [
  {},
  ...['-', '!', ''].map((separator) => ({ style: 'characters' as const, separator })),
];

export const limitOf = ({ maxLength }: HTMLInputElement): number =>
  maxLength < 0 ? Infinity : maxLength;

export function canGenerate(action: Action, input: HTMLInputElement): boolean {
  const least = action === 'suggest' ? LEAST_SUGGESTION : input.value.length + LEAST_ADDITION;
  return !input.readOnly && limitOf(input) >= least;
}

/** Tries each shape, ever longer, until `suggest` throws for want of room. */
function suggestFor(
  input: HTMLInputElement,
  suggest: typeof Suggest.suggest,
  check: (password: string) => Verdict | undefined,
): string {
  const trial = input.cloneNode() as HTMLInputElement;
  let maxLength = limitOf(input);
  // A character is worth more than five bits, so no length is passed over.
  for (let bits = 64; ; bits += 5) {
    for (const shape of SHAPES) {
      let reason: Verdict['reason'] | undefined;
      do {
        trial.value = suggest({ ...shape, bits, maxLength });
        reason = check(trial.value)?.reason;
        if (reason === 'too-long') maxLength = trial.value.length - 1;
      } while (reason === 'too-long');
      const { value, minLength, validity } = trial;
      if (!reason && value.length >= minLength && !validity.patternMismatch) return value;
    }
  }
}

export async function generate(
  action: Action,
  input: HTMLInputElement,
  guarded: Enhanced,
  download: Download,
): Promise<string> {
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE));
  const [words, checker] = await Promise.all([
    Promise.race([download<typeof Suggest>('suggest'), timeout]),
    guarded.checker() ?? Promise.race([guarded.loaded(), timeout]),
  ]);
  if (!words) throw new Error('the word list took too long to download');
  const about = guarded.read();
  if (action === 'suggest') {
    return suggestFor(input, words.suggest, (password) => checker?.check(password, about));
  }
  // The offer follows a refusal, so there is a checker.
  return words.strengthen(input.value, checker as Checker, { ...about, maxLength: limitOf(input) });
}
