// How well each meter agrees with real crackers and with popularity, and what it makes of long
// passwords and of phrases.
import { GENERATORS } from '../filters/generators.js';
import { curve } from './curve.js';
import { generated, PEERS_SAMPLE } from './generated.js';
import {
  breachSamples,
  evaluationLists,
  isLong,
  isSoonCracked,
  isUncracked,
  lengthOf,
  passphraseLists,
  passwordsOf,
  type Sampled,
} from './lists.js';
import { percent, say, shareOf, sized, table } from './measure.js';
import { loadMeters, type Meter } from './meters.js';
import { plotCurves, show } from './plot.js';
import { isNoneOf, readSources } from './sources.js';
import { spearman, TIE_RULES } from './spearman.js';

/** Passwords, for a rate to be worth a plot or a row of its own. */
const FEWEST = 100;

const TUNED = `**Expect lower figures on another breach: pwsieve was partly tuned on 000webhost, and the peers were
not.** \`make fit\` never sees it, but the scale of \`guessesLog10\` is calibrated on it. These results also guided:

- the constants in \`core/estimate/costs/choices.h\` for the pass mark, the mix of sites' policies, unseen habits, phrases and
  a listed password's capitals;
- which entries a preset keeps, with a cracked sample of RockYou as a second guide;
- the shapes of the generated training samples, in \`filters/presets/shapes.ts\`;
- how far the neural network lowers an estimate, and the mix that it is trained on.

Between builds, chance alone moves the first correlation by about 0.005 and the third by 0.001.`;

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
    sized(label, rows),
    ...meters.map(({ read }) => {
      const strengths = rows.map(({ password }) => read(password).guessesLog10);
      return rules.map((rule) => spearman(strengths, truths, weights, rule).toFixed(3)).join(', ');
    }),
  ];
}

function refusals(label: string, passwords: string[]): string[] {
  return [
    sized(label, passwords),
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
  const total = ({ read }: Meter): number =>
    rows.reduce(
      (sum, row) => sum + Math.abs(read(row.password).guessesLog10 - Math.log10(row.guesses)),
      0,
    );
  return [sized(label, rows), ...meters.map((meter) => (total(meter) / rows.length).toFixed(2))];
}

const users = (row: Sampled): number => row.users;
const guesses = (row: Sampled): number => row.guesses;

function againstCrackers(rows: Sampled[]): string[][] {
  const long = rows.filter(isLong);
  return [
    correlation('correlation with guesses, weighted', rows, guesses, users),
    correlation('the same at 8+ characters, unweighted', long, guesses),
    ...refusalsAndNew(
      'refused: 8+ characters, cracked within 10^10 guesses',
      passwordsOf(rows, isSoonCracked),
    ),
    refusals('refused: 8+ characters, never cracked', passwordsOf(rows, isUncracked)),
    meanError(
      'mean error in powers of ten: 8+ characters, cracked',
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
    sites.set(site, [
      correlation('correlation with popularity, weighted', rows, (row) => -row.users, users),
    ]);
  }
  for (const [site, rows] of cracked) {
    sites.set(site, [...(sites.get(site) ?? []), ...againstCrackers(rows)]);
  }
  if (sites.size === 0) return;
  say('## Against real crackers');
  say('Does the estimate agree with how soon real crackers find a password?');
  say(TUNED);
  say(`The correlations (Spearman's) compare \`guessesLog10\` with a password's popularity, or with the guesses that
the best of several crackers needed. Uncracked passwords tie for last. Rows weighted by users give two values,
following the vignette and then the code (1.9.8) of R's wCorr, which differ. The error is that of
\`guessesLog10\`, or of a peer's \`guesses\`.`);
  for (const [site, rows] of sites) table([site, ...names], rows);
  for (const [site, rows] of cracked) plotAgainstCrackers(site, rows);
}

function reportLongPasswords(): void {
  say('## Long passwords and phrases');
  say(`How many long passwords are refused? Many real passphrases are strong, so no meter should refuse them all.
The diceware rows are false rejects.`);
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
