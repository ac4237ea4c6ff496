// An input's attributes, which may also stand on the <pwsieve-field> around it.
import { blame } from '../blame.js';
import { rootsOf } from './tree.js';

export const PREFIX = 'data-pwsieve';
export const REFUSAL = `${PREFIX}-refusal`;

/** The attributes that select other elements, without the prefix. */
export const ROLES = ['context', 'previous', 'confirmation', 'status', 'meter'] as const;

export const holdersOf = (input: Element): Element[] =>
  [input, input.closest('pwsieve-field') ?? []].flat();

export const attributeOf = (input: Element, name: string): string | undefined =>
  holdersOf(input)
    .find((holder) => holder.hasAttribute(name))
    ?.getAttribute(name) as string | undefined;

export const limitOf = ({ maxLength }: HTMLInputElement): number =>
  maxLength < 0 ? Infinity : maxLength;

/** What the attribute selects, in the nearest tree that has any, or `undefined` if it is not there. */
export function select<Found extends Element = HTMLInputElement>(
  input: Element,
  role: (typeof ROLES)[number],
): Found[] | undefined {
  const name = `${PREFIX}-${role}`;
  const selector = attributeOf(input, name);
  if (!selector) return selector === '' ? [] : undefined;
  try {
    for (const root of rootsOf(input)) {
      const found = [...root.querySelectorAll<Found>(selector)];
      if (found.length > 0) return found;
    }
    throw new Error('matches nothing');
  } catch (error) {
    throw blame(name, error);
  }
}
