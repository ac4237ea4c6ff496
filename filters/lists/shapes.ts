// Shapes that a password seldom has, and that every line of some other kind of file has.
import { encode, trimmed } from './lines.js';

/** The first lines of a list, less those that are blank or comments. */
export type Sample = readonly string[];

export const MANY_LINES = 5;

/** Any one line could be a password, so a shape counts only if all have it, or most of many. */
export const prevails = (sample: Sample, lines: number): boolean =>
  lines > 0 && (lines === sample.length || (lines >= MANY_LINES && 2 * lines > sample.length));

export const countOf = (sign: string, text: string): number =>
  text.includes(sign) ? text.split(sign).length - 1 : 0;

/** The first byte of any character from U+00C0 on but dashes, bullets, arrows and CJK punctuation. */
const LETTERS = /[A-Za-z]|(?!\xe2|\xe3\x80|\xef\xbc)[\xc3-\xff]/g;

export const hasLetter = (text: string): boolean => text.search(LETTERS) >= 0;

export const isQuoted = (text: string): boolean => /^".+"$/.test(text);

/** A digest, one less five digits as Pwned Passwords serves it, or a string from crypt(3). */
const isHash = (word: string): boolean =>
  word.startsWith('$')
    ? word.length >= 26 && countOf('$', word) >= 3
    : [27, 32, 35, 40, 56, 64, 96, 128].includes(word.length) && /^[\da-f]+$/i.test(word);

export const hasHash = (line: string): boolean => line.split(/[: ]/).some(isHash);

/** `ann@example.org:sunflower` */
export const isLogin = (line: string): boolean => /^(?=[^:]*\.)[^:@]*@[^:@]*:/.test(line);

/** An address and a login, as in `https://a.example/:ann:sunflower`, in any order. */
export function hasAccount(line: string): boolean {
  const words = line.split(/[ :,;\t|]/).filter(Boolean);
  const address = words.find((word) => /^\/\/|^(?=.+\.[a-z]{2})[\w.+@/-]+$/.test(word));
  if (!address) return false;
  // A URL's scheme is a word of its own, and an e-mail address is the user's name too.
  if (address.startsWith('//')) return words.length >= 4;
  return words.length >= (countOf('@', address) === 1 ? 2 : 3);
}

const SEPARATORS = [',', ';', '\t', '|', ':', '\\n', '，', '、'].map(encode);

/** `sunflower,letmein,dragon12`. A random password may have two commas, but has other signs too. */
export function isJoined(line: string): boolean {
  const text = trimmed(line);
  const signs = text.match(/[!-/:-@[-`{-~]/g)?.length ?? 0;
  const most = Math.max(...SEPARATORS.map((separator) => countOf(separator, text)));
  return most >= 4 || (most >= 2 && 2 * most > signs) || countOf(' ', text) >= 4;
}

function isSplitBy(separator: string, line = ''): boolean {
  const [word = '', more, surplus] = line.split(separator, 3);
  return Boolean(more) && surplus === undefined && hasLetter(word);
}

/** `ann:sunflower` or `password=sunflower` */
export const isPair = (line: string): boolean => isSplitBy(':', line) || isSplitBy('=', line);

/** `sunflower/MS`, as in a Hunspell dictionary. */
export const hasFlags = (line: string): boolean => isSplitBy('/', line.split('\t', 1)[0]);

/** `812`, `-`, `#1`, `2nd` or `x812`, but not `a`. */
function isStray(word = ''): boolean {
  const letters = word.match(LETTERS)?.length ?? 0;
  return letters === 0 || (letters <= 2 && /^\d/.test(word)) || (letters === 1 && /\d$/.test(word));
}

const BRACKETED = /^(?:'.+'|`.+`|\(.+\)|\[.+\]|\{.+\})$/;
/** `<br>`, or a line's end written as an escape. */
const CODE_AT_END = /^(?=...)[^<]*<.*>$|.(?:\^M|\\[rn])$/;

/** `- sunflower`, `sunflower 2.3%` or `<li>sunflower</li>`; or a share alone, such as `2.3%`. */
export function hasMarkup(line: string): boolean {
  const text = trimmed(line);
  if (BRACKETED.test(text) || CODE_AT_END.test(text)) return true;
  if (!hasLetter(text)) return /^0\.|%$/.test(text);
  const [first, second, ...more] = text.split(/[ \t]+/);
  const last = more.at(-1) ?? second;
  return last !== undefined && ([first, second, last].some(isStray) || BRACKETED.test(last));
}

/** Whether a cut at its start, or else its end, left part of a number or a separator behind. */
export function isRagged(entry: string, atStart: boolean): boolean {
  const edge = (atStart ? /^([^ :,;\t|]*)[ :,;\t|]/ : /[ :,;\t|]([^ :,;\t|]*)$/).exec(entry);
  return entry === '' || (edge !== null && isStray(edge[1]));
}
