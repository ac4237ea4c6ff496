// SHA-1 filters against passwdqc's pwqfilter. HASHES=1000000000 adds a build of that size.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { load } from 'pwsieve/core';
import { remoteFilter } from 'pwsieve/remote';
import { figure, median, race, say, table } from './measure.js';

const SMALL = 10_000_000;
const LARGE = [100_000_000, Number(process.env.HASHES ?? 0)].filter(Boolean);
const ROUNDS = 3;
const GENERATE = 'build/bench/generate_hashes';
const PLANTED = Array.from({ length: 500 }, (_, i) => `planted-${i}`);

const folder = mkdtempSync('build/hashes-');
process.on('exit', () => rmSync(folder, { recursive: true }));
const list = join(folder, 'list.txt');
const usage = join(folder, 'usage');
const TIME = `/usr/bin/time -f '%e %M' -o ${usage}`;

interface Run {
  output: string;
  seconds: number;
  megabytes: number;
}

function shell(command: string): string {
  return execFileSync('bash', ['-o', 'pipefail', '-c', command], { stdio: 'pipe' }).toString();
}

function timed(command: string, output: string): Run {
  shell(command);
  const [seconds, kibibytes] = readFileSync(usage, 'utf8').split(' ');
  return { output, seconds: Number(seconds), megabytes: (1024 * Number(kibibytes)) / 1e6 };
}

/** From the list, or from what `feeder` writes. */
function pwsieve(count: number, feeder?: string): Run {
  const output = join(folder, `${count}.pwsf`);
  const build = `${TIME} node dist/node/cli.js build --format sha1 --fpr 1e-9 -o ${output}`;
  return timed(feeder ? `${feeder} | ${build} -` : `${build} ${list}`, output);
}

function pwqfilter(): Run {
  const output = join(folder, 'list.pwq');
  const capacity = Math.ceil(SMALL / 0.98);
  return timed(`${TIME} pwqfilter --create=${capacity} --pre-hashed -o ${output} <${list}`, output);
}

function typical(runs: Run[]): Run {
  const seconds = median(runs.map((run) => run.seconds));
  return { ...(runs[0] as Run), seconds, megabytes: Math.max(...runs.map((r) => r.megabytes)) };
}

function buildRow(name: string, count: number, { output, seconds, megabytes }: Run): string[] {
  const { size } = statSync(output);
  const missed = output.endsWith('.pwsf') ? shell(`${GENERATE} ${count} ${output}`).trim() : '';
  const figures = [count, seconds, (1e9 * seconds) / count, megabytes, size / 1e6].map(figure);
  return [name, ...figures, ((8 * size) / count).toFixed(2), missed];
}

async function lookupRow(count: number): Promise<(string | number)[]> {
  const path = join(folder, `${count}.pwsf`);
  const replies: number[] = [];
  const server = createServer((request, response) => {
    const [start = 0, end = 0] = request.headers.range?.match(/\d+/g)?.map(Number) ?? [];
    replies.push(end + 1 - start);
    createReadStream(path, { start, end }).pipe(response.writeHead(206));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const lookup = remoteFilter(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const lookups: number[][] = [];
  for (const password of PLANTED) {
    if (!(await lookup(password, {}))) throw new Error('a planted password was missed');
    lookups.push(replies.splice(0));
  }
  server.close();

  const [first = [], ...later] = lookups;
  const { has } = await load({ filters: [path] });
  const { local } = race({ local: () => PLANTED.map(has) });
  const { shards, prefixBits } = JSON.parse(shell(`node dist/node/cli.js info ${path} --json`));
  return [
    figure(count),
    first.length,
    Math.max(...later.map((sizes) => sizes.length)),
    figure(Math.max(...lookups.flat()) / 1000),
    prefixBits,
    figure(count / shards),
    figure((1000 * local) / PLANTED.length),
  ];
}

shell(`${GENERATE} ${SMALL} >${list}`);
const rounds = Array.from({ length: ROUNDS }, () => [pwqfilter(), pwsieve(SMALL)] as const);
const peer = typical(rounds.map(([run]) => run));
const own = typical(rounds.map(([, run]) => run));

say('## Breached hashes');
say(`What does building a SHA-1 filter cost? Generated \`HASH:COUNT\` lines are built with \`--format sha1 --fpr 1e-9\`
on ${availableParallelism()} cores, which the generator shares when piping. pwqfilter uses one thread, and fills to 98%. The first
two rows are medians of ${ROUNDS} runs. Every hash is then looked up to count misses.`);
table(
  ['Builder', 'Hashes', 'Seconds', 'ns a hash', 'Peak MB', 'File MB', 'Bits a hash', 'Missed'],
  [
    buildRow('pwqfilter, file', SMALL, peer),
    buildRow('pwsieve, file', SMALL, own),
    buildRow('pwsieve, pipe in reverse order', SMALL, pwsieve(SMALL, `tac ${list}`)),
    ...[SMALL, ...LARGE].map((count) =>
      buildRow('pwsieve, pipe', count, pwsieve(count, `${GENERATE} ${count}`)),
    ),
  ],
);
say(`From the same file, pwsieve builds ${figure(peer.seconds / own.seconds)} times as fast.`);

say(`What does a lookup cost? Each filter answers ${PLANTED.length} lookups through \`remoteFilter\` over loopback and through \`has\` on
the file in the page cache. Each reads one shard, and the first also reads the file's header.`);
const lookupRows = [];
for (const count of [SMALL, ...LARGE]) lookupRows.push(await lookupRow(count));
table(
  [
    'Hashes',
    'Requests, first lookup',
    'Requests, later',
    'Largest reply, kB',
    'Hash bits revealed',
    'Hashes a shard',
    'From disk, µs',
  ],
  lookupRows,
);
