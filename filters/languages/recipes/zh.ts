import { zh_CN, zh_TW } from '@faker-js/faker';
import { Converter } from 'opencc-js';
import { pinyin, polyphonic } from 'pinyin-pro';
import { type Letters, letters, transliterator } from '../letters.js';
import type { Recipe } from '../recipe.js';
import { chineseNames } from '../sources/jieba.js';
import { mix, ranked, weighted } from '../sources/words.js';
import { written } from '../sources/written.js';

const HAN = /^\p{sc=Han}+$/u;
const traditional = Converter({ from: 'cn', to: 'tw' });
const sounds = (word: string, toneType: 'none' | 'num') =>
  HAN.test(word) ? pinyin(word, { toneType, type: 'array', v: true }) : [];

/** From a syllable of pinyin to its keys on Taiwan's Zhuyin keyboard. */
const zhuyinKeys = transliterator(
  letters(`
  ^b 1, ^p q, ^m a, ^f z, ^d 2, ^t w, ^n s, ^l x, ^g e, ^k d, ^h c, ^j r, ^q f, ^x v, ^zh 5, ^ch t,
  ^sh g, ^r b, ^z y, ^c h, ^s n, ^zhi 5, ^chi t, ^shi g, ^ri b, ^zi y, ^ci h, ^si n,
  ^y u, ^yi u, ^yin up, ^ying u/, ^yong m/, ^w j, ^wu j, ^yv m, ^yvn mp,
  a 8, o i, e k, ai 9, ei o, ao l, ou ., an 0, en p, ang ;, eng /, i u, u j, v m,
  in up, ing u/, iu u., ui jo, un jp, vn mp, ong j/, iong m/, 1 -, 2 6, 3 3, 4 4, 0 7`),
);

/** ㄝ, the e of ie and üe, is on the comma. */
const zhuyin = (word: string) =>
  sounds(word, 'num')
    .map((sound) => sound.replace(/^([jqxy])u/, '$1v').replace(/(?<=[iyv])e/, ','))
    .map(zhuyinKeys)
    .join('');

const names = chineseNames();

/** Wade-Giles and Cantonese spellings of common surnames. */
const CUSTOMS = letters(`
  王 wong, 李 lee, 张 chang cheung, 刘 lau, 陈 chan tan, 杨 yeung, 黄 wong hwang, 赵 chao chiu, 吴 ng,
  周 chou chow, 徐 hsu tsui, 朱 chu, 何 ho, 郭 kuo kwok, 林 lam lim, 罗 lo law, 郑 cheng, 梁 leung,
  谢 hsieh tse, 许 hsu hui, 蔡 tsai choi, 曾 tseng tsang, 叶 yeh yip, 高 kao ko, 邓 tang, 萧 hsiao`);

const CHARACTERS_WITH_SPELLINGS = 900;

/** The readings of the characters that most names use, in both their forms. */
function readings(): Letters {
  const all = mix([2, names], [1, ranked(written('zh', 'names'))]);
  const uses = weighted([...all].flatMap(([name, p]) => Array.from(name, (c) => [c, p] as const)));
  const characters = [...uses].filter(([c]) => HAN.test(c)).sort((a, b) => b[1] - a[1]);
  return new Map(
    characters.slice(0, CHARACTERS_WITH_SPELLINGS).flatMap(([character]) => {
      const [known = []] = polyphonic(character, { toneType: 'none', type: 'array', v: true });
      const ways = known.slice(0, 2).flatMap((way) => [way, way.replace('v', 'u')]);
      ways.push(...(CUSTOMS.get(character) ?? []));
      return [character, traditional(character)].map((form) => [form, ways] as const);
    }),
  );
}

export default {
  locales: [zh_CN, zh_TW],
  countries: ['CN', 'TW', 'HK'],
  names,
  variants: [
    [1, (word) => sounds(word, 'none').join('')],
    [0.25, traditional],
  ],
  keystrokes: [0.05, zhuyin],
  spellings: readings(),
  shares: { han: 4, latin: 4, script: 1 },
} satisfies Recipe;
