// The password as a row of stretches, of which the weak ones are underlined and named.
import type { Feedback } from '../locales/describe.js';
import { create } from './create.js';
import type { Labels } from './labels.js';

export interface Stretch {
  text: string;
  /** Only a weak one has a name. */
  name: string | undefined;
}

/** The pieces between the weak ones are joined. The words of a good passphrase are not weak. */
export function stretchesOf(
  value: string,
  isRevealed: boolean,
  verdict: Feedback | null,
  labels: Labels,
): Stretch[] {
  const stretches: Stretch[] = [];
  // A breached password is cheap as a whole, but is no word.
  const hasWeakParts = !verdict?.ok && verdict?.reason !== 'breached';
  const pieces = (hasWeakParts && verdict?.pieces) || [{ start: 0, end: value.length, kind: '' }];
  for (const { start, end, kind } of pieces) {
    const typed = value.slice(start, end);
    const text = isRevealed ? typed : typed.replace(/./gsu, '•');
    const name = labels[`piece-${kind}` as keyof Labels];
    const last = stretches.at(-1);
    if (last && !last.name && !name) last.text += text;
    else stretches.push({ text, name });
  }
  return stretches;
}

export const drawStretch = ({ text, name }: Stretch): HTMLElement =>
  create(
    'span',
    { part: name ? 'piece weak' : 'piece' },
    create('samp', {}, text),
    create('small', {}, name ?? ''),
  );

/** By the first letter. `dir="auto"` would go by the names of the pieces, or by the dots. */
export const directionOf = (value: string): string =>
  /^\P{L}*(?=\p{L})[\u0590-\u08ff]/u.test(value) ? 'rtl' : 'ltr';
