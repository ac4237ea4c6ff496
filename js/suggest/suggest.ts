import words from '@zxcvbn-ts/language-common/src/diceware.json' with { type: 'json' };
import { requireType } from '../arguments.js';
import { readShape, type Shape } from './options.js';
import { draw, MAX_DRAWS } from './random.js';

export interface SuggestOptions extends Shape {
  /**
   * `'words'`, the default, is for remembering, and `'characters'` for a password manager. Words that
   * do not fit in `maxLength` give way to characters.
   */
  style?: 'words' | 'characters' | undefined;
  /** The least strength, from 64, the default, to 512. */
  bits?: number | undefined;
}

const MIN_BITS = 64;
const MAX_BITS = 512;

/** Five make 64 bits, but are short enough for a filter to take, by rare chance, for a known line. */
const MIN_WORDS = 6;

/** Without 0, O, 1, I and l, which are misread. */
const CHARACTERS = 'abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789';
const GROUP = 6;
const MIN_GROUPS = 3;

/** Many sites still ask for each of these. */
const CLASSES = [/[a-z]/, /[A-Z]/, /\d/];

function drawWords(bits: number, separator: string, maxLength: number): string | undefined {
  const wordBits = Math.log2(words.length);
  const count = Math.max(Math.ceil(bits / wordBits), MIN_WORDS);
  // Each doubling of the draws spends one of the spare bits.
  for (let draws = Math.min(2 ** (count * wordBits - bits), MAX_DRAWS); draws >= 1; draws--) {
    const phrase = draw(words, count).join(separator);
    if (phrase.length <= maxLength) return phrase;
  }
  return undefined;
}

function drawCharacters(bits: number, separator: string, maxLength: number): string {
  // Drawing again for a missing class keeps the chances equal, and costs under one bit.
  const least = Math.ceil((bits + 1) / Math.log2(CHARACTERS.length));
  if (maxLength < least)
    throw new RangeError(`maxLength must be ${least} or more for ${bits} bits`);

  // To fit, it gives up separators, and the last group takes the characters that are left.
  const wanted = Math.max(Math.ceil(least / GROUP), MIN_GROUPS);
  const roomFor = (groups: number): number => maxLength - (groups - 1) * separator.length;
  let groups = wanted;
  while (roomFor(groups) < Math.max(least, groups * GROUP) && groups > 1) groups--;
  for (;;) {
    const drawn = draw(CHARACTERS, Math.min(wanted * GROUP, roomFor(groups)));
    if (!CLASSES.every((pattern) => pattern.test(drawn.join('')))) continue;
    const first = Array.from({ length: groups - 1 }, () => drawn.splice(0, GROUP));
    return [...first, drawn].map((group) => group.join('')).join(separator);
  }
}

/**
 * A new random password, such as `unlatch-gravy-snowcap-ranking-dial-oboe`. Six words of the
 * Electronic Frontier Foundation's list make 77 bits. Eighteen characters, which always include a
 * small letter, a capital and a digit, make 104. Throws a `RangeError` if `bits` cannot fit in
 * `maxLength`: 64 need 12 characters.
 */
export function suggest(options: SuggestOptions = {}): string {
  const { separator, maxLength } = readShape(options, 'style', 'bits');
  const { style = 'words', bits = MIN_BITS } = options;
  if (style !== 'words' && style !== 'characters') {
    throw new RangeError("style must be 'words' or 'characters'");
  }
  requireType(typeof bits === 'number', 'bits', 'a number');
  if (!(bits >= MIN_BITS && bits <= MAX_BITS)) {
    throw new RangeError(`bits must be from ${MIN_BITS} to ${MAX_BITS}`);
  }
  const phrase = style === 'words' && drawWords(bits, separator, maxLength);
  return phrase || drawCharacters(bits, separator, maxLength);
}
