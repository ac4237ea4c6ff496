// Checks what callers pass. An error names the argument and never shows its value.
import { requireOptions, requireType } from '../arguments.js';

export interface SharingOptions {
  /** Keeps the filter in a `SharedArrayBuffer`, so that workers can share it. Default false. */
  shared?: boolean;
}

export interface BloomOptions extends SharingOptions {
  /** The number of distinct keys to expect. Adding more raises the false-positive rate. */
  capacity: number;
  /**
   * The false-positive rate at capacity, such as 0.01. A key takes about -ln(fpr) / ln(2)^2 bits.
   */
  fpr: number;
  /** Makes the filter larger, but faster once it outgrows the processor's caches. Default false. */
  blocked?: boolean;
}

export function readFlag(value: boolean | undefined, name: string): boolean {
  requireType(value === undefined || typeof value === 'boolean', name, 'a boolean');
  return value ?? false;
}

/** The ranges are those of `pws_bloom_options`. */
export function readSizing(options: BloomOptions): Record<'capacity' | 'fpr' | 'blocked', number> {
  requireType(typeof options === 'object' && options !== null, 'options', 'an object');
  requireOptions(options, ['capacity', 'fpr', 'blocked', 'shared']);
  const { capacity, fpr } = options;
  requireType(typeof capacity === 'number', 'capacity', 'a number');
  requireType(typeof fpr === 'number', 'fpr', 'a number');
  if (!(Number.isInteger(capacity) && capacity >= 1 && capacity <= 2 ** 40)) {
    throw new RangeError('capacity must be an integer from 1 to 2^40');
  }
  if (!(fpr > 0 && fpr < 1)) throw new RangeError('fpr must be above 0 and below 1');
  if (fpr < capacity / 2 ** 60) {
    throw new RangeError('fpr must be at least capacity / 2^60, as keys are hashed to 64 bits');
  }
  return { capacity, fpr, blocked: +readFlag(options.blocked, 'blocked') };
}

export type Bytes = ArrayBufferView | ArrayBufferLike;

/** By tag, as `instanceof` fails on a buffer from another realm. */
export function isBuffer(value: unknown, type: 'ArrayBuffer' | 'SharedArrayBuffer'): boolean {
  return Object.prototype.toString.call(value) === `[object ${type}]`;
}

export function readBytes(value: Bytes, name: string, expected: string): Uint8Array {
  if (value instanceof Uint8Array) return value;
  if (ArrayBuffer.isView(value)) {
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  }
  requireType(
    isBuffer(value, 'ArrayBuffer') || isBuffer(value, 'SharedArrayBuffer'),
    name,
    expected,
  );
  return new Uint8Array(value);
}
