// `pwsieve build` as a whole command: against pwqfilter, and on a list of rockyou's size.
import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  closeSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { figure, race, say, TOP_1M, table } from './measure.js';

const CLI = 'dist/node/cli.js';
const LOAD = 0.98;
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
most twice the time of passwdqc's \`pwqfilter\`, filled to 98%.`);
  table(
    ['command', 'ms', 'time vs `pwqfilter`', 'file, kB'],
    Object.entries(commands).map(([name, run]) => {
      const { size } = statSync(run());
      const time = times[name as keyof typeof commands];
      const ratio = time / times['`pwqfilter --create`'];
      return [name, figure(time), ratio.toFixed(2), figure(size / 1e3)];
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

  say('Does a RockYou-sized list build in under 1 GB? This one is top-1M with 14 endings.');
  table(
    ['lines', 'list, MB', 'entries', 'seconds', 'peak memory, MB'],
    [
      [
        report.lines,
        statSync(list).size / 1e6,
        report.entries,
        seconds,
        (kibibytes * 1024) / 1e6,
      ].map(figure),
    ],
  );
}

say('## Building from a list');
try {
  raceOnTop1M();
  measureLongList();
} finally {
  rmSync(folder, { recursive: true });
}
