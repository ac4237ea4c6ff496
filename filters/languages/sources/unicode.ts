/** Unicode's and CLDR's data, from Debian's unicode-data and unicode-cldr-core. */
import { readFileSync } from 'node:fs';

/** The groups of each match in a file under /usr/share/unicode. */
export function scan(path: string, pattern: RegExp): string[][] {
  const text = readFileSync(`/usr/share/unicode/${path}`, 'utf8');
  return Array.from(text.matchAll(pattern), (match) => match.slice(1));
}

export const codeOf = (character: string) => character.codePointAt(0) ?? 0;

export function span(first: string, last: string): string[] {
  const length = codeOf(last) - codeOf(first) + 1;
  return Array.from({ length }, (_, i) => String.fromCodePoint(codeOf(first) + i));
}

/** The letters that a language is written in or, for `index`, those that head a dictionary. */
export function exemplars(locale: string, type?: 'index'): string[] {
  const attributes = type ? ` type="${type}"[^>]*` : '';
  const pattern = new RegExp(`<exemplarCharacters${attributes}>\\[(.*)\\]<`, 'g');
  const set = scan(`cldr/common/main/${locale}.xml`, pattern)[0]?.[0];
  if (!set) throw new Error(`CLDR has no letters for ${locale}`);
  return set
    .replace(/\\u(\w{4})/g, (_, code) => String.fromCodePoint(Number.parseInt(code, 16)))
    .replace(/(\S)-(\S)/gu, (_, first, last) => span(first, last).join(' '))
    .split(' ')
    .filter((item) => [...item].length === 1);
}

const asciiForms = new Map(
  scan('cldr/common/transforms/Latin-ASCII.xml', /^(\p{L}) → ([a-z]{1,2}) ;/gmu).map(
    ([letter, plain]) => [letter, plain],
  ),
);

/** Lower-case Latin text without its accents, by CLDR's Latin-ASCII transform. */
export function unaccented(text: string): string {
  const bare = text.normalize('NFD').replace(/\p{M}/gu, '');
  return Array.from(bare, (letter) => asciiForms.get(letter) ?? letter).join('');
}
