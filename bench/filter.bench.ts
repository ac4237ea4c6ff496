// The size and error rates of filters built from the top-1M list, and what the presets hold.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { build } from 'pwsieve/build';
import { load } from 'pwsieve/core';
import { fold } from '../js/fold.js';
import { evaluationLists, readLines } from './lists.js';
import { count, say, TOP_1M, table } from './measure.js';
import { PRESETS } from './meters.js';

const FILE = 'build/bench/rates.pwsf';
const lines = readLines(TOP_1M);
const entries = new Set(lines.map(fold));
const human = [...new Set(evaluationLists().flatMap(([, list]) => list.map(fold)))].filter(
  (key) => !entries.has(key),
);

/** The rate on random letters and digits: computed from their widths, and counted. */
function rates(length: number, samples: number): [computed: number, counted: number] {
  return JSON.parse(
    execFileSync('build/bench/false_rates', [FILE, `${length}`, `${samples}`]).toString(),
  );
}

function presetRow(name: string): string[] {
  const info = ['dist/node/cli.js', 'info', `filters/presets/${name}.pwsf`, '--json'];
  const parts: { kind: string; entries?: number; widths?: number[] }[] = JSON.parse(
    execFileSync(process.execPath, info, { encoding: 'utf8' }),
  ).parts;
  const held = ['ribbon', 'word-list', 'lexicon'].map(
    (wanted) => parts.find(({ kind }) => kind === wanted)?.entries ?? 0,
  );
  const narrowest = Math.min(...parts.flatMap(({ widths = [] }) => widths));
  return [name, ...held.map(count), `1 in ${count(2 ** narrowest)}`];
}

const rate = (value: number): string => value.toExponential(2);
const sizes: string[][] = [];
const errors: string[][] = [];
for (const width of [undefined, 8, 16]) {
  const name = width ? `\`--fpr 2^-${width}\`` : 'default';
  const { bytes } = await build(TOP_1M, { fpr: width && 2 ** -width });
  const { has } = await load({ filters: [bytes] });
  const bits = (8 * bytes.length) / entries.size;
  sizes.push([
    name,
    count(bytes.length),
    bits.toFixed(3),
    width ? `${(100 * (bits / width - 1)).toFixed(2)}%` : '',
    `${lines.filter((line) => !has(line)).length}`,
    `${human.filter(has).length}`,
  ]);
  writeFileSync(FILE, bytes);
  for (const length of width ? [12] : [8, 9, 10, 12, 15]) {
    const [computed, counted] = rates(length, 2e7);
    errors.push([name, `${length}`, rate(computed), (computed * 2e7).toFixed(1), `${counted}`]);
  }
}

say('## Ribbon filters');
say(`How large and how accurate is a filter from \`pwsieve build\`? These hold top-1M, which has ${count(entries.size)}
entries after case folding. Sizes are of whole files. The human passwords are the ${count(human.length)} in the test lists
that top-1M lacks.`);
table(
  [
    'filter',
    'bytes',
    'bits an entry',
    'excess over log2(1/rate)',
    'lines missed',
    'human passwords wrongly listed',
  ],
  sizes,
);
say(`How often does \`has\` match random letters and digits? The rate is computed from the fingerprint widths of
20 million such strings, and checked by counting their hits.`);
table(['filter', 'length', 'rate', 'hits expected', 'hits counted'], errors);
say(`How many entries does each preset store? It leaves out what its patterns refuse anyway, and finds typos only in
its lexicon. The last column is the rate at which the most human-looking passwords are called \`common\` by chance.`);
table(
  ['preset', 'passwords', 'words', 'lexicon', 'false positives'],
  Object.keys(PRESETS).map(presetRow),
);
