// zxcvbn-ts's `Options`: what an app has set, and a warning for each setting that does nothing here.
import { requireType } from '../../arguments.js';
import type { FilterFile } from '../../checker/sources.js';
import { KEYS } from '../keys.js';
import type {
  Matcher,
  Matchers,
  OptionsDictionary,
  OptionsType,
  TimeEstimationValues,
  TranslationKeys,
} from './types.js';
import { warnOnce } from './warn.js';

/** The words of a dictionary are all as cheap as a user's name, which suits no longer list. */
const MAX_WORDS = 1000;

/** The checker has walks on these, and so an app that names them loses nothing. */
const KNOWN_GRAPHS = ['qwerty', 'qwertz', 'azerty', 'dvorak', 'keypad', 'keypadMac', 'jcuken'];

const DEFAULT_TIMES: TimeEstimationValues = {
  scoring: { 0: 1e3, 1: 1e6, 2: 1e8, 3: 1e10 },
  attackTime: {
    onlineThrottlingXPerHour: 100,
    onlineNoThrottlingXPerSecond: 10,
    offlineSlowHashingXPerSecond: 1e4,
    offlineFastHashingXPerSecond: 1e10,
  },
};

const USE_A_PACK =
  ". In its place give a language pack, as in `import de from 'pwsieve/languages/de'` and `dictionary: { de }`";

const warnOfNoEffect = (subject: string, advice = ''): void =>
  warnOnce(`${subject} has no effect${advice}`);

const GROUPS: [group: string, keys: string[]][] = Object.entries(KEYS);

/** Each message is its own key. */
const untranslated = (): TranslationKeys =>
  Object.fromEntries(
    GROUPS.map(([group, keys]) => [group, Object.fromEntries(keys.map((key) => [key, key]))]),
  ) as unknown as TranslationKeys;

/** Parts the lists that can serve as context from the language packs and the filters. */
function sortOut(given: NonNullable<OptionsType['dictionary']>): [OptionsDictionary, FilterFile[]] {
  const lists: OptionsDictionary = { userInputs: [] };
  const files: FilterFile[] = [];
  for (const [name, words = []] of Object.entries(given)) {
    if (ArrayBuffer.isView(words)) {
      files.push({ name: `dictionary.${name}`, bytes: words });
      continue;
    }
    requireType(Array.isArray(words), `dictionary.${name}`, 'an array or a language pack');
    if (name === 'userInputs' || words.length <= MAX_WORDS) lists[name] = words;
    else warnOfNoEffect(`the dictionary "${name}", of over ${MAX_WORDS} words,`, USE_A_PACK);
  }
  return [lists, files];
}

const mapValues = <Value>(lists: OptionsDictionary, change: (words: string[]) => Value) =>
  Object.fromEntries(
    Object.entries(lists).map(([name, words]) => [name, change(words.map(String))]),
  );

export class Options {
  translations = untranslated();
  dictionary: OptionsDictionary = { userInputs: [] };
  /** The dictionaries that were given as bytes. */
  files: readonly FilterFile[] = [];
  maxLength = 256;
  timeEstimationValues = DEFAULT_TIMES;
  /** Kept only because apps look here before they add one. */
  matchers: Matchers = {};
  /** For the checks that are given none of their own. */
  userInputs: readonly (string | number)[] = [];

  constructor(options?: OptionsType, matchers: Matchers = {}) {
    this.setOptions(options);
    for (const [name, matcher] of Object.entries(matchers)) this.addMatcher(name, matcher);
  }

  /** The rank of each word in each of the app's own lists. */
  get rankedDictionaries(): Record<string, Record<string, number>> {
    return mapValues(this.dictionary, (words) =>
      Object.fromEntries(words.map((word, i) => [word, i + 1])),
    );
  }

  get rankedDictionariesMaxWordSize(): Record<string, number> {
    return mapValues(this.dictionary, (words) =>
      words.reduce((most, { length }) => Math.max(most, length), 0),
    );
  }

  /** Changes only what is given. */
  setOptions(options: OptionsType = {}): void {
    const { translations, dictionary, maxLength, timeEstimationValues, graphs, ...unused } =
      options;
    if (translations) this.setTranslations(translations);
    if (dictionary) [this.dictionary, this.files] = sortOut(dictionary);
    if (maxLength !== undefined) {
      requireType(maxLength >= 0, 'maxLength', 'a number, and not negative');
      this.maxLength = maxLength;
    }
    if (timeEstimationValues) this.setTimes(timeEstimationValues);
    // Not an error, as the app ran with them before.
    for (const [name, value] of Object.entries(unused))
      if (value) warnOfNoEffect(`the option ${name}`);
    for (const name of Object.keys(graphs ?? {})) {
      if (!KNOWN_GRAPHS.includes(name)) warnOfNoEffect(`the layout "${name}" in graphs`);
    }
  }

  setTranslations(translations: TranslationKeys): void {
    for (const [group, keys] of GROUPS) {
      const texts = Object(translations[group as keyof TranslationKeys]);
      for (const key of keys) requireType(key in texts, `translations.${group}.${key}`, 'given');
    }
    this.translations = translations;
  }

  /** As in version 3, the words take the place of those that this was last given. */
  extendUserInputsDictionary(userInputs: readonly (string | number)[]): void {
    this.userInputs = userInputs;
  }

  addMatcher(name: string, matcher: Matcher): void {
    warnOfNoEffect(`the matcher "${name}"`);
    this.matchers[name] = matcher;
  }

  private setTimes(values: TimeEstimationValues): void {
    for (const name of Object.keys(DEFAULT_TIMES.attackTime)) {
      const rate = Object(values.attackTime)[name];
      requireType(rate > 0, `timeEstimationValues.attackTime.${name}`, 'a positive number');
    }
    if (`${Object.values(values.scoring ?? {})}` !== `${Object.values(DEFAULT_TIMES.scoring)}`)
      warnOfNoEffect('timeEstimationValues.scoring');
    this.timeEstimationValues = values;
  }
}
