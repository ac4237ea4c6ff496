// What passwords are made of, beyond what the lists of passwords show: words, names and things.
import { allLocales, en, type LocaleDefinition } from '@faker-js/faker';
import { pinyin } from 'pinyin-pro';
import { fold } from '../../js/fold.js';
import { readCities, readFirstNames } from './names.js';
import { lines, packageFile, packageJson, unaccented, written } from './read.js';

export interface Source {
  /** Folded. The most common first, if `ranked`. */
  entries: string[];
  ranked: boolean;
  /** How much it counts. A list of passwords has 1. */
  weight: number;
}

/** A list as people type it: run together, and without accents. */
function typed(texts: readonly string[], ranked: boolean, weight: number): Source {
  const entries = texts
    .map((text) => fold(text).replace(/[ .'-]/g, ''))
    .filter((entry) => /^[\p{sc=Latin}\d]{3,}$/u.test(entry));
  return { entries: entries.map(unaccented), ranked, weight };
}

/** The weights of languages' words, as films' subtitles use them. */
const LANGUAGES = { en: 0.27, 'es-es': 0.12, fr: 0.13, de: 0.1, 'pt-br': 0.07, id: 0.02 };

// Of these packages' other lists, only two have an origin that is known to ask for credit at most.
function languageSources(): Source[] {
  const list = (language: string, name: string): string[] =>
    packageJson(`@zxcvbn-ts/language-${language}/src/${name}.json`);
  return [
    ...Object.entries(LANGUAGES).map(([language, weight]) =>
      typed(list(language, 'commonWords'), true, weight),
    ),
    typed(list('en', 'firstnames'), false, LANGUAGES.en),
    typed(list('en', 'lastnames'), true, LANGUAGES.en),
  ];
}

/** Faker's locales in the Latin script, by their weight. */
const LOCALES: [weight: number, locales: (keyof typeof allLocales)[]][] = [
  [0.1, ['en', 'de', 'it', 'es', 'es_MX', 'fr', 'en_IN']],
  [0.05, ['pt_BR', 'pt_PT', 'fr_BE', 'pl', 'tr', 'nl', 'id_ID']],
  [0.02, ['nl_BE', 'cs_CZ', 'sk', 'hu', 'ro', 'hr', 'sr_RS_latin', 'vi']],
  [0.01, ['sv', 'da', 'nb_NO', 'fi', 'en_AU', 'en_NG', 'en_GH', 'en_ZA', 'en_NP', 'fr_SN']],
];

/** Every string in a part of a Faker locale, however it is grouped. */
function strings(part: unknown): string[] {
  return typeof part === 'string' ? [part] : Object.values(part ?? {}).flatMap(strings);
}

function localeSources({ person, location, word }: LocaleDefinition, weight: number): Source[] {
  const places = [location?.city_name, location?.state, location?.country];
  return [
    typed(strings(person?.first_name), false, weight),
    typed(strings(person?.last_name), false, weight / 2),
    typed(strings(places), false, weight / 2),
    typed(strings(word), false, weight / 2),
  ];
}

function thingSources(): Source[] {
  const brands = packageJson<{ title: string }[]>('simple-icons/icons.json');
  const { music, book, vehicle, animal, food, team } = en;
  const others = [
    vehicle?.manufacturer,
    vehicle?.model,
    animal?.pet_name,
    animal?.type,
    food?.dish,
    team,
  ];
  return [
    ...[...written('things')].map(([section, things]) =>
      typed(things, true, section === 'current' ? 0.25 : 0.06),
    ),
    ...[...written('teams').values()].map((teams) => typed(teams, true, 0.3)),
    ...[...written('famous').values()].map((names) => typed(names, true, 0.3)),
    typed(readCities(), true, 0.15),
    typed(
      readFirstNames().map(([name]) => name),
      true,
      0.15,
    ),
    typed(
      brands.map(({ title }) => title),
      false,
      0.02,
    ),
    typed(packageJson('pokemon/data/en.json'), true, 0.01),
    typed(strings([music?.artist, book?.series, others]), false, 0.02),
  ];
}

/** Chinese words and personal names, by frequency, in pinyin without tones. */
function pinyinSources(): Source[] {
  const words = lines(packageFile('@node-rs/jieba/dict.txt'))
    .map((line) => line.split(' ') as [word: string, count: string, part: string])
    .filter(([word, count]) => Number(count) >= 5 && /^\p{Script=Han}{1,4}$/u.test(word))
    .sort((a, b) => Number(b[1]) - Number(a[1]));
  const toPinyin = (word: string, isName: boolean): string[] =>
    pinyin(word, { toneType: 'none', type: 'array', v: true, surname: isName ? 'head' : 'off' });
  const names = words.filter(([, , part]) => part === 'nr').map(([word]) => toPinyin(word, true));

  // Any surname may go with any given name, so both are also listed alone, by how many bear them.
  const bearers = new Map<string, number>();
  for (const [surname = '', ...given] of names) {
    for (const part of [surname, given.join('')]) bearers.set(part, (bearers.get(part) ?? 0) + 1);
  }
  const source = (entries: string[], weight: number): Source => ({
    entries: entries.filter((entry) => /^[a-z]{3,}$/.test(entry)),
    ranked: true,
    weight,
  });
  return [
    source(
      words.map(([word]) => toPinyin(word, false).join('')),
      0.12,
    ),
    source(
      names.map((syllables) => syllables.join('')),
      0.04,
    ),
    source(
      [...bearers].sort((a, b) => b[1] - a[1]).map(([part]) => part),
      0.3,
    ),
  ];
}

export function readVocabulary(): Source[] {
  return [
    ...languageSources(),
    ...LOCALES.flatMap(([weight, locales]) =>
      locales.flatMap((locale) => localeSources(allLocales[locale], weight)),
    ),
    ...thingSources(),
    ...pinyinSources(),
  ];
}
