// How well each meter agrees with real crackers and with popularity, and what it makes of long
// passwords and of phrases.
import { GENERATORS } from '../filters/cli/generators.js';
import { curve } from './curve.js';
import { generated, PEERS_SAMPLE } from './generated.js';
import {
  breachSamples,
  evaluationLists,
  lengthOf,
  passphraseLists,
  type Sampled,
} from './lists.js';
import { count, percent, say, shareOf, table } from './measure.js';
import { loadMeters, type Meter } from './meters.js';
import { plotCurves, show } from './plot.js';
import { isNoneOf, readSources } from './sources.js';
import { spearman, TIE_RULES } from './spearman.js';

/** Passwords, for a rate to be worth a plot or a row of its own. */
const FEWEST = 100;

const TUNED = `**000webhost is not a fully independent judge.** \`make fit\` learns the costs from the presets'
sources, and never sees it. But the table behind \`attack\` is fitted to it, and most of the other
[choices](../core/costs/choices.h) were made with these figures in view: the mix of policies, the doubt, the
favour for phrases, the cost of a listed password's capitals and how far a network lowers a near estimate.
So were the rule that picks the network's weight, the shapes of the [generated samples](../filters/presets/samples.ts), and the share of the network's
training in which a word is given another password's ending. Builds that differ only by chance differ by about 0.005 in
the first correlation and 0.001 in the third. Nothing of the peers was tuned. Expect lower figures
on another breach.`;

const meters = await loadMeters();
const names = meters.map(({ name }) => name);
const isNew = isNoneOf(readSources());
const [popular, cracked] = [breachSamples('popular'), breachSamples('cracked')];

function correlation(
  label: string,
  rows: Sampled[],
  truth: (row: Sampled) => number,
  weight?: (row: Sampled) => number,
): string[] {
  const rules = weight ? Object.values(TIE_RULES) : [TIE_RULES.midpoint];
  const [truths, weights] = [rows.map(truth), rows.map(weight ?? (() => 1))];
  return [
    `${label} (${count(rows.length)})`,
    ...meters.map(({ read }) => {
      const strengths = rows.map(({ password }) => read(password).guessesLog10);
      return rules.map((rule) => spearman(strengths, truths, weights, rule).toFixed(3)).join(', ');
    }),
  ];
}

function refusals(label: string, passwords: string[]): string[] {
  return [
    `${label} (${count(passwords.length)})`,
    ...meters.map(({ ours, read }) => {
      const refused = percent(shareOf(passwords, (password) => read(password).refused));
      if (ours) return refused;
      return `${refused}, ${percent(shareOf(passwords, (password) => read(password).score < 4))}`;
    }),
  ];
}

const refusalsAndNew = (label: string, passwords: string[]): string[][] => [
  refusals(label, passwords),
  refusals('the same, in no source', passwords.filter(isNew)),
];

function meanError(label: string, rows: Sampled[]): string[] {
  const total = ({ attack }: Meter): number =>
    rows.reduce((sum, row) => sum + Math.abs(attack(row.password) - Math.log10(row.guesses)), 0);
  return [
    `${label} (${count(rows.length)})`,
    ...meters.map((meter) => (total(meter) / rows.length).toFixed(2)),
  ];
}

const users = (row: Sampled): number => row.users;
const guesses = (row: Sampled): number => row.guesses;
const isLong = (row: Sampled): boolean => lengthOf(row.password) >= 8;
const isSoonCracked = (row: Sampled): boolean => row.guesses <= 1e10;
const isUncracked = (row: Sampled): boolean => !Number.isFinite(row.guesses);

const passwordsOf = (rows: Sampled[], holds: (row: Sampled) => boolean): string[] =>
  rows.filter((row) => isLong(row) && holds(row)).map(({ password }) => password);

function againstCrackers(rows: Sampled[]): string[][] {
  const long = rows.filter(isLong);
  return [
    correlation('cracked sample, weighted', rows, guesses, users),
    correlation('the same at 8+ characters, unweighted', long, guesses),
    ...refusalsAndNew(
      'refused, of 8+ cracked within 10^10 guesses',
      passwordsOf(rows, isSoonCracked),
    ),
    refusals('refused, of 8+ never cracked', passwordsOf(rows, isUncracked)),
    meanError(
      'mean error in orders of magnitude, of 8+ cracked',
      long.filter((row) => !isUncracked(row)),
    ),
  ];
}

function plotAgainstCrackers(site: string, rows: Sampled[]): void {
  const [weak, strong] = [passwordsOf(rows, isSoonCracked), passwordsOf(rows, isUncracked)];
  if (strong.length < FEWEST) return;
  const svg = plotCurves(
    `Passwords of 8+ cracked within 10¹⁰ guesses that are refused, as the threshold moves: ${site}`,
    'Passwords of 8+ never cracked that are refused',
    meters.map((meter) => curve(meter, weak, strong)),
  );
  show(`cracked-${site}`, 'Cracked passwords refused against uncracked ones', svg);
}

function reportBreaches(): void {
  const sites = new Map<string, string[][]>();
  for (const [site, rows] of popular) {
    sites.set(site, [correlation('popular passwords, weighted', rows, (row) => -row.users, users)]);
  }
  for (const [site, rows] of cracked) {
    sites.set(site, [...(sites.get(site) ?? []), ...againstCrackers(rows)]);
  }
  if (sites.size === 0) return;
  say('## Against real crackers');
  say(TUNED);
  say(`Correlations are Spearman's, of \`guessesLog10\` with a password's popularity or with the guess at
which the best of several crackers found it. Uncracked passwords tie for last. Weights are numbers of
users. R's wCorr ranks weighted values in two ways, so both are given: by the formula in its
vignette, and then as the code of 1.9.8 does. The error is that of
\`explain().attack\`, and of a peer's \`guesses\`. A peer's two rates are at \`score < 3\` and \`score < 4\`.`);
  for (const [site, rows] of sites) table([site, ...names], rows);
  for (const [site, rows] of cracked) plotAgainstCrackers(site, rows);
}

function reportLongPasswords(): void {
  say('## Long passwords and phrases');
  say(`The share that is refused; by a peer, at \`score < 3\` and \`score < 4\`. Many of the passphrases that
people choose are not guessable, so no meter should refuse them all. The last rows are false rejects.`);
  const long = evaluationLists().map(([name, list]): [string, string[]] => [
    `${name}, 15+ characters`,
    list.filter((password) => lengthOf(password) >= 15),
  ]);
  const weak = [...long.filter(([, list]) => list.length >= FEWEST), ...passphraseLists()];
  const dice = GENERATORS.filter(({ name }) => name.endsWith('words, spaces'));
  table(
    ['', ...names],
    [
      ...weak.flatMap(([name, list]) => refusalsAndNew(name, list)),
      ...dice.map((kind) => refusals(kind.name, [...generated(kind, PEERS_SAMPLE)])),
    ],
  );
}

reportBreaches();
reportLongPasswords();
