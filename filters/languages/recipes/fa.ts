import { fa } from '@faker-js/faker';
import { guessVowels, letters, styles } from '../letters.js';
import type { Recipe } from '../recipe.js';
import { typist } from '../sources/xkb.js';

const LETTERS = letters(`
  ا a a a e o i -, آ a a a aa, أ a a a -, ء -, ئ e e i y -, ؤ o o o -, ب b, پ p, ت t, ث s,
  ج j j j dj g, چ ch, ح h, خ kh kh kh x, د d, ذ z, ر r, ز z, ژ zh j j, س s s s c, ش sh sh sh ch, ص s,
  ض z, ط t, ظ z, ع a e a o -, غ gh gh gh q, ف f, ق gh gh gh q g k, ک k k k c, ك k k k c, گ g, ل l,
  م m, ن n, و o oo u ou v w -, ه h h h e -, ی i i i y ee e -, ي i i i y ee e -,
  · a e o, ^و v, ^ی y, ^ای i, وا va, او av, یا ia, ای ay, ه$ e eh e, اه$ ah, خوا kha`);

export default {
  locales: [fa],
  countries: ['IR', 'AF'],
  calendar: 'persian',
  variants: [
    ...styles(LETTERS, [0.4, 0.2, 0.15], guessVowels('اآویع')),
    // Older keyboards type the Arabic forms of these two.
    [0.25, (word) => word.replaceAll('ی', 'ي').replaceAll('ک', 'ك')],
  ],
  keystrokes: [0.2, typist('ir')],
  spellings: LETTERS,
  omitsVowels: true,
  shares: { script: 2, latin: 1 },
} satisfies Recipe;
