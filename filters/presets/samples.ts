// Prints what the costs are fitted to: passwords as they were typed, an empty line, then sentences.
import { seededRandom } from '../cli/generators.js';
import { written } from './read.js';
import {
  BLACKLIST_OVERLAP,
  BLACKLIST_WALKS,
  BURNETT_UNBIASED,
  readPasswordLists,
} from './sources.js';
import { makeSentences } from './speech.js';
import { readTrigrams } from './sphinx.js';

const SENTENCES = 60_000;
const FAVOURITES = 8000;
const TRIMMED = 40_000;
const SHAPES = `wt wt wt wsn wsn wsy wsy! wys wys wd wwt wwt lt lt lsn nsw
  wswsn nswsn wswsr wnswsrsr`.split(/\s+/);
const [FIRST_YEAR, YEARS] = [1970, 57];
const SYMBOLS = '@@@!!##$*&,,___..--  ';
const LEET: Record<string, string> = { a: '@', e: '3', i: '1', o: '0', s: '$' };
const FAVOURITE_ONE_IN = 4;

const { burnett, rockyou, blacklist } = readPasswordLists();
const passwords = new Set([
  ...burnett.slice(0, BURNETT_UNBIASED),
  ...rockyou,
  ...blacklist.slice(BLACKLIST_OVERLAP, BLACKLIST_WALKS.start),
  ...blacklist.slice(BLACKLIST_WALKS.end),
]);

const favourites = rockyou.filter((password) => /^[a-z]{4,}$/.test(password)).slice(0, FAVOURITES);

const random = seededRandom(1);
const pick = <Item>(items: ArrayLike<Item>): Item => items[random(items.length)] as Item;

// The lists' sites asked for no symbol, so few of their passwords show what people do when one does.
const trimmings = [...written('trimmings').values()].flat();
const numbers = rockyou.flatMap((password) => /^[a-z]+(\d{1,4})$/.exec(password)?.[1] ?? []);

const year = (): string => `${FIRST_YEAR + random(YEARS)}`;

/** In a shape, w is a word, r the last again, l one in l33t, n a number, y a year, d a date, t a trimming and s the password's symbol. */
function fill(shape: string): string {
  const [symbol, hasCapitals] = [pick(SYMBOLS), random(2)];
  const word = (): string =>
    pick(favourites).replace(/./, (first) => (hasCapitals ? first.toUpperCase() : first));
  let last = '';
  const parts: Record<string, () => string> = {
    w: () => {
      last = word();
      return last;
    },
    r: () => last,
    l: () => word().replace(/[aeios]/g, (letter) => (random(3) ? (LEET[letter] ?? '') : letter)),
    n: () => pick(numbers),
    y: year,
    d: () => [1 + random(28), 1 + random(12), year()].join(pick('./-')),
    t: () => pick(trimmings),
    s: () => symbol,
  };
  return shape.replace(/./g, (part) => parts[part]?.() ?? part);
}
const trimmed = Array.from({ length: TRIMMED }, () => fill(pick(SHAPES)));

// Speech has few of the names and things that passphrases have, so favourites stand in for some words.
const examples = [...written('sentences').values()].flat().map((line) => line.split(' '));
const sentences = makeSentences(readTrigrams(), examples, SENTENCES).map((words) =>
  words
    .map((word) => (random(FAVOURITE_ONE_IN) ? word : favourites[random(1 + random(FAVOURITES))]))
    .join(' '),
);

const isPlain = (line: string): boolean => /^[ -~]{1,64}$/.test(line);
const lines = [...[...passwords, ...trimmed].filter(isPlain), '', ...sentences.filter(isPlain)];
process.stdout.write(`${lines.join('\n')}\n`);
