import english from '@zxcvbn-ts/language-en/dist/translations.mjs';
import type { KEYS } from '../../zxcvbn/keys.js';
import { emptyDictionary } from '../../zxcvbn/ts/packs.js';

const LISTS = ['commonWords', 'firstnames', 'lastnames', 'wikipedia'] as const;
/** Only version 4 has these. */
const SERIES = [
  'cardinalNumbers',
  'ordinalNumbers',
  'daysOfWeek',
  'months',
  'seasons',
  'timePeriods',
  'rainbowColors',
  'directions',
  'intermediateDirections',
  'sizeProgression',
  'militaryAlphabet',
  'planets',
  'zodiacSigns',
  'chineseZodiac',
] as const;

/** Unlike some languages' translations, these hold no function, and so suit version 3's type too. */
type Texts = { [Group in keyof typeof KEYS]: Record<(typeof KEYS)[Group][number], string> };

export const dictionary = emptyDictionary(
  ...LISTS,
  ...[...LISTS, ...SERIES].map((name) => `${name}-en` as const),
);
/** zxcvbn-ts's own, so that an app's users and its tests read what they did before. */
export const translations = english as Texts;
