import { uk } from '@faker-js/faker';
import { letters, styles } from '../letters.js';
import type { Recipe } from '../recipe.js';
import { wordfreq } from '../sources/corpora.js';
import { mix } from '../sources/words.js';

const LETTERS = letters(`
  а a, б b, в v v v w, г h g g gh, ґ g, д d, е e, є ie ye e je, ж zh zh j, з z, и y i i, і i i i y,
  ї i yi i ji, й i y j -, к k k k c x, л l, м m, н n, о o, п p, р r r r er, с s s s ss -, т t,
  у u u u ou, ф f f f ph, х kh h h ch x, ц ts ts c tz, ч ch ch ch tch, ш sh sh sh sch,
  щ shch sch sh, ь -, ю iu yu ju u, я ia ya ja a, ^є ye, ^ю yu yu ju, ^я ya ya ja,
  ы y y i, э e, ё e yo, ъ -`);

export default {
  locales: [uk],
  countries: ['UA'],
  // Many who speak Ukrainian also speak Russian, and make passwords of it.
  words: mix([3, wordfreq('uk')], [2, wordfreq('ru')]),
  variants: styles(LETTERS, [1, 0.7, 0.3]),
  spellings: LETTERS,
  shares: { script: 3, latin: 1 },
} satisfies Recipe;
