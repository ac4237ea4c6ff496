/** Tables of a script's Latin spellings. */
import type { Variant } from './sources/words.js';

/** Characters or groups of them, each with its spellings. */
export type Letters = Map<string, string[]>;

/**
 * Reads `ж zh j, ь -, ий$ y ij`. A dash omits the letter, and `^` and `$` are the ends of a word. The
 * first spellings of all letters make up the commonest style, the second ones the next, and so on.
 */
export function letters(table: string): Letters {
  return new Map(
    table.split(',').map((entry) => {
      const [letter = '', ...spellings] = entry.trim().split(/\s+/);
      return [letter, spellings.map((spelling) => (spelling === '-' ? '' : spelling))];
    }),
  );
}

/** Rewrites words in one style, or in the first for a letter with fewer. The longest group wins. */
export function transliterator(table: Letters, style = 0): (word: string) => string {
  const groups = [...table.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(groups.join('|').replace(/[$^]/g, '\\$&'), 'gu');
  const inLatin = (group: string) => table.get(group)?.[style] ?? table.get(group)?.[0] ?? '';
  return (word) => `^${word}$`.replace(pattern, inLatin).replace(/[$^]/g, '');
}

/** A variant for each share, in the table's styles. `prepare` adds what the script leaves out. */
export function styles(table: Letters, shares: number[], prepare = (word: string) => word) {
  return shares.map((share, style): Variant => {
    const transliterate = transliterator(table, style);
    return [share, (word) => transliterate(prepare(word))];
  });
}

/**
 * Marks with `·` where a script that omits short vowels most likely has one: between the first two
 * consonants of a word, and between the last two.
 */
export function guessVowels(longVowels: string): (word: string) => string {
  const consonant = `[^${longVowels}·]`;
  const gaps = new RegExp(`^${consonant}(?=${consonant})|${consonant}(?=${consonant}$)`, 'gu');
  return (word) => word.replace(gaps, '$&·');
}

/** The body of a file of spellings, as core/filter/FORMAT.md lays it out. */
export function encodeSpellings(table: Letters, omitsVowels: boolean): Buffer {
  const records = [...table]
    .filter(([letter]) => letter.length === 1 && letter !== '·')
    .map(([letter, spellings]) => ({
      code: letter.charCodeAt(0),
      text: [...new Set(spellings)].sort((a, b) => b.length - a.length).join('|'),
    }))
    .sort((a, b) => a.code - b.code);
  const texts = `\0${[...new Set(records.map(({ text }) => text))].sort().join('\0')}\0`;
  const fields = records.flatMap(({ code, text }) => [code, texts.indexOf(`\0${text}\0`)]);
  const head = Buffer.alloc(4 + 2 * fields.length);
  for (const [i, field] of [records.length, Number(omitsVowels), ...fields].entries()) {
    head.writeUInt16LE(field, 2 * i);
  }
  return Buffer.concat([head, Buffer.from(texts.slice(1))]);
}
