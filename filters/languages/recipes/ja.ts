import { ja } from '@faker-js/faker';
import { toHiragana, toRomaji } from 'wanakana';
import { type Letters, letters, transliterator } from '../letters.js';
import type { Recipe } from '../recipe.js';
import { japaneseNames, kanjiInNames, readingOf } from '../sources/ipadic.js';
import { span } from '../sources/unicode.js';

const kana = (word: string) =>
  toHiragana(readingOf(word), { convertLongVowelMark: false, passRomaji: true });
const hepburn = (word: string) => toRomaji(kana(word)).replace(/['-]/g, '');
/** As in passports: Satō is sato. */
const shortened = (romaji: string) => romaji.replace(/o[ou]/g, 'o').replaceAll('uu', 'u');
/** As schools teach it, and as most people type. */
const kunrei = transliterator(
  letters('shi si, sh sy, chi ti, ch ty, tchi tti, tsu tu, fu hu, ji zi, j zy'),
);

function spellings(reading: string): string[] {
  const romaji = hepburn(reading);
  return [romaji, shortened(romaji), kunrei(romaji), kunrei(shortened(romaji))];
}

/** Kana that change their neighbours: き and ょ make kyo, and っ doubles a consonant. */
const JOINING = letters(`
  き ki k, ぎ gi g, し shi si sh s, じ ji zi j z, ち chi ti ch t, に ni n, ひ hi h, び bi b, ぴ pi p,
  み mi m, り ri r, ゃ ya a, ゅ yu u, ょ yo o, っ k s t p c, う u h -, お o h -, い i -, ん n m,
  ー a i u e o -`);

/** Kanji that came into fashion in names after the dictionary was made, or gained a reading. */
const RECENT = letters(`
  翔 shou sho to, 陽 haru you yo hi, 蓮 ren, 結 yui yu, 愛 mana ai a, 菜 na, 咲 saki sa, 優 yuu yu,
  悠 haru yuu yu, 斗 to, 颯 sou so, 葵 aoi, 凛 rin, 莉 ri, 衣 i e, 彩 aya sai, 拓 taku, 海 umi kai mi`);

const readings: Letters = new Map([
  ...span('ぁ', 'ん').flatMap((letter) => {
    const ways = JOINING.get(letter) ?? spellings(letter);
    const katakana = String.fromCharCode(letter.charCodeAt(0) + 0x60);
    return [[letter, ways] as const, [katakana, ways] as const];
  }),
  ...JOINING,
  ...Array.from(kanjiInNames(), ([kanji, ways]) => [kanji, ways.flatMap(spellings)] as const),
  ...RECENT,
]);

export default {
  locales: [ja],
  countries: ['JP'],
  names: japaneseNames(),
  variants: [
    [0.5, kana],
    [1, hepburn],
    [0.5, (word) => shortened(hepburn(word))],
    [0.4, (word) => kunrei(hepburn(word))],
  ],
  spellings: readings,
  shares: { latin: 4, script: 4, han: 2 },
} satisfies Recipe;
