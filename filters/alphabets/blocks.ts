/** Which script each block of Unicode belongs to, and what a character of it costs. */
import { exemplars, scan } from '../languages/sources/unicode.js';

interface Script {
  blocks: RegExp;
  /** How many characters are in real use, or a language whose letters CLDR lists. */
  alphabet: number | string;
}

/** A script's id is its index. Blocks that are not named are symbols. */
const SCRIPTS: Script[] = [
  {
    blocks: /^(Latin-1 .*|Latin Extended(-[AB]| Additional)|IPA .*|.* Diacritical Marks)$/,
    alphabet: 32,
  },
  { blocks: /^$/, alphabet: 1024 },
  ...Object.entries({
    'Greek and Coptic': 25, // CLDR counts ten more with accents, and a word has just one of those
    Cyrillic: 'ru',
    Armenian: 'hy',
    Hebrew: 'he',
    Arabic: 'ar',
    Devanagari: 'hi',
    Bengali: 'bn',
    Gurmukhi: 'pa',
    Gujarati: 'gu',
    Oriya: 'or',
    Tamil: 'ta',
    Telugu: 'te',
    Kannada: 'kn',
    Malayalam: 'ml',
    Sinhala: 'si',
    Thai: 'th',
    Lao: 'lo',
    Tibetan: 'dz',
    Myanmar: 'my',
    Georgian: 'ka',
    'Hangul Jamo': 33,
    Ethiopic: 'am',
    Khmer: 'km',
    Hiragana: 71,
    Katakana: 72,
    Bopomofo: 37,
    'CJK Unified Ideographs': 3000,
    'Hangul Syllables': 1400,
  }).map(([block, alphabet]) => ({ blocks: new RegExp(`^${block}$`), alphabet })),
];

const SYMBOLS = 1;
const FIRST_LATIN_LETTER = 0xc0;

const scriptIn = (block: string) => SCRIPTS.findIndex(({ blocks }) => blocks.test(block));

const named = scan('Blocks.txt', /^(\w+)\.\.(\w+); (.*)$/gm)
  .map(([first, last, name = '']) => ({
    start: Math.max(Number(`0x${first}`), FIRST_LATIN_LETTER),
    end: Number(`0x${last}`) + 1,
    id: scriptIn(name),
  }))
  .filter(({ id }) => id >= 0);

const idAt = (code: number) =>
  named.find(({ start, end }) => start <= code && code < end)?.id ?? SYMBOLS;

const costs = SCRIPTS.map(({ alphabet }) =>
  Math.round(8 * Math.log2(typeof alphabet === 'number' ? alphabet : exemplars(alphabet).length)),
);

/** Stretches of one script, which tile all codes. */
export const blocks = [...new Set([0, ...named.flatMap(({ start, end }) => [start, end])])]
  .filter((start) => start === 0 || idAt(start) !== idAt(start - 1))
  .map((start) => ({ start, id: idAt(start), cost: costs[idAt(start)] ?? 0 }));

/** The digit zero of each script that has digits. The other nine follow it. */
export const zeros = scan('UnicodeData.txt', /^(\w+);[^;]*;Nd;\w*;\w*;;0;/gm)
  .map(([code]) => Number(`0x${code}`))
  .filter((code) => idAt(code) !== SYMBOLS);
