/** Words with weights, and the arithmetic that recipes do on them. */
import { fold } from '../../../js/fold.js';

/** Folded words, and how likely each is. */
export type Words = Map<string, number>;

/** Another way to write a word, or '' if it has none, and how often beside the usual way. */
export type Variant = [share: number, write: (word: string) => string];

/** Keeps letters and digits, adds up the weights of equal words, and scales them to a sum of 1. */
export function weighted(entries: Iterable<readonly [string, number]>): Words {
  const words: Words = new Map();
  for (const [text, weight] of entries) {
    const word = fold(text).replace(/[^\p{L}\p{M}\d]|[ـ\u064b-\u0652\u05b0-\u05c7ʻʼ]/gu, '');
    if (word) words.set(word, (words.get(word) ?? 0) + weight);
  }
  const sum = [...words.values()].reduce((a, b) => a + b, 0);
  return new Map(Array.from(words, ([word, weight]) => [word, weight / sum]));
}

export const evenly = (words: string[]) => weighted(words.map((word) => [word, 1]));

/** By Zipf's law, from the likeliest down. */
export const ranked = (words: string[]) => weighted(words.map((word, i) => [word, 1 / (i + 20)]));

export const mix = (...parts: [share: number, Words][]) =>
  weighted(parts.flatMap(([share, words]) => [...words].map(([w, p]) => [w, share * p] as const)));

export const only = (words: Words, pattern: RegExp) =>
  weighted([...words].filter(([word]) => pattern.test(word)));

/** Weighs names that come in no order by how often the language uses them. */
export function byUse(names: string[], frequencies: Words): Words {
  const rare = [...frequencies.values()].reduce((a, b) => Math.min(a, b)) / 2;
  return weighted([...evenly(names).keys()].map((name) => [name, frequencies.get(name) ?? rare]));
}

const LONGEST_RUN = 6;

/** Each word of a series, and each run of them, forwards and less often backwards. */
export function runs(series: string[]): Words {
  return weighted(
    series.flatMap((_, start) =>
      series.slice(start, start + LONGEST_RUN).flatMap((_, last) => {
        const run = series.slice(start, start + last + 1);
        const weight = last === 0 ? 8 : 1;
        return [
          [run.join(''), weight],
          [run.toReversed().join(''), weight / 4],
        ] as const;
      }),
    ),
  );
}
