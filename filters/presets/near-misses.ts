// Makes the parts of near misses, the passwords that people try after a refusal, for samples.ts.
import type { Random } from '../generators.js';

const words = (text: string): string[] => text.split(/\s+/);

export const EMOJI = [...'😀😂😍😊😎❤👍🔥🎉💕✨🙏💯🌈🌸⭐'];
export const PADDINGS = words(`! !! !!! * ** *** # ## $ $$ $$$ @ @@ __ .. ... -- ~ ~~ ++
  ( (( [ [[ { < << xx xX 123 !@#`);
/** The last three are on a German keyboard. */
export const WALKS = words(`1qaz 2wsx 3edc zaq1 xsw2 1q2w 1qaz2wsx 1q2w3e 1q2w3e4r qwe123 123qwe
  1234qwer 1qay yaq1 1qay2wsx`);
const [OPENING, CLOSING] = ['([{<', ')]}>'];
const KEY_ROWS = ['qwertyuiop', 'asdfghjkl', 'asdfghjkl', 'zxcvbnm'];

export const pickWith = <Item>(random: Random, items: ArrayLike<Item>): Item =>
  items[random(items.length)] as Item;

export const mirrored = (padding: string): string =>
  Array.from(padding, (sign) => CLOSING[OPENING.indexOf(sign)] ?? sign)
    .reverse()
    .join('');

/** Two letters swapped, or one dropped, doubled, changed or added. */
export function mistype(random: Random, word: string): string {
  const at = 1 + random(word.length - 2);
  const [meant = '', next = ''] = word.slice(at);
  const other = pickWith(random, KEY_ROWS.join(''));
  const typed = pickWith(random, [
    next + meant,
    next,
    meant + meant + next,
    other + next,
    other + meant + next,
  ]);
  return word.slice(0, at) + typed + word.slice(at + 2);
}

export function mash(random: Random): string {
  const row = pickWith(random, KEY_ROWS);
  const first = random(row.length - 3);
  const keys = row.slice(first, first + 3 + random(2));
  return Array.from({ length: 12 + random(8) }, () => pickWith(random, keys))
    .join('')
    .replace(/(.)\1+/g, '$1');
}

export const shifted = (keys: string): string =>
  keys.toUpperCase().replace(/\d/g, (digit) => ')!@#$%^&*('.charAt(Number(digit)));

export function writtenDate(random: Random, year: () => string): string {
  const name = new Date(Date.UTC(2000, random(12))).toLocaleString('en', {
    month: pickWith(random, ['long', 'short'] as const),
    timeZone: 'UTC',
  });
  const [day, gap] = [1 + random(28), pickWith(random, ['', '', ' '])];
  return (random(2) ? [day, name] : [name, day + (gap && ',')])
    .concat(year().slice(random(4) ? 0 : 2))
    .join(gap);
}
