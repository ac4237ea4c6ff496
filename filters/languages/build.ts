/** Makes a language's pack from its recipe: build.ts CODE */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { encodeSpellings } from './letters.js';
import { type List, lists } from './lists.js';
import type { Recipe } from './recipe.js';
import type { Words } from './sources/words.js';

/** In base64 and compressed, as a page gets it. The limit, with the code around it, is 40,000. */
const BYTES = 38_800;
const MARGIN = 500;
/** What a pack's lists share, and the most for one. More would refuse generated passwords too often. */
const [WEIGHT, MOST_WEIGHT] = [5, 3];

const code = process.argv[2] ?? '';
const recipe: Recipe = (await import(`./recipes/${code}.js`)).default;

function save(part: string, bytes: Buffer): string {
  const path = `build/languages/${code}.${part}`;
  writeFileSync(path, bytes);
  return path;
}

const run = (tool: string, args: (string | number)[], input = '') =>
  execFileSync(`build/tools/${tool}`, args.map(String), {
    input,
    stdio: ['pipe', 'pipe', 'inherit'],
  });

const asLines = (words: Words) =>
  Array.from(words, ([word, weight]) =>
    word.length > 48 ? '' : `${Math.round(weight * 1e9)} ${word}\n`,
  ).join('');

const spellings =
  recipe.spellings && encodeSpellings(recipe.spellings, recipe.omitsVowels ?? false);
const shares = Object.entries(recipe.shares ?? { latin: 1 }) as [List, number][];
const total = shares.reduce((sum, [, share]) => sum + share, 0);
const words = lists(code, recipe);

function pack(bytesOfWords: number): Buffer {
  const parts = shares.map(([list, share]) => {
    const part = (whole: number): number => Math.round((whole * share) / total);
    const limits = [part(bytesOfWords), Math.min(part(WEIGHT), MOST_WEIGHT)];
    return save(list, run('wordlist', limits, asLines(words[list])));
  });
  return run('pack', spellings ? [...parts, '--spellings', save('spellings', spellings)] : parts);
}

const sizeOf = (bytes: Buffer): number => brotliCompressSync(bytes.toString('base64')).length;

// Character models and spellings compress, by an amount that only a draft can show. A draft with too
// few words to fill its room misleads, so a pack that comes out too large is made once more.
const room = 2 * BYTES - sizeOf(pack(BYTES));
const made = pack(room);
const excess = sizeOf(made) - BYTES;
save('pwsf', excess > MARGIN ? pack(made.length - (spellings?.length ?? 0) - excess) : made);
