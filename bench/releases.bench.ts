// Today's code against that of earlier releases: its speed, and what it makes of their presets.
import type { Checker, LoadOptions } from 'pwsieve';
import { build } from 'pwsieve/build';
import { BESIDE_CATCH, generated } from './generated.js';
import { evaluationLists, readLines } from './lists.js';
import {
  atLeast,
  count,
  finePercent,
  multiple,
  say,
  shareOf,
  sized,
  TOP_1M,
  table,
} from './measure.js';
import { nanoseconds } from './races.js';
import { pathIn, RELEASES } from './releases.js';
import { checkSamples, hasSamples } from './speed-samples.js';

const LAPS = 100;
const GENERATED = 20_000;

async function loadFrom(
  commit: string | undefined,
  entry: string,
  options?: LoadOptions,
): Promise<Checker> {
  const { load }: typeof import('pwsieve') = await import(pathIn(commit, `dist/node/${entry}.js`));
  return load(options);
}

async function reportSpeed(): Promise<void> {
  const filters = [(await build(TOP_1M)).bytes];
  const builds: Pick<Checker, 'check' | 'has'>[] = [];
  for (const commit of [undefined, ...RELEASES]) {
    const { check } = await loadFrom(commit, 'standard');
    const { has } = await loadFrom(commit, 'core', { filters });
    builds.push({ check, has });
  }

  const samples = checkSamples();
  const { listed, unlisted } = hasSamples(readLines(TOP_1M));
  const rows = [
    ['`check`, human', 'check', samples.human, LAPS],
    ['`check`, generated', 'check', samples.generated, LAPS],
    ['`has`, unlisted', 'has', unlisted, LAPS / 10],
    ['`has`, listed', 'has', listed, LAPS / 10],
  ] as const;
  say(`How fast are \`check\` and \`has\` on Node, beside those of earlier releases? Commit 1ebd837 is a yardstick for
\`has\` only, as its \`check\` did far less.`);
  table(
    ['', ...RELEASES.map((commit) => `speed vs ${commit}`)],
    rows.map(([label, call, passwords, laps]) => {
      const [ours = 0, ...theirs] = nanoseconds(
        passwords,
        builds.map((calls) => [calls[call], laps]),
      );
      return [label, ...theirs.map((time) => multiple(time / ours))];
    }),
  );
}

async function reportPresets(): Promise<void> {
  const weak = evaluationLists();
  const strong = BESIDE_CATCH.map((generator) => [...generated(generator, GENERATED)]);
  const refusedBy = ({ check }: Checker, passwords: string[]): number =>
    shareOf(passwords, (password) => !check(password).ok);
  const caught = (checker: Checker): number[] => weak.map(([, list]) => refusedBy(checker, list));
  const wronged = (checker: Checker): string[] =>
    strong.map((list) => finePercent(refusedBy(checker, list)));

  const rows: string[][] = [];
  for (const commit of RELEASES) {
    const filters = [pathIn(commit, 'filters/presets/standard.pwsf')];
    const before = await loadFrom(commit, 'core', { filters });
    const after = await loadFrom(undefined, 'core', { filters });
    const targets = caught(before);
    const rates = caught(after).map((share, i) => atLeast(targets[i] ?? 0, share, finePercent));
    rows.push(
      [`${commit}, its own code`, ...targets.map(finePercent), ...wronged(before)],
      [`${commit}, today's code`, ...rates, ...wronged(after)],
    );
  }
  say(`Does the file of an earlier release's standard preset catch as much under today's code, whose costs are fitted to
today's preset? The target is what it caught under its own. The last ${strong.length} columns are false rejects among ${count(GENERATED)} passwords.`);
  table(
    [
      'preset',
      ...weak.map(([name, list]) => sized(name, list)),
      ...BESIDE_CATCH.map(({ name }) => name),
    ],
    rows,
  );
}

if (RELEASES.length > 0) {
  say('## Earlier releases');
  await reportSpeed();
  await reportPresets();
}
