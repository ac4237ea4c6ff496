// The one function that words a verdict in any language. js/locales/messages has the words.
import english from '../locales/messages/en.json' with { type: 'json' };
import { requireType } from '../options.js';
import type { Explanation, Reason, Suggestion, Verdict, Warning } from '../types.js';

/** Plain text, or a function that words it from the verdict. */
export type Message = string | ((verdict: Verdict) => string);

/** The message for each of these is whole in itself: it says what is wrong and what to do. */
const OUTCOMES = [
  'ok',
  'checking',
  'too-short',
  'too-long',
  'common',
  'context',
  'guessable',
  'breached',
] as const;

/**
 * Suggestions follow a warning. `typing` stands in for the warning while the user is still typing.
 * `min-length` follows either; no noun comes after its number, so no language needs a plural.
 */
type Detail = Exclude<Warning, Reason> | Suggestion | 'min-length' | 'typing';

const isDetail = (key: string): boolean => key in english && !OUTCOMES.includes(key as Reason);

/** What to say for each reason, for a password that passed, while a submit waits, and in detail. */
export type Messages = Record<Reason | 'ok', Message> & { checking: string } & {
  [Key in Detail]?: Message;
};

/** A language's own messages, all of them plain text. */
export type Locale = Record<(typeof OUTCOMES)[number], string> & Partial<Record<Detail, string>>;

/** A verdict, with what `explain` adds where that is known. */
export type Feedback = Verdict & Partial<Explanation>;

export interface Circumstances {
  /** The one to quote for a verdict that has no `limits`, as from a page's own checker. */
  minLength?: number | undefined;
  /** Whether the user is still at it, and so is guided and not warned. */
  typing?: boolean | undefined;
}

/** The suggestions that a reason's message makes by itself. */
const IMPLIED: { [Key in keyof Messages]?: Suggestion[] } = {
  'too-short': ['add-words'],
  'too-long': ['shorten'],
  common: ['use-words'],
  context: ['use-words', 'avoid-personal'],
  guessable: ['add-words'],
};

/** Survives `{ ...fr, common: '…' }`, and so tells the site's words from the language's. */
const ORIGINAL = /* @__PURE__ */ Symbol.for('pwsieve.locale');
type Given = Partial<Messages> & { [ORIGINAL]?: Locale & { language?: string } };

/** English gives no `language`, as sites spread it under words of any other. */
export function locale(language: string | undefined, texts: Required<Locale>): Locale {
  return { ...texts, [ORIGINAL]: { ...texts, language } } as Locale;
}

export const en = /* @__PURE__ */ locale(undefined, english);

/** English stands in for any message that is missing. A site's own words are in the page's language. */
export function languageOf(text: string, messages: Given | undefined): string | undefined {
  if (!text) return undefined;
  return Object.values(en).some((start) => text.startsWith(start))
    ? 'en'
    : messages?.[ORIGINAL]?.language;
}

/** What is wrong, and then what to do about it. */
export function sentences(
  feedback: Feedback,
  messages: Given | undefined,
  { minLength, typing }: Circumstances = {},
): [string, ...string[]] {
  // A promise that was not awaited has no reason, and would be praised.
  requireType(typeof feedback?.ok === 'boolean', 'explanation', 'the result of a check');
  requireType(typeof (messages ?? {}) === 'object', 'messages', 'an object');
  const outcome = feedback.reason ?? 'ok';
  const least = feedback.limits?.minLength ?? minLength;
  const given = messages ?? {};
  const keys = Object.keys(given);
  const own = (key: keyof Messages): Message | undefined =>
    given[key] === given[ORIGINAL]?.[key] ? undefined : given[key];
  // Our details must not displace a site's words, nor follow them in another voice or language.
  const isOwnOnly = own(outcome) !== undefined || (keys.length > 0 && !keys.some(isDetail));
  const find = (key: keyof Messages): Message | undefined =>
    isOwnOnly ? own(key) : (given[key] ?? en[key]);
  const word = (message: Message = ''): string =>
    typeof message === 'string' ? message : message(feedback);

  // A site that has worded `word` and not `words` means the one text for both.
  const warning =
    feedback.warning === 'words' && own('word') && !own('words') ? 'word' : feedback.warning;
  const wanted = typing && !feedback.ok && outcome !== 'too-long' ? 'typing' : warning;
  const lead = wanted && find(wanted) !== undefined ? wanted : outcome;
  const length = outcome === 'too-short' && least ? word(find('min-length')) : '';
  const suggestions = (!feedback.ok && feedback.suggestions) || [];
  const advice = [
    length.replace('{minLength}', `${least}`),
    ...suggestions.map((key) => (IMPLIED[lead]?.includes(key) ? '' : word(find(key)))),
  ].filter(Boolean);
  // One thing at a time for someone who is typing.
  return [word(given[lead] ?? en[lead]), ...(lead === 'typing' ? advice.slice(0, 1) : advice)];
}

/** The sentences as one text. Chinese and Japanese put no space after their full stop. */
export function describe(...args: Parameters<typeof sentences>): string {
  return sentences(...args)
    .join(' ')
    .replaceAll('。 ', '。');
}
