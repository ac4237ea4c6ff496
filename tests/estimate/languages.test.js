// Scripts, which the core knows, and languages, which their packs do.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { load } from 'pwsieve';
import packs from 'pwsieve/languages';
import { tsImport } from 'tsx/esm/api';

const { seededRandom } = await tsImport('../../filters/generators.ts', import.meta.url);
const { judging } = await tsImport('../../bench/today-samples.ts', import.meta.url);
const { afterYears, commonWords, draw, translatorsWords, withSuffixes } = await tsImport(
  '../../bench/language-samples.ts',
  import.meta.url,
);

const plain = await load();
const all = await load({ languages: packs });
const split = (text) => text.trim().split(/\s+/);
const accepted = (checker, passwords) => passwords.filter((password) => checker.check(password).ok);

const PATTERNS = {
  digits: '١٢٣٤٥٦٧٨ १२३४५६७८ ۹۸۷۶۵۴۳۲۱ ๑๒๓๔๕๖๗๘๙ ১২৩৪৫৬৭৮ １２３４５６７８ ١١٢٢٣٣٤٤',
  dates: '١٥/٠٨/١٩٨٧ २६०११९९५ ۱۳۶۵/۰۴/۲۱ ๑๒๐๘๒๕๓๐',
  alphabets: `АБВГДЕЁЖЗИ абвгдежзийкл яюэьыъщшчц абвгґдеєжзиії αβγδεζηθικ אבגדהוזחטיכל ابتثجحخدذر
    ابپتثجچحخد कखगघङचछजझञ กขฃคฅฆงจฉช աբգդեզէըթժ აბგდევზთიკ abcçdefgğh`,
  syllabaries: `あいうえおかきくけこ アイウエオカキクケコ ｱｲｳｴｵｶｷｸｹｺ さしすせそたちつてと 가나다라마바사아
    ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊ ㄅㄆㄇㄈㄉㄊㄋㄌㄍㄎ`,
  numerals: '一二三四五六七八 十九八七六五四三二一 일이삼사오육칠팔구',
  'keyboard rows': `йцукенгшщз фывапролджэ ячсмитьбю йцукенфывапр фівапролджє ςερτυθιοπ ασδφγηξκλ
    ضصثقفغعهخح شسيبلاتنمك שדגכעיחלךף ฟหกดเ้่าสว ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ たていすかんなにらせ`,
  repeats:
    '密码密码密码密码 사랑해사랑해사랑해 ああああああああ привет-привет-привет حبحبحبحب 😀😀😀😀😀😀😀😀',
  'likeliest words': '密码123456 пароль123 비밀번호1234 パスワード123 كلمةالسر123',
};

for (const [kind, passwords] of Object.entries(PATTERNS)) {
  test(`${kind} of any script are rejected with no pack`, () => {
    assert.deepEqual(accepted(plain, split(passwords)), []);
  });
}

const passing = (checker, passwords) => accepted(checker, passwords).length / passwords.length;

test('letters of another script are language, not noise, with no pack', () => {
  assert.deepEqual(accepted(plain, ['люблютебя123', 'おはようございます']), []);
  for (const code of ['ru', 'el', 'ar', 'ko']) {
    const share = passing(plain, withSuffixes(commonWords(code)));
    assert.ok(share <= 0.1, `${code}: ${share}`);
  }
});

const withPack = async (code) =>
  load({ languages: [(await import(`pwsieve/languages/${code}`)).default] });

test('a pack knows the greetings, sayings and prayers that everyone does', async () => {
  for (const [code, phrase] of Object.entries({
    ja: 'ありがとうございます',
    zh: '好好学习天天向上',
    ar: 'سبحان الله وبحمده',
    ko: '무궁화꽃이피었습니다',
    ru: 'я не помню пароль',
  })) {
    assert.equal((await withPack(code)).check(phrase).reason, 'guessable', phrase);
  }
});

test('nine in ten are rejected of rarer Korean words, and of Chinese ones after a year', async () => {
  assert.ok(passing(await withPack('ko'), withSuffixes(translatorsWords('ko'))) <= 0.1);
  assert.ok(passing(await withPack('zh'), afterYears(commonWords('zh'))) <= 0.1);
});

