/** The table of letters: their order, and their keys or ASCII form. */
import { fold } from '../../js/fold.js';
import { exemplars, span, unaccented } from '../languages/sources/unicode.js';
import { qwertyKeys } from '../languages/sources/xkb.js';

export interface Row {
  letter: string;
  /** At most two ASCII characters. */
  ascii: string;
  /** How far it is along its alphabet from the row above: 0 for a variant. */
  step: number;
}

/** An alphabet starts this far from the last, so that no sequence runs from one into the next. */
const APART = 9;

function alphabet(
  letters: string[],
  learned: string[],
  toAscii: (letter: string) => string,
): Row[] {
  return letters.map((letter, i) => ({
    letter,
    ascii: toAscii(letter),
    step: i === 0 ? APART : Number(learned.includes(letter)),
  }));
}

/** Puts the second letter of each pair after the first. */
function insert(letters: string[], pairs: string): string[] {
  for (const [before = '', letter = ''] of pairs.split(' ')) {
    letters.splice(letters.indexOf(before) + 1, 0, letter);
  }
  return letters;
}

/** The first of the layouts that has a letter gives its key. */
function typedOn(...layouts: string[]): (letter: string) => string {
  const keys = new Map(layouts.reverse().flatMap((layout) => [...qwertyKeys(layout)]));
  return (letter) => keys.get(letter) ?? '';
}

const index = (locale: string) => exemplars(locale, 'index').map(fold);
const except = (letters: string[], unwanted: string) =>
  letters.filter((letter) => !unwanted.includes(letter));

/** Korea's two-set keyboard, KS X 5002. Input methods apply it, so xkb lacks it. */
const TWO_SET = 'ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ';
const COMPOUND_JAMO =
  'ㄲㄱ ㄸㄷ ㅃㅂ ㅆㅅ ㅉㅈ ㅒㅐ ㅖㅔ ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ ' +
  'ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ';
/** The consonants that may end a syllable, which have codes of their own from U+11A8. */
const FINALS = except(span('ㄱ', 'ㅎ'), 'ㄸㅃㅉ');

function jamoKeys(jamo: string): string {
  const letter = FINALS[span('\u11a8', '\u11c2').indexOf(jamo)] ?? jamo;
  const single = span('ㄱ', 'ㅣ').find((each) => fold(each) === fold(letter)) ?? '';
  const compound = COMPOUND_JAMO.split(' ').find((each) => each.startsWith(single));
  const keys = Array.from(compound?.slice(1) ?? single, (part) => TWO_SET.indexOf(part));
  return keys.map((key) => span('a', 'z')[key]).join('');
}

const cyrillic = typedOn('ru', 'ua');
const greek = typedOn('gr');
const thai = typedOn('th');
const katakana = typedOn('jp(kana)');

/** xkb has the keys as katakana. ろ and ー are on keys that QWERTY lacks, and move to these. */
function kanaKeys(kana: string): string {
  const special: Record<string, string> = { ろ: '`', ー: '-', '\u3099': '[', '\u309a': ']' };
  const keyFor = (part: string) =>
    special[part] ?? katakana(String.fromCharCode(part.charCodeAt(0) + 0x60));
  return Array.from(kana.normalize('NFD'), keyFor).join('');
}

const KANA = span('ぁ', 'ゔ');
const GOJUON = except(KANA, 'ぁぃぅぇぉっゃゅょゎゐゑ').filter((k) => k === k.normalize('NFD'));
const SYLLABLES = index('ko').map((initial) => fold(`${initial}ㅏ`));
const HAN_NUMERALS = [...'〇一二三四五六七八九十'];
const untyped = () => '';

export const typed: Record<string, Row[]> = {
  Cyrillic: alphabet(
    insert(span('а', 'я'), 'гґ её ёє иі ії'),
    exemplars('ru'),
    // Most writers type е for ё, so they are one letter.
    (letter) => cyrillic(letter === 'ё' ? 'е' : letter),
  ),
  'Hangul initials': alphabet(span('\u1100', '\u1112'), index('ko'), jamoKeys),
  'Hangul vowels': alphabet(
    span('\u1161', '\u1175'),
    Array.from('ㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣ', fold),
    jamoKeys,
  ),
  'Hangul finals': alphabet(span('\u11a8', '\u11c2'), [], jamoKeys),
  Arabic: alphabet(
    insert([...span('ء', 'غ'), ...span('ف', 'ي')], 'بپ جچ زژ كک کگ يی'),
    index('ar'),
    typedOn('ara', 'ir'),
  ),
  Greek: alphabet(span('ά', 'ώ'), index('el'), (letter) => greek(unaccented(letter))),
  Hebrew: alphabet(span('א', 'ת'), index('he'), typedOn('il')),
  Devanagari: alphabet(span('\u0901', '\u094d'), except(index('hi'), 'ऍऑ'), typedOn('in')),
  // Folding splits ำ into a ring and า. The ring is rare alone, so it takes the key of the whole.
  Thai: alphabet(span('ก', '\u0e4d'), except(span('ก', '\u0e4d'), 'ฤฦ'), (letter) =>
    thai(letter === '\u0e4d' ? 'ำ' : letter),
  ),
  Kana: alphabet([...KANA, 'ー'], GOJUON, kanaKeys),
  // Korean's numerals share places with the syllables, so that 사 is in both sequences.
  'Hangul syllables': alphabet(
    insert([...SYLLABLES], '라일 마이 바삼 아오 자육 차칠 카팔 타구 파십'),
    SYLLABLES,
    untyped,
  ),
  'Han numerals': alphabet(HAN_NUMERALS, HAN_NUMERALS, untyped),
};

/** Capitals are never looked up, but cost less than the breaks that leaving them out would make. */
export const latin: Row[] = alphabet(
  [...span('ß', 'ž'), 'ơ', 'ư', ...span('ș', 'ț'), ...span('ạ', 'ỹ')],
  [],
  (letter) => /^[a-z]{1,2}$/.exec(unaccented(letter.toLowerCase()))?.[0] ?? '',
);
