// Merges the sources into the one ranking that select.c reads, and prints it.
//
// A line is "WEIGHT PLACE LONG_PLACE KEY". PLACE is the key's best place in any list of passwords,
// whole or cut down to those of 8 characters or more. LONG_PLACE is that among those of 15 or more.
import { fold } from '../../js/fold.js';
import { readPasswordLists, readSources } from './sources.js';

const UNPLACED = 1e9;
const LONGEST_KEY = 255;

/** Password frequency falls about as rank^-0.75. Square roots, unlike powers, are exact anywhere. */
function frequency(rank: number): number {
  const root = Math.sqrt(rank + 50);
  return 1 / (root * Math.sqrt(root));
}

const weights = new Map<string, number>();
for (const { entries, ranked, weight } of readSources()) {
  const keys = [...new Set(entries.map(fold))];
  keys.forEach((key, index) => {
    weights.set(key, (weights.get(key) ?? 0) + weight * frequency(ranked ? index : keys.length));
  });
}

const lists = Object.values(readPasswordLists());

function bestPlaces(minLengths: readonly number[]): (key: string) => number {
  const best = new Map<string, number>();
  for (const minLength of minLengths) {
    for (const list of lists) {
      const keys = new Set(list.filter((password) => [...password].length >= minLength).map(fold));
      let place = 0;
      for (const key of keys) best.set(key, Math.min(++place, best.get(key) ?? UNPLACED));
    }
  }
  return (key) => best.get(key) ?? UNPLACED;
}

const place = bestPlaces([0, 8]);
const longPlace = bestPlaces([15]);

const lines = [...weights]
  .filter(([key]) => Buffer.byteLength(key) <= LONGEST_KEY)
  .sort((a, b) => b[1] - a[1])
  .map(([key, weight]) => `${Math.round(weight * 1e9)} ${place(key)} ${longPlace(key)} ${key}\n`);
process.stdout.write(lines.join(''));
