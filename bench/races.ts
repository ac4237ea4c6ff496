// pwsieve against its peers, as code that runs unchanged on Node and in a page.
import { BloomFilter } from 'bloomfilter';
import { load } from 'pwsieve';
import { load as loadCore } from 'pwsieve/core';
import dropIn from 'pwsieve/zxcvbn';
import zxcvbn from 'zxcvbn';
import { race } from './measure.js';
import { loadZxcvbnTs } from './peers.js';

/** Nanoseconds a call, ours first. */
export type Times = number[];

type Judge = (password: string) => unknown;

/** Each contender gets a loop of its own, or the engine would compile one call site for them all. */
function loop(judge: Judge, passwords: string[], laps: number): () => void {
  const body = `for (let lap = 0; lap < laps; lap++) for (const p of passwords) judge(p); // ${Math.random()}`;
  return new Function('judge', 'passwords', 'laps', body).bind(null, judge, passwords, laps);
}

/** Quick contenders go round more laps, so that all run long enough to time. */
export function nanoseconds(passwords: string[], contenders: [Judge, laps: number][]): Times {
  // Fresh strings, side by side in memory, or fetching them would take longer than a filter does.
  const copies = passwords.map((text) => new TextDecoder().decode(new TextEncoder().encode(text)));
  const runs = contenders.map(([judge, laps], i) => [i, loop(judge, copies, laps)] as const);
  const times = race(Object.fromEntries(runs), 5);
  return contenders.map(
    ([, laps], i) => (1e6 * (times[i] ?? Number.NaN)) / laps / passwords.length,
  );
}

/** `check`, `explain` and `pwsieve/zxcvbn`, against zxcvbn and zxcvbn-ts. */
export async function raceCheck(samples: string[][]): Promise<Times[]> {
  const { check, explain } = await load();
  const zxcvbnTs = await loadZxcvbnTs();
  return samples.map((passwords) =>
    nanoseconds(passwords, [
      [check, 50],
      [explain, 10],
      [dropIn, 5],
      [zxcvbn, 1],
      [zxcvbnTs, 1],
    ]),
  );
}

/** Against npm `bloomfilter` holding the same list at 1e-6. */
export async function raceHas(
  filter: string,
  list: string[],
  samples: string[][],
): Promise<Times[]> {
  const { has } = await loadCore({ filters: [`data:;base64,${filter}`] });
  const bloom = BloomFilter.withTargetError(list.length, 1e-6);
  for (const entry of list) bloom.add(entry);
  return samples.map((passwords) =>
    nanoseconds(passwords, [
      [has, 5],
      [bloom.test.bind(bloom), 5],
    ]),
  );
}
