// What each language's pack catches and costs, and what all of them together wrongly refuse.
import { readdirSync } from 'node:fs';
import { type Checker, load } from 'pwsieve';
import packs from 'pwsieve/languages';
import zxcvbn from 'zxcvbn';
import { GENERATORS, seededRandom } from '../filters/generators.js';
import { span } from '../filters/languages/sources/unicode.js';
import { generated, PEERS_SAMPLE } from './generated.js';
import {
  afterYears,
  BUILT_FROM_FILMS,
  commonWords,
  draw,
  englishName,
  translatorsWords,
  withSuffixes,
} from './language-samples.js';
import { djangoList, lengthOf } from './lists.js';
import { count, figure, percent, race, say, shareOf, table } from './measure.js';
import { pageSize } from './page-size.js';
import { judging } from './today-samples.js';

const PHRASES = 2000;
const GENERATED = 20_000;

const codes = readdirSync('filters/languages/recipes').map((name) => name.replace('.ts', ''));
const [plain, all] = [await load(), await load({ languages: packs })];
const random = seededRandom(2026);

const refusedBy = (checker: Checker, passwords: string[]) =>
  passwords.filter((password) => !checker.check(password).ok);
const many = (length: number, make: () => string) => Array.from({ length }, make);

const languages = [];
for (const code of codes) {
  const entry = `pwsieve/languages/${code}`;
  const isTranslated = BUILT_FROM_FILMS.includes(code);
  languages.push({
    code,
    name: `${englishName(code)}${isTranslated ? ' †' : ''}`,
    kilobytes: ((await pageSize(entry)).brotli / 1000).toFixed(1),
    own: await load({ languages: [(await import(entry)).default] }),
    words: isTranslated ? translatorsWords(code) : commonWords(code),
  });
}

const CATCH_TITLES = ['passwords', 'no pack', 'its pack', 'all packs', 'zxcvbn'];

function caught(own: Checker, weak: string[]): string[] {
  const sample = many(PEERS_SAMPLE, () => draw(random, weak, 1, ''));
  return [
    count(weak.length),
    ...[plain, own, all].map((checker) => percent(refusedBy(checker, weak).length / weak.length)),
    percent(shareOf(sample, (password) => zxcvbn(password).score < 3)),
  ];
}

say('## Languages');
say(`What does a language pack add to the standard preset? The tables give the share refused among passwords of
8+ characters made from the language's words. zxcvbn is given ${count(PEERS_SAMPLE)} of them.`);
say(`The words are the 3,000 commonest in FrequencyWords' and Wiktionary's lists, mostly from film subtitles.
**They are not fully independent:** the packs' source, wordfreq, also counts subtitles, and the presets have
Spanish, French, German, Portuguese and Indonesian subtitle words. The Hindi list is short, and lacks words
with vowel signs.`);
say(`† The Korean and Thai packs are built from those lists, so they are tested on the translations in Debian's
\`python3-django\`, split by \`Intl.Segmenter\`. Many of those words are rare or technical, so do not compare
these rows with the others.`);

say(`First, each word is followed by \`123\`, \`123456\`, \`1987\` or \`2024!\`. The last two columns count false rejects among
${figure(PHRASES)} five-word phrases. Sizes are bundled and brotli-compressed.`);
table(
  ['', 'kB', ...CATCH_TITLES, 'five words, its pack', 'five words, all'],
  languages.map(({ name, kilobytes, own, words }) => {
    const phrases = many(PHRASES, () => draw(random, words, 5, ' '));
    const wronged = [own, all].map((checker) => refusedBy(checker, phrases).length);
    return [name, kilobytes, ...caught(own, withSuffixes(words)), ...wronged];
  }),
);

say('Next, each word follows `1987`, `2024`, `1987!` or `2024_`.');
table(
  ['', ...CATCH_TITLES],
  languages.map(({ name, own, words }) => [
    `${name}, after a year`,
    ...caught(own, afterYears(words)),
  ]),
);

say(`How many greetings, sayings and prayers are refused, with their spaces? They are model-written, in \`bench/today.txt\`, apart
from the packs' own lists, which have many of the same.`);
table(
  ['', 'phrases', 'no pack', 'its pack', 'zxcvbn'],
  languages.map(({ code, own }) => {
    const phrases = judging(code).filter((phrase) => lengthOf(phrase) >= 8);
    return [
      englishName(code),
      phrases.length,
      ...[plain, own].map((checker) => refusedBy(checker, phrases).length),
      phrases.filter((phrase) => zxcvbn(phrase).score < 3).length,
    ];
  }),
);

const cyrillic = span('а', 'я');
const generators = [
  ...GENERATORS,
  { name: '14 Cyrillic letters', generate: () => draw(random, cyrillic, 14, '') },
];
say(`How many of ${figure(GENERATED)} generated passwords are wrongly refused?`);
table(
  ['generator', 'no pack', 'all packs'],
  generators.map((generator) => {
    const passwords = [...generated(generator, GENERATED)];
    return [
      generator.name,
      ...[plain, all].map((checker) => count(refusedBy(checker, passwords).length)),
    ];
  }),
);

const samples = {
  Django: djangoList().slice(0, 4000),
  generated: GENERATORS.flatMap(({ generate }) => many(150, () => generate(random))),
  'words and suffixes': codes.flatMap((code) => withSuffixes(commonWords(code).slice(200, 250))),
};
say('How many microseconds does a `check` take?');
table(
  ['passwords', 'no pack', 'all packs', 'ratio'],
  Object.entries(samples).map(([name, passwords]) => {
    const { none, every } = race({
      none: () => refusedBy(plain, passwords),
      every: () => refusedBy(all, passwords),
    });
    const each = [none, every].map((time) => figure((1000 * time) / passwords.length));
    return [name, ...each, (every / none).toFixed(1)];
  }),
);
