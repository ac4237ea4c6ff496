// The size and error rates of filters built from the top-1M list.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { build } from 'pwsieve/build';
import { load } from 'pwsieve/core';
import { fold } from '../js/fold.js';
import { evaluationLists, readLines } from './lists.js';
import { say, TOP_1M, table } from './measure.js';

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
    bytes.length.toLocaleString('en'),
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
say(`Built from the top million of Mark Burnett's list, which folds to ${entries.size.toLocaleString('en')}
entries. Sizes are of the whole file. The human passwords are the ${human.length.toLocaleString('en')} in the
evaluation lists that it lacks.`);
table(
  [
    'filter',
    'bytes',
    'bits an entry',
    'over log2(1/rate)',
    'lines missed',
    'human passwords wrongly listed',
  ],
  sizes,
);
say(`False positives of \`has\` on 20 million strings of random letters and digits. The rate is the mean
of 2^-width. Counting confirms it wherever there is enough to count.`);
table(['filter', 'length', 'rate', 'hits expected', 'hits counted'], errors);
