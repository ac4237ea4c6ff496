// `pwsieve build` as a whole command: against pwqfilter and earlier releases, and on a long list.
import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  closeSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { atMost, figure, multiple, race, say, TOP_1M, table } from './measure.js';
import { pathIn, RELEASES } from './releases.js';

const CLI = 'dist/node/cli.js';
const LOAD = 0.98;
const MOST_VS_PWQFILTER = 2;
const MOST_MEGABYTES = 1000;
/** The release that the targets for reading a list are set against. */
const BASELINE = '1ebd837';
/** Each line of the top-1M list, with each of these after it, makes 14 million. */
const SUFFIXES = ['', ...'!@#._-*+=%&?~'];

const folder = mkdtempSync(join(tmpdir(), 'pwsieve-bench-'));
const output = join(folder, 'filter');
const lines = readFileSync(TOP_1M, 'utf8').trimEnd().split('\n');

/** This and `pwqfilter` give the file that they wrote. */
function pwsieve(...flags: string[]): string {
  execFileSync(process.execPath, [CLI, 'build', TOP_1M, '-o', output, ...flags]);
  return output;
}

function pwqfilter(): string {
  const file = join(folder, 'pwqfilter');
  const list = openSync(TOP_1M, 'r');
  const capacity = Math.ceil(lines.length / LOAD);
  execFileSync('pwqfilter', [`--create=${capacity}`, '-o', file], {
    stdio: [list, 'ignore', 'ignore'],
  });
  closeSync(list);
  return file;
}

function raceOnTop1M(): void {
  const commands = {
    '`pwsieve build`': () => pwsieve(),
    '`pwsieve build --fpr 2^-32`': () => pwsieve('--fpr', '2^-32'),
    '`pwqfilter --create`': pwqfilter,
  };
  const times = race(commands);
  say(`How long does building top-1M take, start-up included? Times are medians of seven runs. The target is at
most ${multiple(MOST_VS_PWQFILTER)} the time of passwdqc's \`pwqfilter\`, filled to 98%.`);
  table(
    ['command', 'ms', 'time vs `pwqfilter`', 'file, kB'],
    Object.entries(commands).map(([name, run]) => {
      const { size } = statSync(run());
      const time = times[name as keyof typeof commands];
      const ratio = time / times['`pwqfilter --create`'];
      return [name, figure(time), atMost(MOST_VS_PWQFILTER, ratio, multiple), figure(size / 1e3)];
    }),
  );
}

function raceReleases(): void {
  const counted = join(folder, 'counted');
  const withCounts = lines.map((line, i) => `${Math.ceil(lines.length / (i + 1))} ${line}\n`);
  writeFileSync(counted, withCounts.join(''));
  const lists = [
    { name: 'plain', most: 1, args: [TOP_1M] },
    { name: 'counted', most: 1.5, args: [counted, '--format', 'counts'] },
  ];

  say(`How long does the command take beside those of earlier releases? The counted list is top-1M with a falling count
and a space before each password. Times are medians of 15 runs, and the target is a multiple of the time of ${BASELINE}.`);
  table(
    ['list', 'target', 'ms', ...RELEASES.map((commit) => `time vs ${commit}`)],
    lists.map(({ name, most, args }) => {
      const runs = [undefined, ...RELEASES].map((commit, i) => {
        const command = [pathIn(commit, CLI), 'build', ...args, '-o', `${output}-${i}`];
        return [i, () => execFileSync(process.execPath, command)] as const;
      });
      const [ours = 0, ...theirs] = Object.values(race(Object.fromEntries(runs), 15));
      const ratios = theirs.map((time, i) =>
        atMost(RELEASES[i]?.startsWith(BASELINE) ? most : undefined, ours / time, multiple),
      );
      return [name, multiple(most), figure(ours), ...ratios];
    }),
  );
}

function measureLongList(): void {
  const list = join(folder, 'list');
  for (const suffix of SUFFIXES) appendFileSync(list, `${lines.join(`${suffix}\n`)}${suffix}\n`);
  const usage = join(folder, 'usage');
  const command = [process.execPath, CLI, 'build', list, '-o', output, '--json'];
  const report = JSON.parse(
    execFileSync('time', ['-f', '%e %M', '-o', usage, ...command], { encoding: 'utf8' }),
  );
  const [seconds = 0, kibibytes = 0] = readFileSync(usage, 'utf8').split(' ').map(Number);

  say(
    `Does a RockYou-sized list build in under ${figure(MOST_MEGABYTES)} MB? This one is top-1M with ${SUFFIXES.length} endings.`,
  );
  table(
    ['lines', 'list, MB', 'entries', 'seconds', 'peak memory, MB'],
    [
      [
        ...[report.lines, statSync(list).size / 1e6, report.entries, seconds].map(figure),
        atMost(MOST_MEGABYTES, (kibibytes * 1024) / 1e6, figure),
      ],
    ],
  );
}

say('## Building from a list');
try {
  raceOnTop1M();
  if (RELEASES.length > 0) raceReleases();
  measureLongList();
} finally {
  rmSync(folder, { recursive: true });
}
