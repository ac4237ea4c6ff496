// `check` and `has` against their peers, on Node and in Chromium.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { build } from 'pwsieve/build';
import { launchers } from '../tests/support/browsers.js';
import { readLines } from './lists.js';
import { atLeast, count, figure, multiple, say, TOP_1M, table } from './measure.js';
import { raceCheck, raceHas, type Times } from './races.js';
import { checkSamples, HAS_KEYS, hasSamples } from './speed-samples.js';

/** The target for `check`, as a multiple of zxcvbn's speed. */
const LEAST_SPEED = 100;

const races = { raceCheck, raceHas };
const browser = await launchers.Chromium();
const page = await browser.newPage();
const bundle = buildSync({
  entryPoints: ['bench/races.ts'],
  bundle: true,
  globalName: 'races',
  write: false,
});
await page.addScriptTag({ content: bundle.outputFiles[0]?.text ?? '' });

/** Runs a race in both places, on strings that are flat, as typed ones are. */
async function inBoth<Name extends 'raceCheck' | 'raceHas'>(
  name: Name,
  samples: string[],
  ...args: Parameters<(typeof races)[Name]>
): Promise<[label: string, times: Times][]> {
  const json = JSON.stringify(args);
  const results = {
    Node: (await Reflect.apply(races[name], null, JSON.parse(json))) as Times[],
    Chromium: (await page.evaluate(
      `races.${name}(...JSON.parse(${JSON.stringify(json)}))`,
    )) as Times[],
  };
  return Object.entries(results).flatMap(([place, rows]) =>
    rows.map((times, i): [string, Times] => [`${samples[i]}, ${place}`, times]),
  );
}

const ratio = ([ours = 0, peer = 0]: Times): string => multiple(peer / ours);

async function reportCheck(): Promise<void> {
  const { human, generated } = checkSamples();
  const rows = await inBoth(
    'raceCheck',
    ['both', 'human', 'generated'],
    [[...human, ...generated], human, generated],
  );
  say(`How many microseconds does a \`check\` take? The standard preset checks ${human.length} passwords from across Django's
list, and as many generated ones. Times are medians of five rounds. The target is ${multiple(LEAST_SPEED)} zxcvbn's speed.`);
  const micros = (time: number): string => figure(time / 1000);
  table(
    ['passwords', 'pwsieve', 'zxcvbn', 'zxcvbn-ts', 'speed vs zxcvbn', 'speed vs zxcvbn-ts'],
    rows.map(([label, [check = 0, , , zxcvbn = 0, zxcvbnTs = 0]]) => [
      label,
      ...[check, zxcvbn, zxcvbnTs].map(micros),
      atLeast(LEAST_SPEED, zxcvbn / check, multiple),
      multiple(zxcvbnTs / check),
    ]),
  );
  say(`The same rounds time \`explain\` and \`pwsieve/zxcvbn\`, which in a page runs JavaScript instead of
WebAssembly.`);
  table(
    [
      'passwords',
      ...['`explain`', '`pwsieve/zxcvbn`'].flatMap((call) => [
        call,
        `${call} vs zxcvbn`,
        `${call} vs zxcvbn-ts`,
      ]),
    ],
    rows.map(([label, [, explain = 0, dropIn = 0, ...peers]]) => [
      label,
      ...[explain, dropIn].flatMap((time) => [
        micros(time),
        ...peers.map((peer) => multiple(peer / time)),
      ]),
    ]),
  );
}

async function reportHas(): Promise<void> {
  const list = readLines(TOP_1M);
  const { bytes } = await build(TOP_1M);
  const { listed, unlisted } = hasSamples(list);
  const filter = Buffer.from(bytes).toString('base64');
  const rows = await inBoth('raceHas', ['unlisted', 'listed'], filter, list, [unlisted, listed]);
  say(`How many nanoseconds does \`has\` take? Both pwsieve and npm's \`bloomfilter\` (at 1e-6) hold top-1M. The keys are
${count(HAS_KEYS)} random entries, with a letter added for the unlisted rows.`);
  table(
    ['keys', 'pwsieve', 'bloomfilter', 'speed vs bloomfilter'],
    rows.map(([label, times]) => [label, ...times.map(figure), ratio(times)]),
  );

  const files = {
    default: bytes,
    '`--fpr 2^-16`': (await build(TOP_1M, { fpr: 2 ** -16 })).bytes,
  };
  say('How many nanoseconds does an unlisted key take in C, compared with only hashing it?');
  table(
    ['filter', 'XXH3 alone', 'lookup', 'ratio'],
    Object.entries(files).map(([name, file]) => {
      writeFileSync('build/bench/floor.pwsf', file);
      const input = unlisted.join('\n').toLowerCase();
      const output = execFileSync('build/bench/query_floor', ['build/bench/floor.pwsf'], { input });
      const times: Times = JSON.parse(output.toString());
      return [name, ...times.map(figure), ratio(times)];
    }),
  );
}

say('## Speed');
await reportCheck();
await reportHas();
await browser.close();
