// Moves bytes through wasm/breach_builder.c.
import { bytesAt, type Module, requireMemory } from '../../../js/wasm/binding.js';
import instantiate from '../../../wasm/breach_builder.wasm';

interface Exports extends Module {
  reserve(size: number): number;
  outputAddress(which: number): number;
  outputSize(which: number): number;
  recordSize(): number;
  parse(size: number, prefix: number): number;
  sort(size: number, shift: number, bits: number): number;
  startCutting(minCount: number): void;
  cut(size: number): number;
  finishCutting(): number;
  entries(): number;
  duplicates(): number;
  rare(): number;
  batchSize(): number;
  takeBatch(): number;
  writeShards(size: number, width: number): number;
  writeIndex(size: number, width: number): number;
}

/** See `pws_parse_tally`. */
export type Tally = Record<'lines' | 'blank' | 'comment' | 'padding', number>;

export interface Parsed extends Tally {
  records: Uint8Array;
  /** The unfinished last line. */
  rest: Uint8Array<ArrayBuffer>;
  /** What is wrong with the line after the first `lines`. */
  problem: string | undefined;
}

export interface Solved {
  shards: Uint8Array<ArrayBuffer>;
  links: Uint8Array<ArrayBuffer>;
}

/** In the order of `pws_parse_problem`. */
const PROBLEMS = [
  undefined,
  'expected a SHA-1 hash of 40 hex digits, and then :COUNT or nothing',
  'the hash has the length of an NTLM or MD5 one, but SHA-1 has 40 hex digits',
  'the hash lacks its first 5 digits, which only a file named PREFIX.txt can supply',
  'expected :COUNT or nothing after the hash',
  'the line is longer than 1,024 bytes',
];

/** Of `pws_cut_status`. */
const DISORDER = 1;
const CROWDED = 2;

export const PREFIX_BITS = 20;

export class Binding {
  readonly #wasm: Exports;

  constructor(wasm: Exports) {
    this.#wasm = wasm;
  }

  /** `prefix` completes lines that lack their first five digits. */
  parse(text: readonly Uint8Array[], prefix: number | undefined): Parsed {
    const size = this.#write(text);
    const problem = this.#wasm.parse(size, prefix ?? -1);
    requireMemory(problem >= 0);
    const [used, lines, blank, comment, padding] = this.#words(1);
    const rest = bytesAt(this.#wasm, this.#wasm.reserve(size), size).slice(used);
    const records = this.#output(0).slice();
    return { lines, blank, comment, padding, records, rest, problem: PROBLEMS[problem] } as Parsed;
  }

  /** Groups records by some bits of their prefix. The groups are good until the next call. */
  split(records: Uint8Array, shift: number, bits: number): Uint8Array[] {
    requireMemory(this.#wasm.sort(this.#write([records]), shift, bits));
    const [sorted, ends, size] = [this.#output(0), this.#words(1), this.#wasm.recordSize()];
    return Array.from(ends, (end, i) => sorted.subarray((ends[i - 1] ?? 0) * size, end * size));
  }

  /** Sorts records in place by the last bits of their prefix. */
  sort(records: Uint8Array, bits: number): void {
    requireMemory(this.#wasm.sort(this.#write([records]), 0, bits));
    records.set(this.#output(0));
  }

  /** Forgets any records cut before. */
  startCutting(minCount: number): void {
    this.#wasm.startCutting(minCount);
  }

  /** False if the records are out of order. */
  cut(records: Uint8Array): boolean {
    const status = this.#wasm.cut(this.#write([records]));
    if (status === CROWDED) {
      throw new RangeError('more than 1,048,576 hashes start with the same 5 digits');
    }
    requireMemory(status <= DISORDER);
    return status !== DISORDER;
  }

  finishCutting(): { entries: number; duplicates: number; rare: number } {
    const wasm = this.#wasm;
    requireMemory(wasm.finishCutting() === 0);
    return { entries: wasm.entries(), duplicates: wasm.duplicates(), rare: wasm.rare() };
  }

  /** The shards cut so far, if they come to `minSize` bytes. */
  takeBatch(minSize: number): Uint8Array<ArrayBuffer> | undefined {
    const size = this.#wasm.batchSize();
    return size < minSize ? undefined : bytesAt(this.#wasm, this.#wasm.takeBatch(), size).slice();
  }

  writeShards(batch: Uint8Array, width: number): Solved {
    requireMemory(this.#wasm.writeShards(this.#write([batch]), width));
    return { shards: this.#output(0).slice(), links: this.#output(1).slice() };
  }

  /** The results are good until the next call. */
  writeIndex(links: readonly Uint8Array[], width: number) {
    requireMemory(this.#wasm.writeIndex(this.#write(links), width));
    return { index: this.#output(0), header: this.#output(1) };
  }

  #write(parts: readonly Uint8Array[]): number {
    const size = parts.reduce((sum, part) => sum + part.length, 0);
    const address = requireMemory(this.#wasm.reserve(size));
    const input = bytesAt(this.#wasm, address, size);
    let at = 0;
    for (const part of parts) {
      input.set(part, at);
      at += part.length;
    }
    return size;
  }

  #output(which: number): Uint8Array<ArrayBuffer> {
    return bytesAt(this.#wasm, this.#wasm.outputAddress(which), this.#wasm.outputSize(which));
  }

  #words(which: number): Uint32Array {
    const { buffer, byteOffset, length } = this.#output(which);
    return new Uint32Array(buffer, byteOffset, length / 4);
  }
}

export async function bind(): Promise<Binding> {
  return new Binding(await instantiate<Exports>());
}
