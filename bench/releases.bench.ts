// `check` and `has` against those of the commits in the variable RELEASES.
import { resolve } from 'node:path';
import type { Checker } from 'pwsieve';
import { build } from 'pwsieve/build';
import { readLines, variable } from './lists.js';
import { figure, say, TOP_1M, table } from './measure.js';
import { nanoseconds } from './races.js';
import { checkSamples, hasSamples } from './speed-samples.js';

const LAPS = 100;

const releases = variable('RELEASES');
const folders = ['.', ...releases.map((commit) => `build/bench/releases/${commit}`)];

async function report(): Promise<void> {
  const filters = [(await build(TOP_1M)).bytes];
  const builds: Pick<Checker, 'check' | 'has'>[] = [];
  for (const folder of folders) {
    const loadFrom = async (entry: string): Promise<typeof import('pwsieve').load> =>
      (await import(resolve(folder, `dist/node/${entry}.js`))).load;
    const { check } = await (await loadFrom('standard'))();
    const { has } = await (await loadFrom('core'))({ filters });
    builds.push({ check, has });
  }

  const { human, generated } = checkSamples();
  const { listed, unlisted } = hasSamples(readLines(TOP_1M));
  const rows = [
    ['`check`, human', 'check', human, LAPS],
    ['`check`, generated', 'check', generated, LAPS],
    ['`has`, unlisted', 'has', unlisted, LAPS / 10],
    ['`has`, listed', 'has', listed, LAPS / 10],
  ] as const;
  say('How fast are the same calls on Node, beside those of earlier releases?');
  table(
    ['', ...releases.map((commit) => `speed vs ${commit}`)],
    rows.map(([label, call, passwords, laps]) => {
      const [ours = 0, ...theirs] = nanoseconds(
        passwords,
        builds.map((calls) => [calls[call], laps]),
      );
      return [label, ...theirs.map((time) => `${figure(time / ours)}×`)];
    }),
  );
}

if (releases.length > 0) await report();
