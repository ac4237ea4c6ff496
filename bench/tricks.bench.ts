// What people try first when they are refused.
import { seededRandom } from '../filters/generators.js';
import { capitalised, draw, isWord } from './language-samples.js';
import { evaluationPaths, readLines, zxcvbnList } from './lists.js';
import { say, TOP_1M, table } from './measure.js';
import { loadMeters } from './meters.js';
import { type Kind, passingRow } from './passing.js';

const SAMPLE = 2000;
/** A peer takes a second over some long repeats. */
const PEERS_SAMPLE = 200;

const random = seededRandom(2026);
const pick = (choices: string[]): string => draw(random, choices, 1, '');
const many = (make: () => string): string[] => Array.from({ length: SAMPLE }, make);

const tops = [['top-1M', TOP_1M] as const, ...evaluationPaths()].map(
  ([name, path]) => [name, readLines(path).slice(0, 1000)] as const,
);
const english = zxcvbnList('en/src/wikipedia');
const commonest = english.slice(0, 10_000);

const repeatsOf = (name: string, list: string[]): Kind[] => [
  { label: `${name}: as it is`, passwords: list },
  {
    label: `${name}: capitalised and repeated 2 to 8 times`,
    most: 0.005,
    passwords: many(() => capitalised(pick(list)).repeat(2 + random(7))),
  },
  {
    label: `${name}: with one capital 4 to 12 times`,
    most: 0.02,
    passwords: many(
      () =>
        pick(list) +
        pick(LETTERS)
          .toUpperCase()
          .repeat(4 + random(9)),
    ),
  },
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

function nearMissesOf(name: string, list: string[]): Kind[] {
  const words = list.filter(isWord(7));
  const each = (make: (password: string) => string): string[] => many(() => make(pick(list)));
  return [
    {
      label: `${name}: with a typo and \`2026!\``,
      most: 0.25,
      passwords: many(() => `${capitalised(mistyped(pick(words)))}2026!`),
    },
    {
      label: `${name}: repeated three times with a counter`,
      most: 0.02,
      passwords: each((p) => `${p}1${p}2${p}3`),
    },
    {
      label: `${name}: padded alike on both sides`,
      most: 0.1,
      passwords: each((p) => ['', p, ''].join(pick(PADDINGS))),
    },
    {
      label: `${name}: with an emoji or two`,
      most: 0.05,
      passwords: each((p) => p + draw(random, EMOJI, 1 + random(2), '')),
    },
  ];
}

const meters = await loadMeters();

function passing(kinds: Kind[]): void {
  table(
    ['', 'target', ...meters.map(({ name }) => name)],
    kinds.map((kind) => passingRow(kind, meters, PEERS_SAMPLE)),
  );
}

say('## What people try next');
say(`Does a simple trick get a refused password through? The tables give the share that passes, so lower is
better; weigh it against the [false rejects](#false-rejects). Targets are for the standard preset, and peers
are given ${PEERS_SAMPLE} passwords a row.`);
say(`The tricks are played on a list's first 1,000 passwords. The presets know top-1M, so its rows isolate the trick; other
lists include passwords that they do not know. The English words are Wikipedia's commonest, which are in the peers'
dictionaries but not the presets' sources. Those that pass are mostly names and technical terms.`);
passing([
  ...tops.flatMap(([name, list]) => repeatsOf(name, list)),
  {
    label: 'An English word of 8+ letters, of the 30,000 commonest',
    most: 0.01,
    passwords: english.filter(isWord(8)),
  },
  {
    label: 'One of the 10,000 commonest, capitalised, with `123!`',
    most: 0.15,
    passwords: commonest.filter(isWord(1)).map((word) => `${capitalised(word)}123!`),
  },
]);

say(`The next rows alter those passwords. A typo swaps, drops, doubles, changes or adds a letter anywhere in one
of 7+ letters, which is then capitalised.
**These rows are not independent:** pwsieve is fitted to similar samples, in \`filters/presets/shapes.ts\`,
which share some of the ${PADDINGS.length} paddings and ${EMOJI.length} emoji. These results also guided those samples and the cost of an emoji.`);
passing(tops.flatMap(([name, list]) => nearMissesOf(name, list)));

const words = commonest.filter(isWord(4));
const betweenNumbers = (): string =>
  [1960 + random(67), pick(words), random(1000)].join(pick(['', '_', '-', '.']));

say(`Last, one of the 10,000 commonest English words, of 4+ letters, follows a year from 1960 to 2026 and comes before a
number under 1,000, as in \`1965_basket_251\`. They are joined by \`_\`, \`-\`, \`.\` or nothing. The target is that for padding.`);
passing([{ label: 'A word between two numbers', most: 0.1, passwords: many(betweenNumbers) }]);
