import { execFileSync } from 'node:child_process';
import { load } from 'pwsieve';
import zxcvbn from 'zxcvbn';
import { GENERATORS, seededRandom } from '../filters/generators.js';
import { djangoList } from './lists.js';
import { figure, median, race, say, table } from './measure.js';
import { loadZxcvbnTs } from './peers.js';

const checker = await load();
const zxcvbnTs = await loadZxcvbnTs();
const random = seededRandom(1);

const human = djangoList()
  .filter((_, index) => index % 16 === 0)
  .slice(0, 500);
const generated = human.map((_, i) => GENERATORS[i % GENERATORS.length]?.generate(random) ?? '');

/** Microseconds a check. The quick contender goes round more often, to run as long as the others. */
function row(
  name: string,
  passwords: readonly string[],
  withTs: boolean,
  rounds: number,
): string[] {
  const laps = 50;
  const times = race(
    {
      ours: () => {
        for (let lap = 0; lap < laps; lap++) for (const p of passwords) checker.check(p);
      },
      zxcvbn: () => passwords.map((password) => zxcvbn(password)),
      ts: () => withTs && passwords.map(zxcvbnTs),
    },
    rounds,
  );
  const micros = (ms: number): string => `${figure((1000 * ms) / passwords.length)} µs`;
  const ours = times.ours / laps;
  const ts = withTs ? micros(times.ts) : '';
  return [name, micros(ours), micros(times.zxcvbn), ts, `${figure(times.zxcvbn / ours)}×`];
}

say('## Speed of a check');
say(`\`check\` with the standard preset, on ${human.length} passwords from Django's list and as many
from the generators above, in turn. Medians of interleaved rounds.`);
table(
  ['passwords', 'pwsieve', 'zxcvbn', 'zxcvbn-ts', 'rate against zxcvbn'],
  [
    row('both', [...human, ...generated], true, 3),
    row('human', human, false, 5),
    row('generated', generated, false, 5),
  ],
);

const draw = (alphabet: string): string =>
  Array.from({ length: 1024 }, () => alphabet[random(alphabet.length)]).join('');
const worst = {
  'one letter': 'a'.repeat(1024),
  'a repeated word': 'password'.repeat(128),
  'l33t symbols': draw('4@83!1|0$57+'),
  'random letters and digits': draw('abcdefghijklmnopqrstuvwxyz0123456789'),
};
say(
  'The longest input allowed by default, 1,024 characters. zxcvbn is left out: it can take minutes.',
);
table(
  ['text', 'one check'],
  Object.entries(worst).map(([name, text]) => [
    name,
    `${figure(1000 * race({ check: () => checker.check(text) }, 31).check)} µs`,
  ]),
);

const starts = { pwsieve: [] as number[][], zxcvbn: [] as number[][] };
for (let round = 0; round < 15; round++) {
  for (const [name, runs] of Object.entries(starts)) {
    const flags = ['--expose-gc', 'build/bench/first-verdict.js', name];
    runs.push(JSON.parse(execFileSync(process.execPath, flags, { encoding: 'utf8' })));
  }
}
const [ours, theirs] = Object.values(starts).map((runs) => ({
  time: median(runs.map(([time = 0]) => time)),
  memory: median(runs.map(([, memory = 0]) => memory)) / 1e6,
}));
say(`Import to first verdict, in a new process whose module loader is warm, and the memory that
stays in use: the JavaScript heap, buffers and WebAssembly memory. Medians of 15 processes.`);
if (ours && theirs) {
  table(
    ['', 'pwsieve', 'zxcvbn', 'ratio'],
    [
      [
        'time',
        `${figure(ours.time)} ms`,
        `${figure(theirs.time)} ms`,
        `${figure(theirs.time / ours.time)}×`,
      ],
      [
        'memory',
        `${figure(ours.memory)} MB`,
        `${figure(theirs.memory)} MB`,
        `${figure(theirs.memory / ours.memory)}×`,
      ],
    ],
  );
}
