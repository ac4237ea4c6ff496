import { ko } from '@faker-js/faker';
import { type Letters, letters, styles } from '../letters.js';
import { firstNames, type Recipe, surnames } from '../recipe.js';
import { subtitles, wordfreq } from '../sources/corpora.js';
import { mix } from '../sources/words.js';
import { written } from '../sources/written.js';

/** Initials, vowels and finals: the Revised Romanization, then the spellings usual in names. */
const JAMO = letters(`
  ᄀ g k, ᄁ kk, ᄂ n, ᄃ d, ᄄ tt dd, ᄅ r r l, ᄆ m, ᄇ b b p, ᄈ pp bb, ᄉ s s sh, ᄊ ss, ᄋ -,
  ᄌ j j ch, ᄍ jj, ᄎ ch, ᄏ k, ᄐ t, ᄑ p, ᄒ h,
  ᅡ a a ah, ᅢ ae, ᅣ ya, ᅤ yae, ᅥ eo u, ᅦ e, ᅧ yeo yu you, ᅨ ye, ᅩ o o oh, ᅪ wa, ᅫ wae, ᅬ oe oi,
  ᅭ yo, ᅮ u oo, ᅯ wo, ᅰ we, ᅱ wi, ᅲ yu yoo, ᅳ eu, ᅴ ui ee, ᅵ i i ee,
  ᆨ k, ᆩ k, ᆪ k, ᆫ n, ᆬ n, ᆭ n, ᆮ t, ᆯ l, ᆰ k, ᆱ m, ᆲ l, ᆶ l, ᆷ m, ᆸ p, ᆹ p, ᆺ t, ᆻ t ss,
  ᆼ ng, ᆽ t, ᆾ t, ᇀ t, ᇁ p, ᇂ -`);

/** The customary spellings of some syllables in names. */
const CUSTOMS = letters(`
  이 lee yi rhee, 박 park, 임 lim, 노 noh roh, 우 woo, 운 woon, 욱 wook, 웅 woong, 유 you ryu,
  안 ahn, 서 suh, 허 huh hur, 나 ra, 최 choy, 백 paik baik, 오 oh`);

/** Every spelling of each syllable that names use. */
function syllables(): Letters {
  const names = [...firstNames([ko]), ...surnames([ko]), ...written('ko', 'names')];
  return new Map(
    Array.from(new Set(names.join('').match(/\p{sc=Hangul}/gu)), (syllable) => {
      const ways = [...syllable.normalize('NFD')].reduce(
        (heads, jamo) => heads.flatMap((head) => (JAMO.get(jamo) ?? []).map((end) => head + end)),
        [''],
      );
      const plausible = ways.filter((way) => !/[ao]h.|sh[^i]/.test(way));
      return [syllable, [...plausible, ...(CUSTOMS.get(syllable) ?? [])]];
    }),
  );
}

export default {
  locales: [ko],
  countries: ['KR'],
  // wordfreq cuts the endings off words, and the subtitles leave them on.
  words: mix([1, wordfreq('ko')], [1, subtitles('korean')]),
  variants: styles(JAMO, [1, 0.5], (word) => word.normalize('NFD')),
  spellings: syllables(),
  shares: { script: 3, latin: 1 },
} satisfies Recipe;
