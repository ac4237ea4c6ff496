// Password files of the Bloom kind: what `build --kind bloom`, `add` and `info` do with their bytes.
import { Cells, type Key } from '../../js/bloom/cells.js';
import {
  createImage,
  loadImage,
  readHead,
  saveImage,
  start,
  takeCensus,
} from '../../js/bloom/kernel.js';
import { readSizing } from '../../js/bloom/options.js';

/** A Bloom filter has one rate for every string, so it must be low enough for generated ones. */
export const DEFAULT_BLOOM_FPR = 1e-6;

const NFKC_LOWER = 1;

export interface BloomDescription {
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

function describe(file: Uint8Array): BloomDescription {
  const { fill, count, rate } = takeCensus(file);
  const { cellBits, folding, entries, capacity, fpr } = readHead(file);
  return {
    kind: cellBits === 1 ? 'bloom' : 'counting-bloom',
    folded: folding === NFKC_LOWER,
    entries,
    capacity,
    pastCapacity: entries > capacity,
    fpr,
    currentFpr: rate,
    fill,
    estimatedCount: Math.round(count),
  };
}

/** The keys are distinct, and folded if they are bytes. Each is done with before the next is asked for. */
export async function buildBloom(
  keys: Iterable<Key>,
  options: { capacity: number; fpr?: number | undefined },
): Promise<Uint8Array> {
  const sizing = readSizing({ capacity: options.capacity, fpr: options.fpr ?? DEFAULT_BLOOM_FPR });
  await start();
  const cells = new Cells(createImage({ ...sizing, cellBits: 1, folding: NFKC_LOWER }, false));
  let entries = 0;
  for (const key of keys) {
    cells.add(key);
    entries++;
  }
  return saveImage(cells.image, entries);
}

/**
 * A new file with these passwords too, and how many of them it lacked. Strings are folded if the
 * file is; bytes are taken as they are.
 */
export async function addToBloom(
  file: Uint8Array,
  keys: Iterable<Key>,
): Promise<BloomDescription & { bytes: Uint8Array; added: number }> {
  await start();
  const cells = new Cells(loadImage(file, false));
  let added = 0;
  for (const key of keys) if (cells.add(key)) added++;

  // A new key that was a false positive goes uncounted, and past capacity there are many.
  let entries = cells.head.entries + added;
  if (added > 0 && entries > cells.head.capacity) {
    entries = Math.max(entries, takeCensus(cells.image).entries);
  }
  const bytes = saveImage(cells.image, entries);
  return { ...describe(bytes), bytes, added };
}

/** Checks the whole file first. */
export async function describeBloom(file: Uint8Array): Promise<BloomDescription> {
  await start();
  return describe(loadImage(file, false));
}
