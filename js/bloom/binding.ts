// Moves keys and cells through the window of wasm/bloom.c, a fixed buffer in the module's memory.
// An image is a filter in memory. It has the layout of a file, but its count of entries and its
// checksum are brought up to date only in a saved copy.
import instantiate from '../../wasm/bloom.wasm';
import { bytesAt, refuse } from '../wasm/binding.js';
import { type Locate, type LocateExports, makeLocate } from './locate.js';

interface Exports extends LocateExports {
  window(): number;
  windowSize(): number;
  headSize(): number;
  create(capacity: number, fpr: number, counting: number, blocked: number, folding: number): number;
  open(size: number): number;
  fields(): number;
  censusTake(size: number): void;
  censusEnd(): number;
  writeHead(entries: number): void;
  hashStart(): void;
  hashTake(size: number): void;
  hashEnd(): void;
  step(word: number, shift: number, by: number): number;
  merge(a: number, b: number, cellBits: number): number;
}

/** What the head of a file says. `blocked` and `folding` are 0 or 1. */
export type Head = Record<(typeof HEAD)[number], number>;
export type Census = Record<(typeof CENSUS)[number], number>;

/** In the order of `fields` and of `censusEnd`. */
const HEAD = [
  'capacity',
  'fpr',
  'blocked',
  'folding',
  'cells',
  'cellBits',
  'probes',
  'entries',
] as const;
const CENSUS = ['fill', 'count', 'rate', 'entries'] as const;

const CHECKSUM_SIZE = 8;

/** C returns the positions of cells as 32-bit numbers. */
const MAX_CELLS = 2 ** 32 - 1;
const MAX_SIZE = 2 ** 31 - 1;
const TOO_LARGE = 'filter is too large: JavaScript takes under 2^32 cells and 2 GiB';

// Set once, by `start`. The module's memory never grows, so its views last.
let wasm: Exports;
let window: Uint8Array;
export let locate: Locate;

let started: Promise<void> | undefined;

/** Instantiates the module. Call this before any other function here. */
export function start(): Promise<void> {
  started ??= instantiate<Exports>().then((exports) => {
    wasm = exports;
    window = bytesAt(wasm, wasm.window(), wasm.windowSize());
    locate = makeLocate(wasm, window, hash);
  });
  started.catch(() => {
    started = undefined; // so that a later call tries again
  });
  return started;
}

function readRecord<Name extends string>(names: readonly Name[], address: number) {
  const values = new Float64Array(wasm.memory.buffer, address);
  return Object.fromEntries(names.map((name, i) => [name, values[i]])) as Record<Name, number>;
}

function feed(bytes: Uint8Array, take: (size: number) => void): void {
  for (let at = 0; at < bytes.length; at += window.length) {
    const piece = bytes.subarray(at, at + window.length);
    window.set(piece);
    take(piece.length);
  }
}

/** Leaves the result in the window. */
function hash(bytes: Uint8Array): Uint8Array {
  wasm.hashStart();
  feed(bytes, wasm.hashTake);
  wasm.hashEnd();
  return window.subarray(0, CHECKSUM_SIZE);
}

function allocate(size: number, shared: boolean): Uint8Array {
  // Made even for a shared filter, and then dropped untouched: V8 does not count shared memory
  // when it decides to collect, so dropped filters would otherwise pile up.
  const own = new Uint8Array(size);
  if (!shared) return own;
  if (typeof SharedArrayBuffer === 'function') return new Uint8Array(new SharedArrayBuffer(size));
  throw new Error('a shared filter needs SharedArrayBuffer: make the page cross-origin isolated');
}

export function createImage(
  plan: Pick<Head, 'capacity' | 'fpr' | 'cellBits' | 'blocked' | 'folding'>,
  shared: boolean,
): Uint8Array {
  const size = wasm.create(
    plan.capacity,
    plan.fpr,
    +(plan.cellBits > 1),
    plan.blocked,
    plan.folding,
  );
  if (size === 0 || size > MAX_SIZE) throw new RangeError(TOO_LARGE);
  const image = allocate(size, shared);
  image.set(window.subarray(0, wasm.headSize()));
  return image;
}

/** Checks all of an image but its checksum. */
export function readHead(image: Uint8Array): Head {
  if (image.length > MAX_SIZE) throw new RangeError(TOO_LARGE);
  window.set(image.subarray(0, wasm.headSize()));
  refuse(wasm, wasm.open(image.length));
  const head = readRecord(HEAD, wasm.fields());
  if (head.cells > MAX_CELLS) throw new RangeError(TOO_LARGE);
  return head;
}

/** Checks a file and copies it. */
export function loadImage(file: Uint8Array, shared: boolean): Uint8Array {
  readHead(file);
  const end = file.length - CHECKSUM_SIZE;
  if (hash(file.subarray(0, end)).some((byte, i) => byte !== file[end + i])) {
    throw new Error('filter is damaged: wrong checksum');
  }
  const image = allocate(file.length, shared);
  image.set(file);
  return image;
}

/** The file of an image. Its header holds the given count, or else the estimated one. */
export function saveImage(image: Uint8Array, entries?: number): Uint8Array<ArrayBuffer> {
  const file = new Uint8Array(image); // first, as other threads may be changing the image
  const census = takeCensus(file);
  wasm.writeHead(entries ?? census.entries);
  file.set(window.subarray(0, wasm.headSize()));
  file.set(hash(file.subarray(0, -CHECKSUM_SIZE)), file.length - CHECKSUM_SIZE);
  return file;
}

export function takeCensus(image: Uint8Array): Census {
  readHead(image);
  feed(image.subarray(wasm.headSize(), -CHECKSUM_SIZE), wasm.censusTake);
  return readRecord(CENSUS, wasm.censusEnd());
}

/** The words of cells in an image that fills its buffer. */
export function wordsOf(image: Uint8Array): Int32Array {
  const size = image.length - wasm.headSize() - CHECKSUM_SIZE;
  return new Int32Array(image.buffer, wasm.headSize(), size / 4);
}

/** See `pws_word_step`. */
export function step(word: number, shift: number, by: 1 | -1): number {
  return wasm.step(word, shift, by);
}

/** See `pws_word_merge`. */
export function merge(a: number, b: number, cellBits: number): number {
  return wasm.merge(a, b, cellBits);
}
