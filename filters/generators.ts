// Passwords as managers and dice make them, for measuring false rejects. Seeded, so not for use.
import diceware from '@zxcvbn-ts/language-common/src/diceware.json' with { type: 'json' };

/** A whole number from 0 to `bound - 1`. */
export type Random = (bound: number) => number;

export interface Generator {
  name: string;
  generate(random: Random): string;
}

/** Chris Doty-Humphrey's Small Fast Counting generator, sfc32. */
export function seededRandom(seed: number): Random {
  let [a, b, c, counter] = [0, seed | 0, 0, 1];
  const random: Random = (bound) => {
    const output = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return Math.floor(((output >>> 0) / 2 ** 32) * bound);
  };
  for (let i = 0; i < 16; i++) random(1);
  return random;
}

const DIGITS = '0123456789';
const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const ALPHANUMERIC = LOWER + LOWER.toUpperCase() + DIGITS;
const PRINTABLE = `${ALPHANUMERIC}!"#$%&'()*+,-./:;<=>?@[\\]^_\`{|}~`;

function draw(random: Random, choices: ArrayLike<string>, count: number, separator = ''): string {
  return Array.from({ length: count }, () => choices[random(choices.length)]).join(separator);
}

/** Three pairs of consonant-vowel-consonant, one letter a capital, a digit at a group's edge. */
function apple(random: Random): string {
  const consonant = (): string => draw(random, 'bcdfghjkmnpqrstvwxz', 1);
  const syllable = (): string => consonant() + draw(random, 'aeiouy', 1) + consonant();
  const groups = Array.from({ length: 3 }, () => syllable() + syllable());
  const edge = 1 + random(5); // any but the very first
  const five = (groups[edge >> 1] as string).slice(0, 5);
  groups[edge >> 1] = edge % 2 ? five + random(10) : random(10) + five;
  let letters = random(17);
  return groups
    .join('-')
    .replace(/[a-z]/g, (letter) => (letters-- ? letter : letter.toUpperCase()));
}

const characters = (count: number, name: string, alphabet: string): Generator => ({
  name: `${count} ${name}`,
  generate: (random) => draw(random, alphabet, count),
});

const words = (count: number, name: string, separator: string): Generator => ({
  name: `${count} diceware words, ${name}`,
  generate: (random) => draw(random, diceware, count, separator),
});

export const GENERATORS: readonly Generator[] = [
  ...[8, 10, 12, 15, 20].map((count) => characters(count, 'letters and digits', ALPHANUMERIC)),
  characters(12, 'lower-case letters', LOWER),
  characters(16, 'printable characters', PRINTABLE),
  characters(32, 'hex digits', '0123456789abcdef'),
  { name: "Apple's xxxxxx-xxxxxx-xxxxxx", generate: apple },
  ...[3, 4].flatMap((count) => [words(count, 'spaces', ' '), words(count, 'hyphens', '-')]),
];
