// Whether anything on the presets' lists passes, and what they make of this decade's passwords.
import { BESIDE_CATCH, generated, PEERS_SAMPLE } from './generated.js';
import { atMost, count, percent, say, sized, table } from './measure.js';
import { loadMeters } from './meters.js';
import { passingRow, passRate } from './passing.js';
import { listed, todaysKinds } from './today-samples.js';

const GENERATED = 20_000;

const meters = await loadMeters();
const presets = meters.filter(({ ours }) => ours);

const { top10k, top100k, rockyou, words, possessives } = listed();
const LISTS = {
  'The top 10,000 of top-1M': top10k,
  'Its top 100,000': top100k,
  RockYou: rockyou,
  "The words and names of Debian's `wamerican`": words,
  "Its possessives, such as `aardvark's`": possessives,
};

say("## Listed passwords, and today's");
say(`How many entries of the presets' own sources pass? Each is tried as listed, in lower case and capitalised. The target
is none: in the first row for the small preset, and in every row for the others. No preset promises the last row.`);
table(
  ['', ...presets.map(({ name }) => name)],
  Object.entries(LISTS).map(([label, passwords]) => [
    sized(label, passwords),
    ...presets.map(({ name, read }) => {
      const most = name !== 'small' || passwords === top10k ? 0 : undefined;
      return atMost(most, passwords.filter((p) => !read(p).refused).length, count);
    }),
  ]),
);

say(`What share of the passwords that people choose now passes? Targets are for the standard preset, and peers are given
${count(PEERS_SAMPLE)} passwords a row. The words of work, teams and people are model-written, in \`bench/today.txt\`, apart from the presets'
own lists. **These rows are not independent:** both lists have the same well-known names, the dictionary and the cities are
sources, and these results guided the costs of years and of such words.`);
table(
  ['', 'target', ...meters.map(({ name }) => name)],
  [
    ...todaysKinds().map((kind) => passingRow(kind, meters, PEERS_SAMPLE)),
    ...BESIDE_CATCH.map((generator) => {
      const passwords = [...generated(generator, GENERATED)];
      return [
        sized(`Wrongly refused: ${generator.name}`, passwords),
        '',
        ...meters.map((meter) => percent(1 - passRate(meter, passwords, PEERS_SAMPLE))),
      ];
    }),
  ],
);
