import { vi } from '@faker-js/faker';
import { letters, transliterator } from '../letters.js';
import type { Recipe } from '../recipe.js';
import { things } from '../sources/cldr.js';
import { wordfreq } from '../sources/corpora.js';
import { evenly, mix } from '../sources/words.js';

const TONES = /[\u0300\u0301\u0303\u0309\u0323]/g;
const telexKeys = transliterator(
  letters(
    'đ dd, â aa, ê ee, ô oo, ă aw, ơ ow, ư uw, \u0301 s, \u0300 f, \u0309 r, \u0303 x, \u0323 j',
  ),
);

/** What Telex input leaves in a field that turns it off: `mật` is `maatj`. For one syllable. */
function telex(word: string): string {
  const marks = word.normalize('NFD');
  if (word.length > 6) return '';
  return telexKeys(marks.replace(TONES, '').normalize('NFC') + (marks.match(TONES)?.[0] ?? ''));
}

export default {
  locales: [vi],
  countries: ['VN'],
  // wordfreq has syllables, and most words are two.
  words: mix([3, wordfreq('vi')], [1, evenly(things('vi', 2))]),
  variants: [[0.1, telex]],
} satisfies Recipe;
