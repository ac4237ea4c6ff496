/** Japanese readings and names, from Debian's mecab-ipadic. */
import { readdirSync, readFileSync } from 'node:fs';
import { type Words, weighted } from './words.js';

const FOLDER = '/usr/share/mecab/dic/ipadic';

/** The likeliest first. A cost is a scaled negative logarithm. */
const entries = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.csv'))
  .sort()
  .flatMap((name) =>
    new TextDecoder('euc-jp').decode(readFileSync(`${FOLDER}/${name}`)).split('\n'),
  )
  .map((line) => line.split(','))
  .map((fields) => ({
    word: fields[0] ?? '',
    weight: Math.exp(-Number(fields[3]) / 1200),
    isName: fields[7] === '姓' || fields[7] === '名',
    reading: fields[11] ?? '',
  }))
  .filter(({ reading }) => reading)
  .sort((a, b) => b.weight - a.weight);

const names = entries.filter(({ isName }) => isName);
const readings = new Map(entries.toReversed().map(({ word, reading }) => [word, reading]));

/** In katakana, or the word itself if the dictionary lacks it. */
export const readingOf = (word: string) => readings.get(word) ?? word;

export const japaneseNames = (): Words => weighted(names.map(({ word, weight }) => [word, weight]));

const KANJI = 500;
const READINGS = 3;

/** Adds up the weights of each kanji's readings. */
function tally(pairs: { kanji: string; reading: string; weight: number }[]) {
  const sums = new Map<string, Map<string, number>>();
  for (const { kanji, reading, weight } of pairs) {
    const own = sums.get(kanji) ?? new Map<string, number>();
    sums.set(kanji, own.set(reading, (own.get(reading) ?? 0) + weight));
  }
  return sums;
}

/**
 * The usual readings of the kanji that most names use. A name of two kanji is read as a whole, so
 * its reading is cut where the two parts are those that other names most agree on.
 */
export function kanjiInNames(): Map<string, string[]> {
  const cuts = names
    .filter(({ word }) => /^\p{sc=Han}{1,2}$/u.test(word))
    .map(({ word: [kanji = '', second], reading, weight }) => {
      if (!second) return [[{ kanji, reading, weight }]];
      return Array.from(reading.slice(1), (_, i) => [
        { kanji, reading: reading.slice(0, i + 1), weight },
        { kanji: second, reading: reading.slice(i + 1), weight },
      ]);
    });
  const votes = tally(cuts.flat(2).map((part) => ({ ...part, weight: 1 })));
  const support = (cut: (typeof cuts)[0][0]) =>
    cut.reduce(
      (p, { kanji, reading }) => p * (votes.get(kanji)?.get(reading) ?? 0) * reading.length,
      1,
    );
  const best = cuts.flatMap((ways) => ways.sort((a, b) => support(b) - support(a))[0] ?? []);

  const byWeight = Array.from(tally(best), ([kanji, own]) => ({
    kanji,
    weight: [...own.values()].reduce((a, b) => a + b),
    ways: [...own].sort((a, b) => b[1] - a[1]).map(([reading]) => reading),
  })).sort((a, b) => b.weight - a.weight);
  return new Map(
    byWeight.slice(0, KANJI).map(({ kanji, ways }) => [kanji, ways.slice(0, READINGS)]),
  );
}
