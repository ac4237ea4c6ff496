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

/** `oldPassword` and `user[old_password]` as words. What comes before a bracket or a dot names the form. */
const wordsOf = (name: string): string =>
  name.replace(/\S*[[.$]|_/g, ' ').replace(/([a-z])([A-Z])/g, '$1 $2');

/** A "show password" button changes their type, so they are remembered. */
const passwords = new WeakSet<Element>();

export function isPassword(field: Element): boolean {
  if ((field as Control).type === 'password') passwords.add(field);
  return passwords.has(field);
}

const SECRET = /pass(w|ph|\d|\b)|\b(pwd?\d?|pin|otp|cc|cv[cv])\b|\bcard|code|secret|token/i;
const DETAIL = /name\b|mail|phone|birth|\b(user|login|tel\b|mobile|bday|dob)/i;

/** By the first of these that tells. A code or a card's number often has a telephone's type. */
export function contentsOf(field: Control): 'secret' | 'detail' | undefined {
  if (isPassword(field)) return 'secret';
  if (/checkbox|radio|submit|file/.test(field.type)) return undefined;
  if (field.type === 'email') return 'detail';
  for (const text of [read(field, 'autocomplete'), wordsOf(read(field, 'name') || field.id)]) {
    // The last word decides in `reset_password_username`.
    if (SECRET.test(text) && !/(name|mail)$/i.test(text)) return 'secret';
    if (DETAIL.test(text)) return 'detail';
  }
  return field.type === 'tel' || field.type === 'date' ? 'detail' : undefined;
}

export const OLD = /\bold|current|existing|previous/i;
const AGAIN = /confirm|repeat|again|re-?(type|enter)|verif|(pass|pw)\w* ?2\b/i;

/** What a field says of itself, the most reliable first. A password "to confirm" a change is no repeat. */
export const signsOf = (field: Control): [names: string, label: string, autocomplete: string] => [
  wordsOf(read(field, 'name', 'id')),
  [
    read(field, 'aria-label', 'placeholder'),
    ...[...(field.labels ?? [])].map((label) => label.textContent),
  ]
    .join(' ')
    .replace('to confirm', ''),
  read(field, 'autocomplete'),
];

export const saysAgain = (field: Control): boolean => AGAIN.test(`${signsOf(field)}`);
export const isMarkedNew = (field: Control): boolean =>
  field.matches('[autocomplete~=new-password]');

/** 1 for the old password and -1 for a new one, by the first sign that tells. Otherwise 0. */
export const ageOf = (field: Control): number =>
  signsOf(field)
    .map((sign) => +OLD.test(sign) - +(AGAIN.test(sign) || /\bnew/i.test(sign)))
    .find(Boolean) ?? 0;

/** The field that holds the password which the input replaces. A confirmation would refuse them all. */
export function currentPasswordOf(input: Control): Control | undefined {
  const before = neighboursOf(input, PRECEDING).filter(isPassword);
  const after = neighboursOf(input, FOLLOWING).filter(isPassword);
  // A page that does not mark its new password may have marked the confirmation as current.
  const trusted = after.filter(
    (field) => isMarkedNew(input) || OLD.test(`${signsOf(field).slice(0, 2)}`),
  );
  const named = [...before, ...trusted].find((field) => ageOf(field) > 0);
  // Three in a row are the old, the new and its confirmation, unless they say otherwise.
  const isSecondOfThree = before.length === 1 && after.length === 1 && !saysAgain(input);
  return named ?? before.find((field) => isSecondOfThree && ageOf(field) === 0);
}
