// The one function that words a verdict in any language. messages/ has the words.
import { requireType } from '../arguments.js';
import type { Explanation, Reason, Suggestion, Verdict, Warning } from '../checker/types.js';
import english from './messages/en.json' with { type: 'json' };

/** Plain text, or a function that words it from the verdict. */
export type Message = string | ((verdict: Verdict) => string);

/**
 * Suggestions follow a warning. `typing` stands in for the warning while the user is still typing.
 * `min-length` follows either; no noun comes after its number, so no language needs a plural.
 */
type Detail = Exclude<Warning, Reason> | Suggestion | 'min-length' | 'typing';

/** What a field says of the keyboard, and of text that did not fit. */
type Notice = 'caps-lock' | 'cut';

/** What to say for each reason, for a password that passed, while a submit waits, and in detail. */
export type Messages = Record<Reason | 'ok', Message> & { checking: string } & {
  [Key in Detail]?: Message;
} & { [Key in Notice]?: string };

/** A language's own messages, all of them plain text. */
export type Locale = Record<Reason | 'ok' | 'checking', string> &
  Partial<Record<Detail | Notice, string>>;

/** A verdict, with what `explain` adds where that is known. */
export type Feedback = Verdict & Partial<Explanation>;

export interface Circumstances {
  /** The one to quote for a verdict that has no `limits`, as one of `check` has none after JSON. */
  minLength?: number | undefined;
  /** The most that the input holds, if that is less than the checker takes. */
  maxLength?: number | undefined;
  /** Whether the user is still at it, and so is guided and not warned. */
  typing?: boolean | undefined;
  /** What fills the gaps in the messages. Default: English. */
  base?: Partial<Messages> | undefined;
}

/** A symbol, so that it survives `{ ...fr, common: '…' }` and is no message. */
const LANGUAGE = /* @__PURE__ */ Symbol.for('pwsieve.language');

export const locale = (language: string, texts: Required<Locale>): Locale =>
  ({ ...texts, [LANGUAGE]: language }) as Locale;

/** It names no language, as sites spread it under words of any other. */
export const en: Locale = english;

/** A site's own words are in the page's language. */
export function languageOf(text: string, messages: object | undefined): string | undefined {
  if (!text) return undefined;
  return Object.values(en).some((start) => text.startsWith(start))
    ? 'en'
    : Object(messages)[LANGUAGE];
}

/** The characters that five short words take, and four. */
export const ROOM_FOR_WORDS = 24;
const ROOM_FOR_MORE_WORDS = 20;

/** The suggestions that can be followed within the length. */
function suggestionsFor({ suggestions = [], pieces, limits }: Feedback, most = Infinity) {
  const room = Math.min(most, limits?.maxLength ?? most);
  const canAdd = room - (pieces?.at(-1)?.end ?? 0) >= ROOM_FOR_MORE_WORDS;
  return suggestions
    .map((key) => (key === 'add-words' && !canAdd ? 'use-words' : key))
    .filter((key) => room >= ROOM_FOR_WORDS || (key !== 'use-words' && key !== 'add-words'));
}

/**
 * What is wrong, and then what to do about it. English fills the gaps in `messages`, except for a
 * reason that they word themselves: nothing of ours joins a site's own sentence.
 */
export function sentences(
  feedback: Feedback,
  messages: Partial<Messages> | undefined,
  { minLength, maxLength, typing, base = en }: Circumstances = {},
): [string, ...string[]] {
  // A promise that was not awaited has no reason, and would be praised.
  requireType(typeof feedback?.ok === 'boolean', 'explanation', 'the result of a check');
  requireType(typeof (messages ?? {}) === 'object', 'messages', 'an object');
  const reason = feedback.reason ?? 'ok';
  const gaps: Partial<Messages> = messages?.[reason] === undefined ? base : {};
  const find = (key: keyof Messages): Message | undefined => messages?.[key] ?? gaps[key];
  const least = feedback.limits?.minLength ?? minLength;
  const word = (message: Message = ''): string =>
    typeof message === 'string' ? message.replace('{minLength}', `${least}`) : message(feedback);
  if (feedback.ok) return [word(find(reason))];

  const guidance = typing && reason !== 'too-long' ? find('typing') : undefined;
  const advice = [
    reason === 'too-short' && least ? word(find('min-length')) : '',
    ...suggestionsFor(feedback, maxLength).map((key) => word(find(key))),
  ].filter(Boolean);
  // One thing at a time for someone who is typing.
  if (guidance !== undefined) return [word(guidance), ...advice.slice(0, 1)];
  return [word(find(feedback.warning ?? reason) ?? find(reason)), ...advice];
}

/** Chinese and Japanese put no space after their full stop. */
export const join = (texts: string[]): string =>
  texts.filter(Boolean).join(' ').replaceAll('。 ', '。');

/** The sentences as one text. */
export const describe = (...args: Parameters<typeof sentences>): string => join(sentences(...args));
