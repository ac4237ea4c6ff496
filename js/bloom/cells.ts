// Reads and writes a filter's 32-bit words. C decides which cells a key has, and how counters
// change. The cells live outside the module so that they can be shared and garbage-collected.
// Other threads may be using them too. A plain read is safe, as a word never tears; a write to
// shared memory is atomic, so that it cannot undo another's.
import { fold } from '../fold.js';
import { type Head, locate, merge, readHead, step, wordsOf } from './binding.js';

/** A string is folded if the filter's header says so. Bytes never are. */
export type Key = string | Uint8Array;

// These two return the bit, as it was, in the lowest place. A shift takes its count modulo 32.

const getBit = (words: Int32Array, cell: number): number => (words[cell >>> 5] as number) >> cell;

function setBit(words: Int32Array, cell: number): number {
  const word = words[cell >>> 5] as number;
  words[cell >>> 5] = word | (1 << cell);
  return word >> cell;
}

export class Cells {
  readonly image: Uint8Array;
  readonly head: Head;
  readonly shared: boolean;
  readonly words: Int32Array;

  constructor(image: Uint8Array) {
    this.image = image;
    this.head = readHead(image);
    this.shared = !(image.buffer instanceof ArrayBuffer);
    this.words = wordsOf(image);
  }

  has(key: Key): boolean {
    const positions = this.locate(key);
    return this.head.cellBits === 1 ? this.allBitsSet(positions) : this.allCountersSet(positions);
  }

  /** Whether the key was absent. */
  add(key: Key): boolean {
    const positions = this.locate(key);
    if (this.head.cellBits === 1) {
      return this.shared ? this.setSharedBits(positions) : this.setBits(positions);
    }
    const absent = !this.allCountersSet(positions);
    this.stepCounters(positions, 1);
    return absent;
  }

  /** Whether the key was present. For counters only. */
  delete(key: Key): boolean {
    const positions = this.locate(key);
    const present = this.allCountersSet(positions);
    if (present) this.stepCounters(positions, -1);
    return present;
  }

  /** The other filter must have the same shape. */
  merge(other: Cells): void {
    for (let at = 0; at < this.words.length; at++) {
      const theirs = other.words[at] as number;
      if (theirs) this.update(at, (word) => merge(word, theirs, this.head.cellBits));
    }
  }

  private locate(key: Key): Int32Array {
    return locate(this.head.folding && typeof key === 'string' ? fold(key) : key, this.head);
  }

  /** Four at a time, as each bit alone is a coin toss to the branch predictor. */
  private allBitsSet(positions: Int32Array): boolean {
    const { words } = this;
    for (let i = 0, { probes } = this.head; i < probes; i += 4) {
      const all =
        getBit(words, positions[i] as number) &
        getBit(words, positions[i + 1] as number) &
        getBit(words, positions[i + 2] as number) &
        getBit(words, positions[i + 3] as number);
      if (!(all & 1)) return false;
    }
    return true;
  }

  private setBits(positions: Int32Array): boolean {
    const { words } = this;
    let all = 1;
    for (let i = 0, { probes } = this.head; i < probes; i += 4) {
      all &=
        setBit(words, positions[i] as number) &
        setBit(words, positions[i + 1] as number) &
        setBit(words, positions[i + 2] as number) &
        setBit(words, positions[i + 3] as number);
    }
    return all === 0;
  }

  private setSharedBits(positions: Int32Array): boolean {
    let absent = false;
    for (let i = 0; i < this.head.probes; i++) {
      const cell = positions[i] as number;
      if (getBit(this.words, cell) & 1) continue;
      Atomics.or(this.words, cell >>> 5, 1 << cell);
      absent = true;
    }
    return absent;
  }

  private allCountersSet(positions: Int32Array): boolean {
    for (let i = 0; i < this.head.probes; i++) {
      const cell = positions[i] as number;
      if (!(((this.words[cell >>> 3] as number) >> (cell << 2)) & 15)) return false;
    }
    return true;
  }

  private stepCounters(positions: Int32Array, by: 1 | -1): void {
    for (let i = 0; i < this.head.probes; i++) {
      const cell = positions[i] as number;
      this.update(cell >>> 3, (word) => step(word, (cell & 7) << 2, by));
    }
  }

  private update(at: number, change: (word: number) => number): void {
    let word = this.words[at] as number;
    if (!this.shared) {
      this.words[at] = change(word);
      return;
    }
    for (;;) {
      const found = Atomics.compareExchange(this.words, at, word, change(word));
      if (found === word) return;
      word = found;
    }
  }
}
