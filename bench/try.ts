// Sets a checker that was just built beside that of a commit: try.ts COMMIT MODULE
//
// Each has its own standard preset: the commit's, and the one in the working tree.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { GENERATORS } from '../filters/generators.js';
import { bind, type Exports } from '../js/checker/binding.js';
import { readRules } from '../js/checker/options.js';
import type { Verdict } from '../js/checker/types.js';
import { generated, limitFor } from './generated.js';
import {
  breachSamples,
  evaluationLists,
  isLong,
  isSoonCracked,
  isUncracked,
  passphraseLists,
  passwordsOf,
  readLines,
} from './lists.js';
import { say, shareOf, sized, spread, TOP_1M, table } from './measure.js';
import { spearman, TIE_RULES } from './spearman.js';

const PRESET = 'filters/presets/standard.pwsf';
const SAMPLE = 10_000;

type Check = (password: string) => Verdict;
type Row = [label: string, measure: (check: Check) => number];
type Bytes = Uint8Array<ArrayBuffer>;

function checkerOf(module: Bytes, preset: Bytes): Check {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(module));
  const rules = readRules({});
  const { judge } = bind(exports as unknown as Exports, rules, [{ name: PRESET, bytes: preset }]);
  return (password) => judge(password, '', '', 0, rules.limits);
}

const [commit = '', module = ''] = process.argv.slice(2);
const committed = (path: string): Bytes => execFileSync('git', ['show', `${commit}:${path}`]);
const before = checkerOf(committed('wasm/checker.wasm'), committed(PRESET));
const after = checkerOf(readFileSync(module), readFileSync(PRESET));

function compare(title: string, digits: number, rows: Row[]): void {
  table(
    [title, commit, 'now', 'change'],
    rows.map(([label, measure]) => {
      const [was, is] = [measure(before), measure(after)];
      const change = (is - was).toLocaleString('en', {
        signDisplay: 'exceptZero',
        maximumFractionDigits: digits,
      });
      return [label, was.toFixed(digits), is.toFixed(digits), change];
    }),
  );
}

const refused = (label: string, passwords: string[]): Row => [
  sized(label, passwords),
  (check) => 100 * shareOf(passwords, (password) => !check(password).ok),
];

function correlation(label: string, passwords: string[], truths: number[]): Row {
  const weights = truths.map(() => 1);
  const estimates = (check: Check): number[] => passwords.map((p) => check(p).guessesLog10);
  return [
    sized(label, passwords),
    (check) => spearman(estimates(check), truths, weights, TIE_RULES.midpoint),
  ];
}

const cracked = breachSamples('cracked');
const ranked = spread(readLines(TOP_1M), SAMPLE);

say('Both builds have the standard preset. LISTS, PHRASES and SAMPLES add rows.');
compare('Catch rate, %', 2, [
  ...[...evaluationLists(), ...passphraseLists()].map(([name, list]) => refused(name, list)),
  ...cracked.map(([site, rows]) =>
    refused(`${site}, cracked within 10^10 guesses`, passwordsOf(rows, isSoonCracked)),
  ),
]);
compare('Correlation', 3, [
  correlation('rank in top-1M, which is a source', ranked, [...ranked.keys()]),
  ...cracked.map(([site, rows]) =>
    correlation(
      `guesses on ${site}, 8+ characters`,
      passwordsOf(rows, isLong),
      rows.filter(isLong).map(({ guesses }) => guesses),
    ),
  ),
]);
compare('False rejects, %', 2, [
  ...GENERATORS.flatMap((generator) => {
    const limit = limitFor(generator);
    if (limit === undefined) return [];
    return [refused(`${generator.name}, limit ${100 * limit}`, [...generated(generator, SAMPLE)])];
  }),
  ...cracked.map(([site, rows]) =>
    refused(`${site}, never cracked`, passwordsOf(rows, isUncracked)),
  ),
]);