/** In its script, in Latin letters and on the wrong layout. */
const WEAK = {
  ar: 'الحمدلله123 عبدالرحمن1990 القاهرة2020 habibti2024! zamalek1911 hgsghlugd;l',
  de: 'Schmetterling1! Eichhörnchen7 eichhoernchen7 Düsseldorf1987 einszweidreivierfünf',
  el: 'Ολυμπιακός1925 καλημέρα123 ΘΕΣΣΑΛΟΝΙΚΗ1 panathinaikos13 kalokairi2024! ualassa1987',
  es: 'Contraseña2024! mariposa1987 Guadalajara12 lunesmartesmiércoles cruzazul2021',
  fa: 'دوستتدارم123 پرسپولیس۱۳۴۲ اصفهان1370 doostetdaram1 esteghlal1945 khorshid2024!',
  fr: 'Motdepasse2024! Pamplemousse2022 coccinelle1987 Montpellier34 janvierfévriermars undeuxtroisquatrecinq',
  he: 'ירושלים123 משפחה2024! מכביחיפה1913 yerushalayim1 mishpacha123 hruakho1987',
  hi: 'नमस्ते1234 हिंदुस्तान1947 jaishriram108 zindagi2024! Chandigarh123',
  id: 'akusayangkamu1 Yogyakarta1987 persebaya1927 satuduatigaempat matahari2024!',
  it: 'Arcobaleno1987 forzanapoli1926 tivogliobene! lunedìmartedìmercoledì Francesca2024!',
  ja: 'ありがとう1234 ドラえもん2112 北海道123456 aishiteru2024! watanabe1987 yorosiku4649',
  ko: 'qlalfqjsgh1! 대한민국1945 안녕하세요123 tkfkdgo1004 saranghae1004! rkddkwl2024!',
  nl: 'Wachtwoord2024! Feyenoord1908 pannenkoek123 eentweedrieviervijf Groningen050',
  pl: 'Hasło123! Małgorzata1987 kochamcie2024! Białystok123 styczeńlutymarzec',
  pt: 'Corinthians1910 felicidade2024! Florianópolis1 umdoistrêsquatro Conceição1987',
  ru: 'александр! Екатеринбург1987 solnyshko2024! kuznetsova1987 cjkysirj123 k.,jdm2024!',
  th: 'สวัสดี1234 เชียงใหม่2530 ความรัก123 sawasdee2024! khwamrak123 l;ylfu1987',
  tr: 'İstanbul1453 trabzonspor DİYARBAKIR21 seniseviyorum1 Beşiktaş1903! birikiüçdörtbeş',
  uk: 'СлаваУкраїні1991 кохання2024! Запоріжжя123 sonechko1987 oleksandr1990 erhf]yf1991',
  vi: 'toiyeuem mậtkhẩu123 nguyenvanhung1990 hanhphuc2024! mothaibabonnam',
  zh: '我爱你1314520 生日快乐1987 電腦123456 zhangwei1987! tiantiankaixin ji32k7au4a83',
};

const NAMES = {
  ar: { 'محمد عبدالله': 'MohamedAbdullah90', 'خالد المالكي': 'khalid.almalki' },
  el: { 'Γιώργος Παπαδόπουλος': 'GiorgosPapadopoulos1', 'Ευθυμία Χατζή': 'efthymia_chatzi' },
  fa: { 'فرهاد کیانپور': 'FarhadKianpour70', 'نیلوفر قاسمی': 'niloofar.ghasemi' },
  he: { 'יונתן רוזנברג': 'YonatanRozenberg1', 'מיכל אברמוביץ': 'michal.abramovitz' },
  hi: { 'राजेश त्रिपाठी': 'RajeshTripathi90', 'मीनाक्षी सिंह': 'meenakshi.singh' },
  ja: { '山田 太郎': 'YamadaTaro1990', 'はっとり きょうこ': 'kyoko.hattori' },
  ko: { 김현정: 'KimHyunjung90', '박 성우': 'sungwoo.park' },
  ru: { 'Дмитрий Кузнецов': 'DmitryKuznetsov90', 'Юлия Щербакова': 'julia.scherbakova' },
  th: { 'สมศักดิ์ วงศ์สวัสดิ์': 'SomsakWongsawat1', 'กมลชนก บุญมา': 'kamonchanok.boonma' },
  uk: { 'Григорій Їжакевич': 'HryhoriiYizhakevych1', 'Євгенія Гнатюк': 'yevheniya.hnatiuk' },
  zh: { 张晓明: 'ZhangXiaoming88', '陳 美玲': 'meiling.chan' },
};

const codes = readdirSync('filters/languages/recipes').map((name) => name.replace('.ts', ''));

test('every recipe has a pack, and cases here', () => {
  assert.equal(packs.length, codes.length);
  assert.deepEqual(Object.keys(WEAK), codes);
});

for (const code of codes) {
  const own = await withPack(code);
  const words = commonWords(code);

  test(`${code}: words, names, places and teams are rejected`, () => {
    assert.deepEqual(accepted(own, split(WEAK[code])), []);
    assert.deepEqual(accepted(all, split(WEAK[code])), []);
  });

  // Korean and Thai are built from these words, so for them this shows only that the pack kept them.
  test(`${code}: nine in ten common words with a suffix are rejected`, () => {
    const passwords = withSuffixes(words.filter((_, i) => i % 5 === 0));
    assert.ok(accepted(own, passwords).length < passwords.length / 10);
  });

  test(`${code}: five or six random words are accepted`, () => {
    for (const count of [5, 6]) {
      const random = seededRandom(1);
      const phrases = Array.from({ length: 300 }, () => draw(random, words, count, ' '));
      for (const checker of [own, all]) assert.deepEqual(accepted(checker, phrases), phrases);
    }
  });

  test(`${code}: most stock phrases are rejected`, () => {
    const phrases = judging(code);
    assert.ok(accepted(own, phrases).length <= phrases.length / 3);
  });

  for (const [name, password] of Object.entries(NAMES[code] ?? {})) {
    test(`${code}: ${name} in the context matches ${password}`, () => {
      const reasons = [plain, own, all].map((c) => c.check(password, { context: [name] }).reason);
      assert.deepEqual(
        reasons.map((reason) => reason === 'context'),
        [false, true, true],
      );
    });
  }
}

test('a pack is no list of passwords', async () => {
  const { load: loadCore } = await import('pwsieve/core');
  for (const option of ['languages', 'filters', 'banned']) {
    await assert.rejects(loadCore({ [option]: [packs[0]] }), /pwsieve\/core has no list/);
  }
});

test('14 random Cyrillic letters are accepted with every pack loaded', () => {
  const random = seededRandom(1);
  const letters = [...'абвгдеёжзийклмнопрстуфхцчшщъыьэюя'];
  const passwords = Array.from({ length: 5000 }, () => draw(random, letters, 14, ''));
  assert.ok(accepted(all, passwords).length >= 4995);
});
