// Prints the presets' word list: the tokens of the phrases that people choose as passwords.
//
// A line is "WEIGHT TEXT", the likeliest first. A weight is the token's chance where it fits, out of
// 1e12, so the weights add up to several times that. A leading "!" marks a token to keep even where
// space is short.
import { readExtraTokens } from './extra-tokens.js';
import { readNumberSuffixes, readPasswordPhrases } from './phrases.js';
import { written } from './read.js';
import { makeSentences } from './speech.js';
import { readTrigrams } from './sphinx.js';
import { TokenModel } from './tokens.js';

type Tokens = [text: string, weight: number][];

const TOTAL = 1e12;
/** Short words that cost less than the first are function words. Those over the second are rare. */
const FUNCTION_WORD_BITS = 10.5;
const RARE_BITS = 15.5;
/** By length. Random letters often form the shortest words by chance. */
const FUNCTION_WORD_DISCOUNTS = [0, 0, 1.25, 1.5, 1.5, 1.5];
const SENTENCES = 300_000;

const chanceOf = (bits: number): number => Math.exp(-bits * Math.LN2);

/**
 * A token is priced with no regard to the words before it, which in a real sentence make it far
 * likelier. This many bits are forgiven for that, but only to what holds a sentence together: runs of
 * words, and short common words. A generated passphrase is made of rare lone words, and those pay
 * more.
 */
function discount(text: string, share: number): number {
  const rarity = -Math.log2(share);
  if (text.includes(' ')) return 1.75 + Math.min(1.5, Math.max(0, rarity - RARE_BITS - 1) / 2);
  if (!/^[a-z']+$/.test(text)) return 0;
  if (rarity > RARE_BITS) return -Math.min(2, rarity - RARE_BITS);
  if (rarity > FUNCTION_WORD_BITS) return 0;
  return FUNCTION_WORD_DISCOUNTS[text.length] ?? 0;
}

function blend(parts: [share: number, tokens: Tokens][]): Map<string, number> {
  const shares = new Map<string, number>();
  for (const [share, tokens] of parts) {
    const scale = share / tokens.reduce((total, [, weight]) => total + weight, 0);
    for (const [text, weight] of tokens) shares.set(text, (shares.get(text) ?? 0) + weight * scale);
  }
  return shares;
}

const speech = readTrigrams();
const spoken: Tokens = [];
speech.unigrams((id, chance) => {
  const word = speech.words[id] ?? '';
  if (/^[a-z][a-z']*$/.test(word)) spoken.push([word, chance]);
});
const examples = [...written('sentences').values()].flat().map((line) => line.split(' '));
const model = new TokenModel([
  { phrases: makeSentences(speech, examples, SENTENCES), weight: 0.7 },
  { phrases: readPasswordPhrases(spoken), weight: 0.3 },
]);

// One list serves every preset, so it blends a model that large can hold and one that standard can.
// The rest of the whole is left to the extra tokens.
const chances = blend([
  [0.3, model.shrinkTo(200_000)],
  [0.42, model.shrinkTo(6_000)],
  [0.15, spoken],
  [0.7, readNumberSuffixes()], // numbers are another kind of match, with its own total
]);
for (const [text, share] of chances) chances.set(text, share / chanceOf(discount(text, share)));

const essentials = new Set<string>();
for (const [text, bits, essential] of readExtraTokens()) {
  chances.set(text, Math.max(chances.get(text) ?? 0, chanceOf(bits)));
  if (essential) essentials.add(text);
}

const lines = [...chances]
  .map(([text, chance]) => ({ text, weight: Math.round(chance * TOTAL) }))
  .filter(({ weight }) => weight > 0)
  .sort((a, b) => b.weight - a.weight)
  .map(({ text, weight }) => `${essentials.has(text) ? '!' : ''}${weight} ${text}\n`);
process.stdout.write(lines.join(''));
