/** Passwords in each language for the benchmark and the tests, weak and strong. */
import { readdirSync, readFileSync } from 'node:fs';
import type { Random } from '../filters/generators.js';
import { subtitleWords } from '../filters/languages/sources/subtitles.js';
import { DJANGO, lengthOf } from './lists.js';

export { capitalised } from '../filters/presets/cases.js';

const FILE_NAMES: Record<string, string> = { fa: 'farsi' };
const SUFFIXES = ['123', '123456', '1987', '2024!'];
const YEARS = ['1987', '2024', '1987!', '2024_'];

/** These packs are built from `commonWords`, which therefore cannot judge them. */
export const BUILT_FROM_FILMS = ['ko', 'th'];

/** Gives a test for a word of at least so many small ASCII letters. */
export const isWord = (least: number) => (word: string) =>
  /^[a-z]+$/.test(word) && word.length >= least;

export const englishName = (code: string) =>
  new Intl.DisplayNames('en', { type: 'language' }).of(code) ?? code;

/** The 3,000 commonest words of films, less any in a foreign script. */
export function commonWords(code: string): string[] {
  const all = subtitleWords(FILE_NAMES[code] ?? englishName(code).toLowerCase());
  const isLatin = new Intl.Locale(code).maximize().script === 'Latn';
  const pattern = isLatin ? /^\p{sc=Latin}+$/u : /^(?!.*\p{sc=Latin})[\p{L}\p{M}]+$/u;
  return all.filter((word) => pattern.test(word)).slice(0, 3000);
}

/** The words that Django's translators used, in the language's own script. No pack is built from them. */
export function translatorsWords(code: string): string[] {
  const text = readdirSync(DJANGO, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.includes(`/locale/${code}/`) && path.endsWith('.po'))
    .sort()
    .map((path) => readFileSync(`${DJANGO}/${path}`, 'utf8'))
    .join('\n')
    .replace(/^#.*|"\n"/gm, '') // comments, and the breaks within a message
    .replace(/\p{sc=Latin}|[^\p{L}\p{M}]/gu, ' ');
  const runs = new Set(text.match(/\S+/g));
  const segmenter = new Intl.Segmenter(code, { granularity: 'word' });
  const wordsOf = (run: string) => Array.from(segmenter.segment(run), ({ segment }) => segment);
  return [...new Set([...runs].flatMap(wordsOf))];
}

const longEnough = (passwords: string[]) => passwords.filter((password) => lengthOf(password) >= 8);

/** Each word with each of four usual suffixes, if that makes 8 characters. */
export const withSuffixes = (words: string[]) =>
  longEnough(words.flatMap((word) => SUFFIXES.map((suffix) => word + suffix)));

/** Each word after each of four years, if that makes 8 characters. */
export const afterYears = (words: string[]) =>
  longEnough(words.flatMap((word) => YEARS.map((year) => year + word)));

export const draw = (random: Random, choices: string[], count: number, separator: string) =>
  Array.from({ length: count }, () => choices[random(choices.length)]).join(separator);
