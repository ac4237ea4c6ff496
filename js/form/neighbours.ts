// The other fields of an input's form, and what each is for. `autocomplete` says so where it is
// given. Names and labels, which are English in most source, say so where it is not.
import { formOf, hostOf, rootOf } from './tree.js';

/** Or a <select>, or a design system's own element, which has a `value` and the same attributes. */
export type Control = HTMLInputElement;

const PRECEDING = 2;
export const FOLLOWING = 4;

/** In the order of the page, and then those around the input's shadow tree. */
export function neighboursOf(input: Element, side = PRECEDING | FOLLOWING): Control[] {
  const host = hostOf(input);
  const form = formOf(input);
  const near = [...rootOf(input).querySelectorAll<Control>('input,[name],[autocomplete]')].filter(
    (field) =>
      typeof field.value === 'string' &&
      input.compareDocumentPosition(field) & side &&
      !field.contains(input) &&
      formOf(field) === form,
  );
  return host ? [...near, ...neighboursOf(host, side)] : near;
}

const read = (field: Element, ...names: string[]): string =>
  names.map((name) => field.getAttribute(name) ?? '').join(' ');

/** `oldPassword` and `user[old_password]` as words. What is before a bracket names the whole form. */
const wordsOf = (name: string): string =>
  name.replace(/.*\[|_/g, ' ').replace(/([a-z])([A-Z])/g, '$1 $2');

/** A "show password" button changes their type, so they are remembered. */
const passwords = new WeakSet<Element>();

export function isPassword(field: Element): boolean {
  if ((field as Control).type === 'password') passwords.add(field);
  return passwords.has(field);
}

const SECRET = /pass(w|ph|\b)|\b(pwd?|pin|otp|cc|card)\b|one-time|secret|token/i;
const DETAIL = /name\b|\b(user|login|e-?mail|tel|phone|mobile|bday|dob)\b|birth/i;

/** By the first of these that tells. A code or a card's number often has a telephone's type. */
export function contentsOf(field: Control): 'secret' | 'detail' | undefined {
  if (isPassword(field)) return 'secret';
  if (/checkbox|radio|submit|file/.test(field.type)) return undefined;
  if (field.type === 'email') return 'detail';
  for (const text of [read(field, 'autocomplete'), wordsOf(read(field, 'name') || field.id)]) {
    if (SECRET.test(text)) return 'secret';
    if (DETAIL.test(text)) return 'detail';
  }
  return field.type === 'tel' || field.type === 'date' ? 'detail' : undefined;
}

export interface Signs {
  /** By `autocomplete`. */
  isCurrent: boolean;
  isNew: boolean;
  /** By its names and its label. */
  saysOld: boolean;
  saysAgain: boolean;
}

/** What a password field says of itself. Pages get each of these wrong, so no one sign decides. */
export function signsOf(field: Control): Signs {
  const labels = Array.from(field.labels ?? [], (label) => label.textContent);
  const words = `${wordsOf(read(field, 'name', 'id', 'aria-label', 'placeholder'))} ${labels}`;
  const tokens = read(field, 'autocomplete');
  return {
    isCurrent: tokens.includes('current-password'),
    isNew: tokens.includes('new-password'),
    saysOld: /\bold|current|existing|previous/i.test(words),
    saysAgain: /confirm|repeat|again|re-?(type|enter)|verif|(pass|pw)\w* ?2\b/i.test(words),
  };
}

/** Above 0 for the old password, below for a new one, and 0 if the signs do not tell. */
export function ageOf(field: Control): number {
  const { isCurrent, isNew, saysOld, saysAgain } = signsOf(field);
  return +isCurrent + +saysOld - +isNew - +saysAgain;
}

/** The field that holds the password which the input replaces. */
export function currentPasswordOf(input: Element): Control | undefined {
  const all = neighboursOf(input).filter(isPassword);
  const [before, ...more] = neighboursOf(input, PRECEDING).filter(isPassword);
  // Three in a row are the old, the new and its confirmation, unless they say otherwise.
  const isSecondOfThree = before && more.length === 0 && all.length === 2;
  return all.find((field) => ageOf(field) > (isSecondOfThree && field === before ? -1 : 0));
}
