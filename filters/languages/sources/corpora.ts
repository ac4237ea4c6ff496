/** Word frequencies. */
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { decode } from '@msgpack/msgpack';
import { subtitleWords } from './subtitles.js';
import { type Words, weighted } from './words.js';

/** People do not pick words as they speak them: a frequency counts to this power. */
const FLATTENING = 0.6;

/** After a header, wordfreq's nth list holds the words whose frequency is 10^(-n/100). */
export function wordfreq(code: string): Words {
  const file = readFileSync(`build/languages/wordfreq/small_${code}.msgpack.gz`);
  const [, ...lists] = decode(gunzipSync(file)) as string[][];
  return weighted(
    lists.flatMap((words, n) =>
      words
        .filter((word) => !/\d/.test(word))
        .map((word) => [word, 10 ** ((-n / 100) * FLATTENING)] as const),
    ),
  );
}

export const subtitles = (language: string): Words =>
  weighted(subtitleWords(language).map((word, i) => [word, (i + 10) ** -FLATTENING]));
