// The English messages, and the one function that words a verdict in any language.
import type { Explanation, Reason, Suggestion, Verdict, Warning } from '../types.js';

/** Plain text, or a function that words it from the verdict. */
export type Message = string | ((verdict: Verdict) => string);

/** Each of these is whole in itself: it says what is wrong and what to do. */
const OUTCOMES: Record<Reason | 'ok' | 'checking', string> = {
  ok: 'This password looks good.',
  checking: 'Checking the password…',
  'too-short': 'This password is too short. Make it longer: add four or more unrelated words.',
  'too-long': 'This password is too long. Make it shorter.',
  common: 'This password is one of the most common. Use five or more unrelated words.',
  context:
    'This password is too close to your details or the name of this site. Use five or more unrelated words.',
  guessable: 'This password is easy to guess. Add four or more unrelated words.',
  breached: 'This password has appeared in a data breach. Choose one that you have never used.',
};

type Detail = Exclude<Warning, Reason> | Suggestion | 'min-length' | 'typing';

const DETAILS: Record<Detail, string> = {
  // Warnings, which suggestions follow.
  'top-10': 'This is one of the 10 most common passwords.',
  'top-100': 'This is one of the 100 most common passwords.',
  'top-1000': 'This is one of the 1,000 most common passwords.',
  banned: 'This password is not allowed on this site.',
  previous: 'This password is too close to your previous one.',
  word: 'A common word or name is easy to guess.',
  words: 'A few common words are easy to guess.',
  phrase: 'A well-known phrase is easy to guess.',
  date: 'A date or a year is easy to guess.',
  phone: 'A phone number is easy to guess.',
  sequence: 'A sequence of letters, numbers or words is easy to guess.',
  repeat: 'Repeated characters or words are easy to guess.',
  keyboard: 'A run of nearby keys is easy to guess.',
  substitutions: 'A word is still easy to guess with digits or symbols for its letters.',
  capitals: 'A word is still easy to guess with capital letters.',

  // Suggestions.
  'use-words': 'Use five or more unrelated words.',
  'add-words': 'Add four or more unrelated words.',
  shorten: 'Use fewer characters.',
  'avoid-personal': 'Leave out your own details and the name of this site.',
  'avoid-previous': 'Leave out every part of your previous password.',
  'avoid-dates': 'Leave out dates and years.',
  'avoid-patterns': 'Leave out sequences, repeats and runs of keys.',
  'avoid-phrases': 'Leave out sayings, titles and quotations.',
  'skip-disguises': 'More words help more than capitals or symbols do.',
  'use-manager': 'A password manager can make a password and remember it for you.',

  // Follows `too-short` or `typing`. No noun follows the number, so no language needs a plural.
  'min-length': 'The minimum number of characters is {minLength}.',
  // Stands in for the warning while the user is still typing.
  typing: 'Keep going.',
};

/** What to say for each reason, for a password that passed, while a submit waits, and in detail. */
export type Messages = Record<Reason | 'ok', Message> & { checking: string } & {
  [Key in Detail]?: Message;
};

/** A language's own messages, all of them plain text. */
export type Locale = typeof OUTCOMES & Partial<typeof DETAILS>;

/** A verdict, with what `explain` adds where that is known. */
export type Feedback = Verdict & Partial<Explanation>;

export interface Circumstances {
  /** The checker's, for `min-length`. */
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

export const en = /* @__PURE__ */ (() => locale(undefined, { ...OUTCOMES, ...DETAILS }))();

/** English stands in for any message that is missing. A site's own words are in the page's language. */
export function languageOf(text: string, messages: Given | undefined): string | undefined {
  if (!text) return undefined;
  return Object.values(en).some((english) => text.startsWith(english))
    ? 'en'
    : messages?.[ORIGINAL]?.language;
}

/** What is wrong, and then what to do about it. */
export function sentences(
  feedback: Feedback,
  messages: Given | undefined,
  { minLength, typing }: Circumstances = {},
): [string, ...string[]] {
  const outcome = feedback.reason ?? 'ok';
  const given = messages ?? {};
  const keys = Object.keys(given);
  const own = (key: keyof Messages): Message | undefined =>
    given[key] === given[ORIGINAL]?.[key] ? undefined : given[key];
  // Our details must not displace a site's words, nor follow them in another voice or language.
  const isOwnOnly =
    own(outcome) !== undefined || (keys.length > 0 && !keys.some((key) => key in DETAILS));
  const find = (key: keyof Messages): Message | undefined =>
    isOwnOnly ? own(key) : (given[key] ?? en[key]);
  const word = (message: Message = ''): string =>
    typeof message === 'string' ? message : message(feedback);

  // A site that has worded `word` and not `words` means the one text for both.
  const warning =
    feedback.warning === 'words' && own('word') && !own('words') ? 'word' : feedback.warning;
  const wanted = typing && !feedback.ok && outcome !== 'too-long' ? 'typing' : warning;
  const lead = wanted && find(wanted) !== undefined ? wanted : outcome;
  const length = outcome === 'too-short' && minLength ? word(find('min-length')) : '';
  const suggestions = (!feedback.ok && feedback.suggestions) || [];
  const advice = [
    length.replace('{minLength}', `${minLength}`),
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
