import { th } from '@faker-js/faker';
import { letters, styles, transliterator } from '../letters.js';
import type { Recipe } from '../recipe.js';
import { things } from '../sources/cldr.js';
import { subtitles } from '../sources/corpora.js';
import { evenly, mix, only, weighted } from '../sources/words.js';
import { typist } from '../sources/xkb.js';

/** After the two styles come a consonant's sound at the end of a syllable, and its silence. */
const CONSONANTS = letters(`
  ก k k g c, ข kh k, ค kh k c, ฆ kh k, ง ng, จ ch j t, ฉ ch, ช ch ch sh t, ซ s s z, ฌ ch, ญ y y n,
  ฎ d d t, ฏ t, ฐ th t -, ฑ th t d, ฒ th t, ณ n n -, ด d d t -, ต t t dh -, ถ th t, ท th t d s -,
  ธ th t dh -, น n, บ b b p, ป p p b, ผ ph p, ฝ f, พ ph p b, ฟ f, ภ ph p bh, ม m, ย y y i -,
  ร r r n l -, ฤ rue ru ri r, ล l l n, ว w w v -, ศ s s t -, ษ s s t -, ส s s t -, ห h h -, ฬ l l n,
  อ -, ฮ h`);

const VOWELS = letters(`
  ะ a, ั a, า a, ํา am um, ิ i, ี i ee, ึ ue u, ื ue u, ือ ue u, ุ u, ู u oo, เ e, แ ae, โ o, ไ ai,
  ใ ai, ไย ai, เา ao, เาะ o, เะ e, แะ ae, โะ o, เีย ia, เียว iao, เือ uea ua, เอ oe er, เิ oe er,
  เย oei, ัว ua, ัย ai, าย ai, าว ao, อย oi oy, วย uai uay, แว aeo aew, รร an, ᵒ o, ᵘ ua, ๆ -`);

const C = '[ก-ฮ]';
const FINAL = new RegExp(`(?<=[ะ-ูเ-ไᵒᵘ]|เ[ีื][ยอ])${C}(?![ะ-ูเ-ไᵒᵘํอ])`, 'gu');
const final = transliterator(
  letters('ข k, ค k, จ t, ช t, ด t, ถ t, ท t, ธ t, ศ t, ษ t, ส t, บ p, พ p, ภ p, ญ n, ร n, ล n'),
);

/** Puts a word's letters in the order of their sounds, which is right for most short words. */
const sounded = (word: string) =>
  word
    .replace(/.[ิุ]?์|[็-๋]/gu, '')
    .replace(/ห(?=[งญนมยรลว])/gu, '')
    .replace(new RegExp(`([เ-ไ])([กขคตปผพ][รลว](?=.)|${C})`, 'gu'), '$2$1')
    .replace(new RegExp(`(?<=${C})อ(?!ย)`, 'gu'), 'ᵒ')
    .replace(new RegExp(`(?<=${C})ว(?=[กงดนบม])`, 'gu'), 'ᵘ')
    .replace(new RegExp(`(?<=^${C}|[ะ-ูเ-ไ]${C}{2})(?=${C}(?![ะ-ูเ-ไᵒᵘํ]))`, 'gu'), 'ᵒ')
    .replace(FINAL, final);

// Thai has no spaces, so the corpus holds clauses.
const clauses = only(subtitles('thai'), /^\p{sc=Thai}+$/u);
const segmenter = new Intl.Segmenter('th', { granularity: 'word' });
const words = weighted(
  [...clauses, ...evenly(things('th'))].flatMap(([clause, weight]) =>
    Array.from(segmenter.segment(clause.replaceAll('ํา', 'ำ')), (s) => [s.segment, weight] as const),
  ),
);

export default {
  locales: [th],
  countries: ['TH'],
  words: mix([1, words], [1, clauses]),
  variants: styles(new Map([...CONSONANTS, ...VOWELS]), [1, 0.7], sounded),
  keystrokes: [0.2, typist('th')],
  // Vowels are not written in the order of their sounds, so any may be passed over.
  spellings: new Map([
    ...CONSONANTS,
    ...Array.from('เแโใไ็่้๊๋์', (sign): [string, string[]] => [sign, ['']]),
    ...letters('ะ a -, ั a u -, า a -, ิ i -, ี ee i y -, ึ ue u -, ื ue u -, ุ u -, ู oo u -, ํ m'),
  ]),
  omitsVowels: true,
  shares: { script: 3, latin: 2 },
} satisfies Recipe;
