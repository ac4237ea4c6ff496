// biome-ignore-all lint/style/noNonNullAssertion: each index is in range by construction
// Learns which words and runs of words cover a sample of phrases most cheaply, and how often each is
// used. This is the unigram model of Kudo, "Subword Regularization" (ACL 2018), over whole words: split
// each phrase at the present costs, count the tokens used, and drop those that save least.
import { PairIndex } from './pairs.js';

const FEWEST_SIGHTINGS = 3;
/** The share of the tokens that outlives a round. */
const SURVIVAL = 0.3;
/** The phrases that cost about this much are those whose verdict a better token can change. */
const BORDER_BITS = 55;
const BORDER_WIDTH = 14;

export interface Sample {
  phrases: string[][];
  /** Its share of the whole. */
  weight: number;
}

/** About what a word costs letter by letter. */
const unlistedBits = (word: string): number => 5 + 3.8 * word.length;

export class TokenModel {
  readonly #longest: number;
  /** All the phrases' words, end to end. */
  readonly #words: string[] = [];
  readonly #phrases: { start: number; end: number; weight: number }[] = [];
  /** For each place in #words, the tokens of 1 to #longest words that start there, or -1. */
  readonly #tokensAt: Int32Array;
  /** For each token: a place where it starts, and its number of words. */
  readonly #places: number[] = [];
  readonly #lengths: number[] = [];
  /** For each token, its cost if it is dropped. */
  readonly #droppedBits: Float64Array;
  #bits: Float64Array;
  #counts: Float64Array;
  #kept: number[];
  /** For each word of the phrase in hand: the cheapest way to it, and the length of its last token. */
  readonly #best = new Float64Array(256);
  readonly #steps = new Int32Array(256);

  /** A token is a run of up to `longest` words. */
  constructor(samples: Sample[], longest = 5) {
    this.#longest = longest;
    for (const { phrases, weight } of samples) {
      for (const phrase of phrases) {
        const start = this.#words.length;
        const end = this.#words.push(...phrase);
        this.#phrases.push({ start, end, weight: weight / phrases.length });
      }
    }
    this.#tokensAt = new Int32Array(this.#words.length * this.#longest).fill(-1);
    this.#findWords();
    for (let length = 2; length <= this.#longest; length++) this.#findRuns(length);

    this.#kept = [...this.#places.keys()];
    this.#droppedBits = Float64Array.from(this.#places, (place, token) =>
      this.#lengths[token] === 1 ? unlistedBits(this.#words[place]!) : Infinity,
    );
    this.#counts = new Float64Array(this.#places.length);
    for (const { start, end, weight } of this.#phrases) {
      for (let i = start * this.#longest; i < end * this.#longest; i++) {
        if (this.#tokensAt[i]! >= 0) this.#counts[this.#tokensAt[i]!]! += weight;
      }
    }
    this.#bits = this.#price();
  }

  #newToken(place: number, length: number): number {
    this.#places.push(place);
    return this.#lengths.push(length) - 1;
  }

  #findWords(): void {
    const tokens = new Map<string, number>();
    this.#words.forEach((word, place) => {
      const token = tokens.get(word) ?? this.#newToken(place, 1);
      tokens.set(word, token);
      this.#tokensAt[place * this.#longest] = token;
    });
  }

  /** A run is a token if it recurs, and then so do the two shorter runs in it. */
  #findRuns(length: number): void {
    const runs = new PairIndex(this.#words.length);
    const runAt = new Int32Array(this.#words.length).fill(-1);
    const sightings = new Int32Array(this.#words.length);
    for (const { start, end } of this.#phrases) {
      for (let place = start; place + length <= end; place++) {
        const head = this.#tokensAt[place * this.#longest + length - 2]!;
        const tail = this.#tokensAt[(place + 1) * this.#longest + length - 2]!;
        if (head < 0 || tail < 0) continue;
        runAt[place] = runs.add(head, tail);
        sightings[runAt[place]!]!++;
      }
    }
    const tokens = new Int32Array(runs.size);
    runAt.forEach((run, place) => {
      if (run < 0 || sightings[run]! < FEWEST_SIGHTINGS) return;
      tokens[run] ||= this.#newToken(place, length);
      this.#tokensAt[place * this.#longest + length - 1] = tokens[run]!;
    });
  }

  #price(): Float64Array {
    const total = this.#kept.reduce((sum, token) => sum + this.#counts[token]!, 0);
    const bits = this.#droppedBits.slice();
    for (const token of this.#kept) {
      bits[token] = Math.min(bits[token]!, Math.log2(total / this.#counts[token]!));
    }
    return bits;
  }

  /** The cost of these words in tokens of up to `longest` words. Leaves the split in #steps. */
  #split(start: number, end: number, longest: number): number {
    const best = this.#best.fill(Infinity, 1, end - start + 1);
    for (let from = 0; from < end - start; from++) {
      for (let length = 1; length <= longest; length++) {
        const token = this.#tokensAt[(start + from) * this.#longest + length - 1]!;
        if (token < 0) break;
        const bits = best[from]! + this.#bits[token]!;
        if (bits < best[from + length]!) {
          best[from + length] = bits;
          this.#steps[from + length] = length;
        }
      }
    }
    return best[end - start]!;
  }

  #recount(): void {
    this.#counts = new Float64Array(this.#counts.length);
    for (const { start, end, weight } of this.#phrases) {
      const distance = (this.#split(start, end, this.#longest) - BORDER_BITS) / BORDER_WIDTH;
      for (let to = end - start; to > 0; to -= this.#steps[to]!) {
        const length = this.#steps[to]!;
        const token = this.#tokensAt[(start + to - length) * this.#longest + length - 1]!;
        this.#counts[token]! += weight / (1 + distance * distance);
      }
    }
    this.#bits = this.#price();
  }

  #saving(token: number): number {
    const [place, length] = [this.#places[token]!, this.#lengths[token]!];
    const without =
      length === 1 ? this.#droppedBits[token]! : this.#split(place, place + length, length - 1);
    return this.#counts[token]! && this.#counts[token]! * (without - this.#bits[token]!);
  }

  /** Prunes the model to at most `size` tokens, and gives their relative frequencies. */
  shrinkTo(size: number): [text: string, count: number][] {
    do {
      this.#recount();
      this.#kept = this.#kept
        .map((token) => ({ token, saving: this.#saving(token) }))
        .filter(({ saving }) => saving > 0)
        .sort((a, b) => b.saving - a.saving)
        .slice(0, Math.max(size, this.#kept.length * SURVIVAL))
        .map(({ token }) => token);
      this.#bits = this.#price();
    } while (this.#kept.length > size);
    this.#recount();
    return this.#kept.map((token) => {
      const place = this.#places[token]!;
      return [
        this.#words.slice(place, place + this.#lengths[token]!).join(' '),
        this.#counts[token]!,
      ];
    });
  }
}
