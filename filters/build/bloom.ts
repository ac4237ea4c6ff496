// Builds, extends and describes Bloom filters of passwords.
import { type FileHandle, readFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import {
  createImage,
  loadImage,
  readHead,
  saveImage,
  start,
  takeCensus,
} from '../../js/bloom/binding.js';
import { Cells } from '../../js/bloom/cells.js';
import { readSizing } from '../../js/bloom/options.js';
import { replaceFile } from '../files/replace.js';
import { type FilterSize, filterSize } from '../files/size.js';
import type { Entries } from '../lists/entries.js';

/** A Bloom filter has one rate for every string, so it must be low enough for generated ones. */
const DEFAULT_FPR = 1e-6;

const NFKC_LOWER = 1;

/** A pause lets an `add` keep its lock alive, and notice Ctrl-C. */
const KEYS_BETWEEN_PAUSES = 10_000;

export interface BloomInfo extends FilterSize {
  kind: 'bloom' | 'counting-bloom';
  /** False in a file from `pwsieve/bloom`, which matches keys exactly. */
  folded: boolean;
  /** Distinct keys: counted in a file that was built here, estimated in others. */
  entries: number;
  capacity: number;
  pastCapacity: boolean;
  /** The false-positive rate that was asked for at capacity. */
  fpr: number;
  /** The false-positive rate now. */
  currentFpr: number;
  /** The share of cells in use, 0 to 1. */
  fill: number;
  /** By linear counting; `Infinity` when the fill is 1. */
  estimatedCount: number;
}

function describe(file: Uint8Array): BloomInfo {
  const { fill, count, rate } = takeCensus(file);
  const { cellBits, folding, entries, capacity, fpr } = readHead(file);
  return {
    kind: cellBits === 1 ? 'bloom' : 'counting-bloom',
    folded: folding === NFKC_LOWER,
    ...filterSize(entries, file.length),
    capacity,
    pastCapacity: entries > capacity,
    fpr,
    currentFpr: rate,
    fill,
    estimatedCount: Math.round(count),
  };
}

/** Checks the whole file first. */
export async function describeBloom(file: Uint8Array): Promise<BloomInfo> {
  await start();
  return describe(loadImage(file, false));
}

/** The entries are folded. */
export async function buildBloom(
  { count, keys }: Entries,
  fpr = DEFAULT_FPR,
  capacity = count,
): Promise<{ file: Uint8Array; info: BloomInfo }> {
  if (capacity < count) throw new RangeError(`--capacity is less than the ${count} entries`);
  const plan = { ...readSizing({ capacity, fpr }), cellBits: 1, folding: NFKC_LOWER };
  await start();
  const cells = new Cells(createImage(plan, false));
  for (const key of keys()) cells.add(key);
  const file = saveImage(cells.image, count);
  return { file, info: describe(file) };
}

/** The entries are exact, as the file says whether to fold them. */
export async function addToBloom(
  path: string,
  { keys }: Entries,
): Promise<BloomInfo & { added: number }> {
  async function write(draft: FileHandle) {
    const cells = new Cells(loadImage(await readFile(path), false));
    let added = 0;
    let tried = 0;
    for (const key of keys()) {
      if (cells.add(key.toString())) added++;
      if (++tried % KEYS_BETWEEN_PAUSES === 0) await setImmediate();
    }

    // A new key that was a false positive goes uncounted, and past capacity there are many.
    let entries = cells.head.entries + added;
    if (added > 0 && entries > cells.head.capacity) {
      entries = Math.max(entries, takeCensus(cells.image).entries);
    }
    const file = saveImage(cells.image, entries);
    await draft.writeFile(file);
    return { ...describe(file), added };
  }
  await start();
  return replaceFile(path, write, { readsOld: true });
}
