// biome-ignore-all lint/style/noNonNullAssertion: each index is in range by construction
// What the lists of passwords show of phrases: their words, and the digits and symbols around them.
import { frequency } from './read.js';
import { BLACKLIST_OVERLAP, BURNETT_UNBIASED, readPasswordLists } from './sources.js';

const { burnett, rockyou, blacklist } = readPasswordLists();
const ranked = [burnett.slice(0, BURNETT_UNBIASED), rockyou];

const LONGEST_WORD = 14;
/** Random letters cost far more than this when they are split into words. */
const MOST_BITS_A_LETTER = 2.9;
/** Added to a rank. The passwords above about this place are listed whole, so need little weight. */
const FLAT_HEAD = 30_000;
const SUFFIXES = 400;
const YEAR = /^(19|20)\d\d$/;

/** `shares` gives each word's frequency. A phrase may have a word without its apostrophe. */
export function readPasswordPhrases(shares: [word: string, share: number][]): string[][] {
  const known = new Map<string, { word: string; bits: number }>();
  for (const [word, share] of shares) {
    const [letters, bits] = [word.replaceAll("'", ''), -Math.log2(share)];
    const isNoise = letters.length < 3 && bits > 13;
    if (!isNoise && bits < (known.get(letters)?.bits ?? Infinity)) {
      known.set(letters, { word, bits });
    }
  }

  function split(letters: string): string[] {
    const best = [{ bits: 0, from: 0, word: '' }];
    for (let from = 0; from < letters.length; from++) {
      const before = best[from];
      for (let to = from + 1; before && to <= Math.min(letters.length, from + LONGEST_WORD); to++) {
        const entry = known.get(letters.slice(from, to));
        if (entry && before.bits + entry.bits < (best[to]?.bits ?? Infinity)) {
          best[to] = { bits: before.bits + entry.bits, from, word: entry.word };
        }
      }
    }
    if ((best[letters.length]?.bits ?? Infinity) > MOST_BITS_A_LETTER * letters.length) return [];
    const words: string[] = [];
    for (let to = letters.length; to > 0; to = best[to]!.from) words.unshift(best[to]!.word);
    return words;
  }

  const text = [...ranked, blacklist.slice(BLACKLIST_OVERLAP)].flat().join('\n');
  const runs = text
    .toLowerCase()
    .replace(/[ _.'-]/g, '')
    .match(/[a-z]{9,}/g);
  return [...new Set(runs)].map(split).filter((words) => words.length > 1);
}

/** The numbers that follow a word, by frequency. Years have a matcher of their own. */
export function readNumberSuffixes(): [text: string, weight: number][] {
  const weights = new Map<string, number>();
  for (const list of ranked) {
    list.forEach((password, index) => {
      const ending = /^[a-z]{4,}(\d{1,6})$/i.exec(password)?.[1];
      if (ending && !YEAR.test(ending))
        weights.set(ending, (weights.get(ending) ?? 0) + frequency(index + FLAT_HEAD));
    });
  }
  return [...weights].sort((a, b) => b[1] - a[1]).slice(0, SUFFIXES);
}
