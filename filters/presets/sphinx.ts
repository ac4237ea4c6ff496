// Reads CMU Sphinx's trigram model of spoken English. Sphinx's own converter aborts on this file.
//
// The file holds: a title and three counts; three tables of quantised logarithms; a trie that leads
// from a word to the words before it, in bit-packed rows; and the words' text.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

const PATH = '/usr/share/pocketsphinx/model/en-us/en-us.lm.bin';
const SHA_256 = 'db21d0642286677699e6dbc859d2e5395570222361999387ce60f6e1d01995d6';
const TITLE = 'Trie Language Model\x03';
const LOG_BASE = Math.log(1.0001);
const QUANTUM_BITS = 16;
const TABLE_SIZE = 4 << QUANTUM_BITS;
const UNIGRAM_SIZE = 12;

export interface Trigrams {
  words: string[];
  /** Calls back for each word, each pair and each triple, with the chance of its last word. */
  unigrams(visit: (word: number, chance: number) => void): void;
  bigrams(visit: (last: number, word: number, chance: number) => void): void;
  trigrams(visit: (before: number, last: number, word: number, chance: number) => void): void;
}

export function readTrigrams(): Trigrams {
  const file = readFileSync(PATH);
  if (createHash('sha256').update(file).digest('hex') !== SHA_256) {
    throw new Error(`${PATH} is not the model of Debian 12's pocketsphinx-en-us`);
  }
  const count = (order: number): number => file.readUInt32LE(TITLE.length + 4 * (order - 1));
  const wordBits = 32 - Math.clz32(count(1));
  const linkBits = 32 - Math.clz32(count(3));
  const bigramBits = wordBits + 2 * QUANTUM_BITS + linkBits;
  const trigramBits = wordBits + QUANTUM_BITS;
  const packedSize = (rows: number, bits: number): number => Math.ceil(((rows + 1) * bits) / 8) + 8;

  const bigramTable = TITLE.length + 16;
  const trigramTable = bigramTable + 2 * TABLE_SIZE;
  const unigramRows = trigramTable + TABLE_SIZE;
  const bigramRows = unigramRows + (count(1) + 1) * UNIGRAM_SIZE;
  const trigramRows = bigramRows + packedSize(count(2), bigramBits);
  const wordTexts = trigramRows + packedSize(count(3), trigramBits) + 4;

  const field = (rows: number, bit: number, width: number): number =>
    (file.readUInt32LE(rows + (bit >>> 3)) >>> (bit & 7)) & ((1 << width) - 1);
  const chanceAt = (offset: number): number => Math.exp(file.readFloatLE(offset) * LOG_BASE);
  const quantised = (table: number, rows: number, bit: number): number =>
    chanceAt(table + 4 * field(rows, bit, QUANTUM_BITS));
  const firstBigram = (word: number): number =>
    file.readUInt32LE(unigramRows + word * UNIGRAM_SIZE + 8);
  const firstTrigram = (row: number): number =>
    field(bigramRows, (row + 1) * bigramBits - linkBits, linkBits);

  function eachBigram(visit: (last: number, word: number, row: number) => void): void {
    for (let word = 0; word < count(1); word++) {
      for (let row = firstBigram(word), end = firstBigram(word + 1); row < end; row++) {
        visit(field(bigramRows, row * bigramBits, wordBits), word, row);
      }
    }
  }

  return {
    words: file.toString('latin1', wordTexts).split('\0', count(1)),
    unigrams(visit) {
      for (let word = 0; word < count(1); word++) {
        visit(word, chanceAt(unigramRows + word * UNIGRAM_SIZE));
      }
    },
    bigrams: (visit) =>
      eachBigram((last, word, row) => {
        const bit = row * bigramBits + wordBits + QUANTUM_BITS;
        visit(last, word, quantised(bigramTable, bigramRows, bit));
      }),
    trigrams: (visit) =>
      eachBigram((last, word, bigram) => {
        for (let row = firstTrigram(bigram), end = firstTrigram(bigram + 1); row < end; row++) {
          const bit = row * trigramBits;
          const chance = quantised(trigramTable, trigramRows, bit + wordBits);
          visit(field(trigramRows, bit, wordBits), last, word, chance);
        }
      }),
  };
}
