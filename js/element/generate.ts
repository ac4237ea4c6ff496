// Makes a password for the field. The word list is fetched at the first use.
import type * as Suggest from '../entries/suggest.js';
import { type Guard, PATIENCE } from '../form/guard.js';
import type { Download } from '../tag/modules.js';
import type { Checker } from '../types.js';

export type Action = 'suggest' | 'strengthen';

/** The least that `suggest` takes, and the room in which `strengthen` all but surely fits three words. */
const LEAST_SUGGESTION = 12;
const LEAST_ADDITION = 22;

const limitOf = ({ maxLength }: HTMLInputElement): number => (maxLength < 0 ? Infinity : maxLength);

export function canGenerate(action: Action, input: HTMLInputElement): boolean {
  const least = action === 'suggest' ? LEAST_SUGGESTION : input.value.length + LEAST_ADDITION;
  return !input.readOnly && limitOf(input) >= least;
}

export async function generate(
  action: Action,
  input: HTMLInputElement,
  guarded: Guard,
  download: Download,
): Promise<string> {
  const { suggest, strengthen } = await new Promise<typeof Suggest>((resolve, reject) => {
    download<typeof Suggest>('suggest').then(resolve, reject);
    setTimeout(reject, PATIENCE, new Error('the word list took too long to download'));
  });
  const maxLength = limitOf(input);
  if (action === 'suggest') return suggest({ maxLength });
  // The offer follows a refusal, so there is a checker.
  return strengthen(input.value, guarded.checker() as Checker, { ...guarded.read(), maxLength });
}
