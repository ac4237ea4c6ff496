// Prints what the costs are fitted to: passwords as they were typed, near misses and sentences, with an
// empty line between each and the next.
import { seededRandom } from '../generators.js';
import {
  EMOJI,
  mash,
  mirrored,
  mistype,
  PADDINGS,
  pickWith,
  shifted,
  WALKS,
  writtenDate,
} from './near-misses.js';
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
const MISTYPED = 1000;
const DECORATED = 40_000;
const NEAR_MISSES = 12_000;
/** Templates for a word with digits and symbols. `fill` says what each letter stands for. */
const SHAPES = `wt wt wt wsn wsn wsy wsy! wys wys wd wwt wwt lt lt lsn nsw
  wswsn nswsn wswsr wnswsrsr`.split(/\s+/);
/** The shapes that people turn to when those are refused. */
const NEAR_SHAPES =
  `lt lsn mt mt mt my my! mn w1r2r3 w1r2r3 w1r2 w1!r2! wnrn wyrY pwp pwq pwq pwq pwnq pwyq pwyq pwyp
  we we wne wee wnee ewe wey wet M M M! wv wv! K K K! S S`.split(/\s+/);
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
const longFavourites = favourites.filter((word) => word.length >= 6).slice(0, MISTYPED);

const random = seededRandom(1);
const pick = <Item>(items: ArrayLike<Item>): Item => pickWith(random, items);

// The lists' sites asked for no symbol, so few of their passwords show what people do when one does.
const suffixes = [...written('suffixes').values()].flat();
const numbers = rockyou.flatMap((password) => /^[a-z]+(\d{1,4})$/.exec(password)?.[1] ?? []);

const year = (): string => `${FIRST_YEAR + random(YEARS)}`;

/** Each letter of a shape is one of `parts`, and anything else stands for itself. */
function fill(shape: string): string {
  const [symbol, hasCapitals] = [pick(SYMBOLS), random(2)];
  const padding = pick(PADDINGS);
  const word = (text = pick(favourites)): string =>
    text.replace(/./, (first) => (hasCapitals ? first.toUpperCase() : first));
  let [last, lastYear] = ['', ''];
  const parts: Record<string, () => string> = {
    w: () => {
      last = word();
      return last;
    },
    r: () => last,
    l: () => word().replace(/[aeios]/g, (letter) => (random(3) ? (LEET[letter] ?? '') : letter)),
    n: () => pick(numbers),
    y: () => {
      lastYear = year();
      return lastYear;
    },
    Y: () => `${Number(lastYear) + 1}`,
    d: () => [1 + random(28), 1 + random(12), year()].join(pick('./-')),
    t: () => pick(suffixes),
    s: () => symbol,
    m: () => word(mistype(random, pick(longFavourites))),
    p: () => padding,
    q: () => mirrored(padding),
    e: () => pick(EMOJI),
    v: () => `${1 + random(30)}:${1 + random(30)}`,
    M: () => writtenDate(random, year),
    K: () => mash(random),
    S: () => pick(WALKS).replace(/.+/, (keys) => keys + shifted(keys)),
  };
  return shape.replace(/./g, (part) => parts[part]?.() ?? part);
}
const decorated = Array.from({ length: DECORATED }, () => fill(pick(SHAPES)));
const nearMisses = Array.from({ length: NEAR_MISSES }, () => fill(pick(NEAR_SHAPES)));

// Speech has few of the names and things that passphrases have, so favourites stand in for some words.
const examples = [...written('sentences').values()].flat().map((line) => line.split(' '));
const sentences = makeSentences(readTrigrams(), examples, SENTENCES).map((words) =>
  words
    .map((word) => (random(FAVOURITE_ONE_IN) ? word : favourites[random(1 + random(FAVOURITES))]))
    .join(' '),
);

const isPlain = (line: string): boolean => /^[ -~]{1,64}$/.test(line);
const groups = [
  [...passwords, ...decorated].filter(isPlain),
  nearMisses,
  sentences.filter(isPlain),
];
process.stdout.write(groups.map((lines) => `${lines.join('\n')}\n`).join('\n'));
