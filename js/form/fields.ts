// Reads what a password is compared with: words, other fields, and the previous password.
import { textsOf } from '../context.js';
import { MAX_CONTEXT, requireType } from '../options.js';
import type { CheckOptions, Context } from '../types.js';
import { type Report, tolerant } from './tolerant.js';
import { rootOf } from './tree.js';

/** Text, or a field whose value it is. */
type Text = string | { value: string } | null | undefined;

/** A field, or whatever a check's context may hold. */
export type ContextItem = Text | Context[number];

export interface Fields {
  /** Read at each check. The password's own field and its confirmation are passed over. */
  context?: Iterable<ContextItem> | (() => Iterable<ContextItem>) | undefined;
  /** The password that is being replaced. Read at each check. */
  previous?: Text | (() => Text) | undefined;
}

const contentOf = <Item>(item: Item | { value: Item }): Item => Object(item).value ?? item;

/** Gives a test for a password field. It remembers them, as a "show password" button changes their type. */
export function secretTest(input: HTMLInputElement): (field: HTMLInputElement) => boolean {
  const secrets = new WeakSet(rootOf(input).querySelectorAll('[type=password]'));
  return (field) => {
    if (field.type === 'password') secrets.add(field);
    return secrets.has(field);
  };
}

/** Gives a test for the field itself and its confirmation. */
function newPasswordTest(input: HTMLInputElement): (item: ContextItem) => boolean {
  const isSecret = secretTest(input);

  // Unless `autocomplete` tells, the old password comes before the new, and a confirmation after.
  return (item) => {
    const field = item as HTMLInputElement;
    if (field?.localName !== 'input') return false;
    const role = /(new|current)-password/.exec(`${field.getAttribute('autocomplete')}`)?.[1];
    const precedes = input.compareDocumentPosition(field) === input.DOCUMENT_POSITION_PRECEDING;
    return field === input || (role ? role === 'new' : isSecret(field) && !precedes);
  };
}

/** What cannot be read is reported, and left out. */
export function createReader(
  input: HTMLInputElement,
  { context = [], previous }: Fields,
  report: Report,
): () => CheckOptions {
  const holdsNewPassword = newPasswordTest(input);
  const readContext = tolerant(
    () =>
      textsOf(
        Array.from(typeof context === 'function' ? context() : context)
          .flat()
          .filter((item) => !holdsNewPassword(item))
          .map(contentOf),
        MAX_CONTEXT,
      ),
    report,
  );
  const readPrevious = tolerant(() => {
    const text = contentOf(typeof previous === 'function' ? previous() : previous);
    requireType(typeof (text ?? '') === 'string', 'previous', 'text or a field');
    return text;
  }, report);
  return () => ({ context: readContext(), previous: readPrevious() });
}
