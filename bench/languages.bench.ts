// What each language's pack catches and costs, and what all of them together wrongly refuse.
import { readdirSync } from 'node:fs';
import { type Checker, load } from 'pwsieve';
import packs from 'pwsieve/languages';
import zxcvbn from 'zxcvbn';
import { GENERATORS, seededRandom } from '../filters/cli/generators.js';
import { span } from '../filters/languages/unicode.js';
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
import { djangoList } from './lists.js';
import { count, figure, percent, race, say, shareOf, table } from './measure.js';
import { pageSize } from './page-size.js';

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
say(`The share that the standard preset refuses of passwords made from a language's words, among those of
8 or more characters; for zxcvbn, the share of a sample of ${count(PEERS_SAMPLE)} that scores under 3.`);
say(`The words are the 3,000 commonest of FrequencyWords' and Wiktionary's lists, mostly counted in film
subtitles. Those lists built no pack that they judge, but they are not independent either: the packs come
from wordfreq, which counts subtitles among several kinds of text, and the presets have words from
subtitles in Spanish, French, German, Portuguese and Indonesian. The Hindi list is short, and has only
words without vowel signs.`);
say(`† The Korean and Thai packs are built from those very lists, so they are judged by every word in the
translations of Debian's \`python3-django\`, split by \`Intl.Segmenter\`. Many of those words are rare or
technical, so do not compare these rows with the others.`);

say(`Each word followed by \`123\`, \`123456\`, \`1987\` and \`2024!\`. The last columns count the false rejects among
${figure(PHRASES)} phrases of six of the words. Size is bundled and brotli-compressed.`);
table(
  ['', 'kB', ...CATCH_TITLES, 'six words, its pack', 'six words, all'],
  languages.map(({ name, kilobytes, own, words }) => {
    const phrases = many(PHRASES, () => draw(random, words, 6, ' '));
    const wronged = [own, all].map((checker) => refusedBy(checker, phrases).length);
    return [name, kilobytes, ...caught(own, withSuffixes(words)), ...wronged];
  }),
);

say('Each word after `1987`, `2024`, `1987!` and `2024_`:');
table(
  ['', ...CATCH_TITLES],
  languages.map(({ name, own, words }) => [name, ...caught(own, afterYears(words))]),
);

const cyrillic = span('а', 'я');
const generators = [
  ...GENERATORS,
  { name: '14 Cyrillic letters', generate: () => draw(random, cyrillic, 14, '') },
];
say(`False rejects of ${figure(GENERATED)} generated passwords:`);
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
  "the top of Django's list": djangoList().slice(0, 4000),
  generated: GENERATORS.flatMap(({ generate }) => many(150, () => generate(random))),
  'words and suffixes': codes.flatMap((code) => withSuffixes(commonWords(code).slice(200, 250))),
};
say('Microseconds for a `check`:');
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
