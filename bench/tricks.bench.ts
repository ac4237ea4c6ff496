// What people try first when they are refused.
import { seededRandom } from '../filters/generators.js';
import { capitalised, draw, isWord } from './language-samples.js';
import { evaluationPaths, readJson, readLines } from './lists.js';
import { count, percent, say, shareOf, spread, TOP_1M, table } from './measure.js';
import { loadMeters } from './meters.js';

const SAMPLE = 2000;
/** A peer takes a second over some long repeats. */
const PEERS_SAMPLE = 200;

const random = seededRandom(2026);
const pick = (choices: string[]): string => draw(random, choices, 1, '');
const many = (make: () => string): string[] => Array.from({ length: SAMPLE }, make);

const topOf = (path: string): string[] => readLines(path).slice(0, 1000);
const top = topOf(TOP_1M);
const tops = evaluationPaths().map(([name, path]) => [name, topOf(path)] as const);
const english = readJson<string[]>('node_modules/@zxcvbn-ts/language-en/src/wikipedia.json');

type Row = [label: string, most: number | undefined, passwords: string[]];

const tricksOn = (name: string, list: string[]): Row[] => [
  [`A top password of ${name}`, undefined, list],
  [
    'the same, capitalised and repeated 2 to 8 times',
    0.005,
    many(() => capitalised(pick(list)).repeat(2 + random(7))),
  ],
  [
    'the same, plus one capital 4 to 12 times',
    0.02,
    many(() => pick(list) + pick([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']).repeat(4 + random(9))),
  ],
];

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const PADDINGS = '! !! !!! ** *** ## $$$ __ ... ~~ == ^^ ?? %% +++ 1 00 123 xX #1'.split(' ');
const EMOJI = '😀 😂 😘 🥰 😭 ❤️ 💙 👍 👍🏽 🔥 🎉 🐶 🐱 🦄 🍕 ⚽ 🚀 🌹 ☀️ 🇧🇷'.split(' ');

/** At any place, two letters are swapped, or one is dropped, doubled, changed or added. */
function mistyped(word: string): string {
  const letters = [...word];
  const at = random(word.length);
  const slips = [
    () => letters.splice(at, 2, ...letters.slice(at, at + 2).reverse()),
    () => letters.splice(at, 1),
    () => letters.splice(at, 0, word.charAt(at)),
    () => letters.splice(at, 1, pick(LETTERS)),
    () => letters.splice(at, 0, pick(LETTERS)),
  ];
  slips[random(slips.length)]?.();
  return letters.join('') === word ? mistyped(word) : letters.join('');
}

function nearMissesOf(name: string, list: string[]): Row[] {
  const words = list.filter(isWord(7));
  const each = (make: (password: string) => string): string[] => many(() => make(pick(list)));
  return [
    [
      `${name}: 7+ letters, capitalised, with a typo and \`2026!\``,
      0.25,
      many(() => `${capitalised(mistyped(pick(words)))}2026!`),
    ],
    ['repeated three times with a counter', 0.02, each((p) => `${p}1${p}2${p}3`)],
    ['padded alike on both sides', 0.1, each((p) => ['', p, ''].join(pick(PADDINGS)))],
    ['with an emoji or two', 0.05, each((p) => p + draw(random, EMOJI, 1 + random(2), ''))],
  ];
}

const TRICKS: Row[] = [
  ...tricksOn('top-1M', top),
  ...tops.flatMap(([name, list]) => tricksOn(name, list)),
  ['An English word of 8+ letters, of the 30,000 commonest', 0.01, english.filter(isWord(8))],
  [
    'One of the 10,000 commonest, capitalised, with `123!`',
    0.15,
    english
      .slice(0, 10_000)
      .filter(isWord(1))
      .map((word) => `${capitalised(word)}123!`),
  ],
];

const lead = ([label, most, passwords]: Row): string[] => [
  `${label} (${count(passwords.length)})`,
  most === undefined ? '' : percent(most),
];

const meters = await loadMeters();

function passing(rows: Row[]): void {
  table(
    ['', 'target', ...meters.map(({ name }) => name)],
    rows.map((row) => [
      ...lead(row),
      ...meters.map(({ ours, read }) =>
        percent(shareOf(ours ? row[2] : spread(row[2], PEERS_SAMPLE), (p) => !read(p).refused)),
      ),
    ]),
  );
}

say('## What people try next');
say(`Does a simple trick get a refused password through? Two tables give the share that passes, so lower is
better; weigh it against the [false rejects](#false-rejects). Targets are for the standard preset, and peers
are given ${PEERS_SAMPLE} passwords a row.`);
say(`A top password is one of a list's first 1,000. The presets know top-1M, so its rows isolate the trick; other
lists include passwords that they do not know. The English words are Wikipedia's commonest, which are in the peers'
dictionaries but not the presets' sources. Those that pass are mostly names and technical terms.`);
passing(TRICKS);

say(`The next rows alter a top password. A typo swaps, drops, doubles, changes or adds a letter anywhere.
**These rows are not independent:** pwsieve is fitted to [similar samples](../filters/presets/shapes.ts),
which share some of the ${PADDINGS.length} paddings and ${EMOJI.length} emoji. These results also guided those samples and the cost of an emoji.`);
passing([['top-1M', top] as const, ...tops].flatMap(([name, list]) => nearMissesOf(name, list)));
