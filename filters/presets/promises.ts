// Prints the passwords that a preset promises to refuse: promises < CANDIDATES
//
// A line is "LINE LEVEL TEXT". LINE is that of the text's key among the candidates, from 0. Every
// preset keeps the promises of level 0, and all but the small one those of level 1.
import { readFileSync } from 'node:fs';
import { compose, fold } from '../../js/fold.js';
import { inUsualCases } from './cases.js';
import { lines } from './read.js';
import { readDictionary, readPasswordLists } from './sources.js';

/** OWASP ASVS 5, requirement 6.2.4: so many of the commonest that meet the site's least length. */
const ASVS_COUNT = 3000;

const { burnett, rockyou, blacklist } = readPasswordLists();

const topOfEach = (least: number): string[] =>
  [burnett, rockyou, blacklist].flatMap((list) =>
    list.filter((password) => [...password].length >= least).slice(0, ASVS_COUNT),
  );

const levels = [
  [...topOfEach(0), ...topOfEach(8), ...inUsualCases(burnett.slice(0, 10_000))],
  [
    ...topOfEach(15),
    ...inUsualCases([burnett.slice(0, 100_000), rockyou, readDictionary()].flat()),
  ],
];

const places = new Map(
  lines(readFileSync(0)).map((line, place) => [line.replace(/^\d+ \d+ /, ''), place]),
);
for (const [level, texts] of levels.entries()) {
  const promises = Array.from(new Set(texts), (text) => {
    const place = places.get(fold(text));
    if (place === undefined) throw new Error('a promised password is no candidate');
    return `${place} ${level} ${compose(text)}\n`;
  });
  process.stdout.write(promises.join(''));
}
