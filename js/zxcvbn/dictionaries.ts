// An app's user inputs and its own dictionaries, as a check's context.
import { readingsOf } from './readings.js';

/** Words by the name of their list. Items that are not text, numbers or booleans are passed over. */
export type Dictionaries = Record<string, ArrayLike<unknown>>;

const wordsOf = (list: ArrayLike<unknown>): string[] =>
  Array.from(list)
    .filter((item) => ['string', 'number', 'boolean'].includes(typeof item))
    .map(String);

/** A check reads only the start of a long context, so the words that the password holds go first. */
export function toContext(password: string, dictionaries: Dictionaries): string[] {
  const words = Object.values(dictionaries).flatMap(wordsOf);
  if (words.length === 0) return words;
  const text = [password.toLowerCase(), ...readingsOf(password).map(({ word }) => word)].join('\n');
  const inUse = words.filter((word) => text.includes(word.toLowerCase()));
  return [...new Set([...inUse, ...words])];
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}\n]/gu, '');

/** The name of the first list that has the word, whole or within an item. */
export function findDictionary(word: string, dictionaries: Dictionaries): string | undefined {
  const has = (list: ArrayLike<unknown>) =>
    lettersOf(wordsOf(list).join('\n')).includes(lettersOf(word));
  return Object.entries(dictionaries).find(([, list]) => has(list))?.[0];
}
