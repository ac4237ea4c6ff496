import { requireOptions, requireType } from '../arguments.js';
import { createImage, type Head, loadImage, saveImage, takeCensus } from './binding.js';
import { Cells, type Key } from './cells.js';
import {
  type BloomOptions,
  type Bytes,
  isBuffer,
  readBytes,
  readFlag,
  readSizing,
  type SharingOptions,
} from './options.js';

/**
 * Bytes, or a string, which is hashed as UTF-8. A filter that the command built folds strings to
 * NFKC in lower case, and bytes must already be folded so.
 */
export type BloomKey = string | Bytes;

/** The fields that must match for a union, each with its name in error messages. */
const LIKENESS: readonly (readonly [keyof Head, string])[] = [
  ['cellBits', 'kind'],
  ['folding', 'folding'],
  ['capacity', 'capacity'],
  ['fpr', 'fpr'],
  ['blocked', 'layout'],
  ['cells', 'size'],
  ['probes', 'probes'],
];

function readKey(key: BloomKey): Key {
  return typeof key === 'string' ? key : readBytes(key, 'key', 'a string or bytes');
}

function create(cellBits: number, options: BloomOptions): Cells {
  const plan = { ...readSizing(options), cellBits, folding: 0 };
  return new Cells(createImage(plan, readFlag(options.shared, 'shared')));
}

function open(cellBits: number, image: Uint8Array): Cells {
  const cells = new Cells(image);
  if (cells.head.cellBits === cellBits) return cells;
  const name = cellBits === 1 ? 'CountingBloomFilter' : 'BloomFilter';
  throw new Error(`filter is of another kind: open it as a ${name}`);
}

function load(bytes: Bytes, options: SharingOptions | undefined): Uint8Array {
  const file = readBytes(bytes, 'bytes', 'a Uint8Array or an ArrayBuffer');
  requireOptions(options, ['shared']);
  return loadImage(file, readFlag(options?.shared, 'shared'));
}

function borrow(buffer: SharedArrayBuffer): Uint8Array {
  requireType(isBuffer(buffer, 'SharedArrayBuffer'), 'buffer', 'a SharedArrayBuffer');
  return new Uint8Array(buffer);
}

/** What `BloomFilter` and `CountingBloomFilter` have in common. */
abstract class Filter {
  protected readonly cells: Cells;

  protected constructor(cells: Cells) {
    if (!(cells instanceof Cells)) throw new TypeError('use create, fromBytes or fromShared');
    this.cells = cells;
  }

  /** The number of distinct keys that the filter was sized for. */
  get capacity(): number {
    return this.cells.head.capacity;
  }

  /** The false-positive rate that was asked for at capacity. */
  get fpr(): number {
    return this.cells.head.fpr;
  }

  /** Adds the key, and returns whether it was absent. */
  add(key: BloomKey): boolean {
    return this.cells.add(readKey(key));
  }

  /** `false` means that the key was never added; `true` means that it probably was. */
  has(key: BloomKey): boolean {
    return this.cells.has(readKey(key));
  }

  /** Adds the keys of a filter made with the same options to this one, and returns this one. */
  union(other: this): this {
    requireType(other instanceof Filter, 'other', 'a Bloom filter');
    for (const [field, name] of LIKENESS) {
      if (this.cells.head[field] !== other.cells.head[field]) {
        throw new RangeError(`cannot make a union of filters that differ in ${name}`);
      }
    }
    this.cells.merge(other.cells);
    return this;
  }

  /** Reads the whole filter to estimate its number of distinct keys: `Infinity` if it is full. */
  estimateCount(): number {
    return takeCensus(this.cells.image).count;
  }

  /** The current chance that `has` finds a key that was never added. Reads the whole filter. */
  falsePositiveRate(): number {
    return takeCensus(this.cells.image).rate;
  }

  /** Returns the filter as a `.pwsf` file, for `fromBytes`. */
  toBytes(): Uint8Array<ArrayBuffer> {
    return saveImage(this.cells.image);
  }

  /**
   * Returns a shared filter's memory. Post it to a worker, which passes it to `fromShared`. No
   * `add` is lost, and `toBytes` has every one that finished before it began. But two workers that
   * add one key at once may both be told that it was absent.
   */
  share(): SharedArrayBuffer {
    if (!this.cells.shared) throw new TypeError('filter was not made with { shared: true }');
    return this.cells.image.buffer as SharedArrayBuffer;
  }
}

/** A Bloom filter. Keys can be added, but not deleted. */
export class BloomFilter extends Filter {
  /** Creates an empty filter. */
  static create(options: BloomOptions): BloomFilter {
    return new BloomFilter(create(1, options));
  }

  /** Opens a copy of a `.pwsf` file. Throws if the file is damaged. */
  static fromBytes(bytes: Bytes, options?: SharingOptions): BloomFilter {
    return new BloomFilter(open(1, load(bytes, options)));
  }

  /** Opens the buffer from another filter's `share`. Each then sees the other's changes. */
  static fromShared(buffer: SharedArrayBuffer): BloomFilter {
    return new BloomFilter(open(1, borrow(buffer)));
  }
}

/** A Bloom filter that can also delete keys, and takes four times the space. */
export class CountingBloomFilter extends Filter {
  /** Creates an empty filter. */
  static create(options: BloomOptions): CountingBloomFilter {
    return new CountingBloomFilter(create(4, options));
  }

  /** Opens a copy of a `.pwsf` file. Throws if the file is damaged. */
  static fromBytes(bytes: Bytes, options?: SharingOptions): CountingBloomFilter {
    return new CountingBloomFilter(open(4, load(bytes, options)));
  }

  /** Opens the buffer from another filter's `share`. Each then sees the other's changes. */
  static fromShared(buffer: SharedArrayBuffer): CountingBloomFilter {
    return new CountingBloomFilter(open(4, borrow(buffer)));
  }

  /**
   * Undoes one `add`. Returns false, and changes nothing, if the key is absent. Deleting a false
   * positive can make other keys absent, so delete only what was added.
   */
  delete(key: BloomKey): boolean {
    return this.cells.delete(readKey(key));
  }
}
