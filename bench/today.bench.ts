// Whether anything on the presets' lists passes, and what they make of this decade's passwords.
import { GENERATORS } from '../filters/generators.js';
import { generated, PEERS_SAMPLE } from './generated.js';
import { count, percent, say, shareOf, spread, table } from './measure.js';
import { loadMeters, type Meter } from './meters.js';
import { KINDS, listed } from './today-samples.js';

const GENERATED = 20_000;
const BESIDE = ['8 letters and digits', '10 letters and digits', '3 diceware words, spaces'];

const meters = await loadMeters();
const presets = meters.filter(({ ours }) => ours);
const namesOf = (some: Meter[]): string[] => some.map(({ name }) => name);

const shares = (passwords: string[], refused: boolean): string[] =>
  meters.map(({ ours, read }) =>
    percent(
      shareOf(
        ours ? passwords : spread(passwords, PEERS_SAMPLE),
        (password) => read(password).refused === refused,
      ),
    ),
  );

const { top10k, top100k, rockyou, words, possessives } = listed();
const LISTS = {
  'The top 10,000 of top-1M': top10k,
  'Its top 100,000': top100k,
  RockYou: rockyou,
  "The words and names of Debian's `wamerican`": words,
  "Its possessives, such as `aardvark's`, which no preset promises": possessives,
};

say("## Listed passwords, and today's");
say(`How many entries of the presets' own sources pass? Each is tried as listed, in lower case and capitalised. The small
preset promises the first row, and the others the first four.`);
table(
  ['', ...namesOf(presets)],
  Object.entries(LISTS).map(([label, passwords]) => [
    `${label} (${count(passwords.length)})`,
    ...presets.map(({ read }) => count(passwords.filter((p) => !read(p).refused).length)),
  ]),
);

say(`What share of the passwords that people choose now passes? Targets are for the standard preset, and peers are given
${count(PEERS_SAMPLE)} passwords a row. The words of work, teams and people are [model-written](../bench/today.txt), apart from the presets'
own lists. **These rows are not independent:** both lists have the same well-known names, the dictionary and the cities are
sources, and these results guided the costs of years and of such words.`);
table(
  ['', 'target', ...namesOf(meters)],
  [
    ...KINDS.map(({ label, most, passwords }) => [
      `${label} (${count(passwords.length)})`,
      most === undefined ? '' : percent(most),
      ...shares(passwords, false),
    ]),
    ...GENERATORS.filter(({ name }) => BESIDE.includes(name)).map((generator) => [
      `Wrongly refused: ${generator.name} (${count(GENERATED)})`,
      '',
      ...shares([...generated(generator, GENERATED)], true),
    ]),
  ],
);
