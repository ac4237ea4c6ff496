/** Words of a language from CLDR. */
import { scan } from './unicode.js';

const texts = (xml: string) => Array.from(xml.matchAll(/>([^<>\n]+)</g), ([, text = '']) => text);

function calendarNames(code: string, calendar: string, unit: 'month' | 'day'): string[] {
  const block = new RegExp(`<calendar type="${calendar}">(.*?)</calendar>`, 'gs');
  const [[xml = ''] = []] = scan(`cldr/common/main/${code}.xml`, block);
  // The last are those that stand alone, where the language has such forms.
  const wide = new RegExp(`<${unit}Width type="wide">.*?</${unit}Width>`, 'gs');
  const names = xml.match(wide)?.at(-1) ?? '';
  return texts(names.replace(/^.*(alt|yeartype)=.*$/gm, ''));
}

export const months = (code: string, calendar: string) => calendarNames(code, calendar, 'month');

/** From Sunday to Sunday, since weeks start on different days. */
export function weekdays(code: string): string[] {
  const days = calendarNames(code, 'gregorian', 'day');
  return [...days, ...days.slice(0, 1)];
}

/** Those of `values` that the language has one word for. */
export function numbers(code: string, values: number[]): string[] {
  const rulesets = scan(`cldr/common/rbnf/${code}.xml`, /<ruleset type="(.*?)"(.*?)<\/ruleset>/gs);
  const inWords = (value: number, ruleset: string): string => {
    const xml = rulesets.find(([name]) => name === ruleset)?.[1] ?? '';
    const rules = [...xml.matchAll(/value="(\d+)"[^>]*>(.*);</g)];
    const [, base, rule = ''] = rules.findLast(([, base]) => Number(base) <= value) ?? [];
    const other = /^=%+(.*)=$/.exec(rule)?.[1];
    if (other) return inWords(value, other);
    return Number(base) === value ? rule.replace(/\[.*\]/, '') : '';
  };
  return values
    .map((value) => inWords(value, 'spellout-numbering'))
    .filter((word) => /^[^←→=]+$/.test(word));
}

export const countries = (code: string) =>
  scan(`cldr/common/main/${code}.xml`, /<territory type="[A-Z]{2}"[^>]*>(.*?)</g).flat();

/** The names of the countries' provinces, word by word, which sets "Province of" apart. */
export function provinces(code: string, of: string[]): string[] {
  const pattern = new RegExp(`<subdivision type="(?:${of.join('|')})\\w+"[^>]*>(.*?)<`, 'gi');
  return scan(`cldr/common/subdivisions/${code}.xml`, pattern).flatMap(([name = '']) => [
    name,
    ...name.split(' '),
  ]);
}

/** The keywords of emoji: animals, food, sports and feelings, of which passwords are made. */
export const things = (code: string, parts = 1) =>
  scan(`cldr/common/annotations/${code}.xml`, /<annotation cp="\p{ExtPict}[^"]*">(.*?)</gu)
    .flatMap(([keywords = '']) => keywords.split(' | '))
    .filter((keyword) => keyword.split(' ').length <= parts);
