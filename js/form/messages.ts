import type { Reason, Verdict } from '../types.js';

/** Plain text, or a function that words it from the verdict. */
export type Message = string | ((verdict: Verdict) => string);

/** What to say for each reason, for a password that passed, and while a submit waits. */
export type Messages = Record<Reason | 'ok', Message> & { checking: string };

/** A language's own messages, all of them plain text. */
export type Locale = Record<keyof Messages, string>;

export const en: Locale = {
  ok: 'This password looks good.',
  checking: 'Checking the password…',
  'too-short': 'This password is too short. Make it longer: a few unrelated words work well.',
  'too-long': 'This password is too long. Make it shorter.',
  common: 'This password is one of the most common. Try a few unrelated words instead.',
  context: 'This password is too close to your details or the name of this site. Use other words.',
  guessable: 'This password is easy to guess. Add a few unrelated words.',
  breached: 'This password has appeared in a data breach. Choose one that you have never used.',
};

export function describe(verdict: Verdict, messages: Partial<Messages> | undefined): string {
  const key = verdict.reason ?? 'ok';
  const message = messages?.[key] ?? en[key];
  return typeof message === 'string' ? message : message(verdict);
}
