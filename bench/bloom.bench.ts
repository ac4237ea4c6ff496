import { execFileSync } from 'node:child_process';
import { BloomFilter as Peer } from 'bloomfilter';
import { type BloomFilter as Filter, loadBloom } from 'pwsieve/bloom';
import { figure, finePercent, median, race, say, table } from './measure.js';

const { BloomFilter } = await loadBloom();
const MILLION = 1e6;
const RATES = [1e-2, 1e-6];

const native = <Result>(mode: string, ...numbers: number[]): Result =>
  JSON.parse(
    execFileSync('build/bench/bloom', [mode, ...numbers.map(String)], { encoding: 'utf8' }),
  );

const versus = (ours: number, peer: number): string =>
  `${figure(ours)} (${(peer / ours).toFixed(2)}×)`;

function rateRow(capacity: number, fpr: number, blocked: boolean): string[] {
  const filters = Math.ceil(2e5 / capacity);
  const queries = fpr < 1e-4 ? 5e7 : 1e7;
  const cells = [0, 1].flatMap((random) => {
    const args = [capacity, fpr, +blocked, random, filters, queries / filters];
    const { hits, reported } = native<{ hits: number; reported: number }>('rate', ...args);
    const deviations = (hits - reported * queries) / Math.sqrt(reported * queries);
    return [
      reported.toExponential(2),
      `${(hits / queries).toExponential(2)} (${deviations.toFixed(1)}σ)`,
    ];
  });
  return [figure(capacity) + (blocked ? ', blocked' : ''), fpr.toExponential(), ...cells];
}

function rates(): void {
  say('### False-positive rate');
  say(`Does a full filter meet its rate? Filters are filled in C and queried with other keys: sequential (\`K0\`, \`K1\`…)
or eight random bytes. Rows with few keys are the mean of many filters. σ is the distance from the filters' own reported
rate, in standard deviations of the sampling error.`);
  table(
    ['Keys', 'Asked for', 'Sequential: reported', 'counted', 'Random: reported', 'counted'],
    [1e-2, 1e-4, 1e-6].flatMap((fpr) => [
      ...[20, 1000, 1e5, 1e7].map((capacity) => rateRow(capacity, fpr, false)),
      rateRow(MILLION, fpr, true),
    ]),
  );
}

function sizes(): void {
  say('### Size');
  say(`How many bits does each of a million keys take in the file? Brackets give the excess over the
formula, -ln(rate) / (ln 2)².`);
  table(
    ['Rate', 'Formula', 'Default', 'Blocked'],
    [1e-2, 1e-3, 1e-4, 1e-5, 1e-6].map((fpr) => {
      const ideal = -Math.log(fpr) / Math.LN2 ** 2;
      const cells = [false, true].map((blocked) => {
        const bits =
          (8 * BloomFilter.create({ capacity: MILLION, fpr, blocked }).toBytes().length) / MILLION;
        return `${bits.toFixed(2)} (+${finePercent(bits / ideal - 1)})`;
      });
      return [fpr.toExponential(), ideal.toFixed(2), ...cells];
    }),
  );
}

function worstEstimate(capacity: number, fpr: number, blocked: boolean): string {
  const filter = BloomFilter.create({ capacity, fpr, blocked });
  let worst = 0;
  for (let count = 1; count <= capacity; count++) {
    filter.add(`K${count}`);
    if (count % 10_000 === 0) worst = Math.max(worst, Math.abs(filter.estimateCount() / count - 1));
  }
  return finePercent(worst);
}

function estimates(): void {
  say('### `estimateCount`');
  say('How far off is the count? The table gives the worst error at any multiple of 10,000 keys.');
  table(
    ['Capacity', 'Rate', 'Default', 'Blocked'],
    [1e4, 1e5, MILLION].flatMap((capacity) =>
      RATES.map((fpr) => [
        figure(capacity),
        fpr.toExponential(),
        ...[false, true].map((blocked) => worstEstimate(capacity, fpr, blocked)),
      ]),
    ),
  );
}

function raceInNode(members: string[], strangers: string[], fpr: number): string[] {
  let ours: Filter;
  let peer: Peer;
  const oursCount = (keys: string[]) => keys.reduce((sum, key) => sum + +ours.has(key), 0);
  const peerCount = (keys: string[]) => keys.reduce((sum, key) => sum + +peer.test(key), 0);
  const times = race(
    {
      add() {
        ours = BloomFilter.create({ capacity: MILLION, fpr });
        for (const key of members) ours.add(key);
      },
      peerAdd() {
        peer = Peer.withTargetError(MILLION, fpr);
        for (const key of members) peer.add(key);
      },
      hit: () => oursCount(members),
      peerHit: () => peerCount(members),
      miss: () => oursCount(strangers),
      peerMiss: () => peerCount(strangers),
    },
    5,
  );
  return [
    versus(times.add, times.peerAdd),
    versus(times.hit, times.peerHit),
    versus(times.miss, times.peerMiss),
  ];
}

function speedInNode(): void {
  say('### Speed in JavaScript');
  say(`How many nanoseconds does a call take at a million keys? Brackets give the speed relative to npm's
\`bloomfilter\`.`);
  const rows = ['K#', 'user.#@mail.example.org'].flatMap((pattern) => {
    // By way of bytes, which makes flat strings, as a parser would.
    const key = (i: number): string => Buffer.from(pattern.replace('#', `${i}`)).toString();
    const members = Array.from({ length: MILLION }, (_, i) => key(i));
    const strangers = Array.from({ length: MILLION }, (_, i) => key(MILLION + i));
    return RATES.map((fpr) => [
      `\`${key(123_456)}\``,
      fpr.toExponential(),
      ...raceInNode(members, strangers, fpr),
    ]);
  });
  table(['Keys like', 'Rate', '`add`', '`has`, present', '`has`, absent'], rows);
}

function speedInC(): void {
  say('### Speed in C');
  say(`How many nanoseconds does a shared-library call take? Brackets give the speed relative to libbloom, whose add,
like \`add_exclusive\`, is not thread-safe. The largest filter outgrows the caches, but holds only three million
keys, too few to time absent ones fairly.`);
  const runs = [...RATES.map((fpr) => [MILLION, fpr, MILLION, 7]), [1e8, 1e-2, 3e6, 3]];
  const rows = (runs as [number, number, number, number][]).flatMap((run) => {
    const [capacity, fpr, keys] = run;
    const rounds = native<number[][]>('speed', ...run);
    const time = (column: number): number => median(rounds.map((round) => round[column] as number));
    return Object.entries({ default: 3, blocked: 7 }).map(([layout, first]) => [
      `${figure(capacity)}, ${layout}`,
      fpr.toExponential(),
      versus(time(first + 3), time(0)),
      versus(time(first), time(0)),
      versus(time(first + 1), time(1)),
      keys < capacity ? '' : versus(time(first + 2), time(2)),
    ]);
  });
  table(
    ['Capacity', 'Rate', '`add_exclusive`', '`add`, atomic', '`has`, present', '`has`, absent'],
    rows,
  );
}

say('## Bloom filters');
rates();
sizes();
estimates();
speedInNode();
speedInC();
