// Each kind of piece, with a list that knows none of these passwords.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'pwsieve/core';
import { costOf } from '../support/cost.js';
import { checkerOf, filterOf } from '../support/filters.js';

const checker = await checkerOf(['nothing']);
const bits = (password, context) => costOf(checker.check(password, { context }));

/** Each password, then one of the same length and alphabet without the pattern. */
const PATTERNS = {
  repeats: ['kkkkkkkkkk', 'kwpzmfhuqb', 'x7fkx7fkx7fk', 'x7fkq2mwb9hz', 'жжжжжж', 'жфыюдй'],
  sequences: ['hijklmnopq', 'hzjalwnbpe', 'zyxwvutsr', 'zbxgvatmr', 'acegikmoqs', 'azelibmxqf'],
  'interleaved sequences': [
    'a1b2c3d4e5',
    'a7q2x9d5m1',
    'aabbccddee',
    'azbwcmdkeu',
    'azbycxdw',
    'azkyqxmw',
    'm9n8o7p6',
    'm9k2x7q4',
  ],
  'broken-up patterns': [
    'ab:cd:ef:gh',
    'ak:xd:qf:mh',
    '45 67 89 01 23',
    '48 17 39 05 83',
    'mju-7yg-vcd',
    'mzu-1ya-vkd',
  ],
  stutters: ['qqqwwwfffkkkzzz', 'qxmwjvfpbkuhzgc', 'xxvvkkqqjjzz', 'xbvmkuqwjfzp'],
  'telephone numbers': ['+49 30 9018 2736', '+49%30;9018~2736', '(212) 846-3059', ')212# 846%3059'],
  'alphabets of other scripts': [
    'клмнопрс',
    'кщмюофрц',
    'ζηθικλμν',
    'ζψθακωμβ',
    'さしすせそたち',
    'さむすねそろち',
    '三四五六七八',
    '三九五一七十',
    'ґдеєжзиі',
    'ґщеюжфиц',
  ],
  'rows of their keyboards': ['фывапролд', 'фщвюпцояд', 'ضصثقفغعه', 'ضمثرفكعز'],
  'dates in their digits and words': ['٢٥١٢١٩٨٧', '٨٥٧٣١٦٤٢', '1987年12月25', '4917年82月65'],
  'QWERTY walks': ['mju7ygvcde', 'mzu1yavkdp', 'zaq!@#$%^', 'zkq!*#?%~'],
  'AZERTY walks': ['wqazerfvb', 'wkamefhub'],
  'QWERTZ walks': ['ztrewqayx', 'zbrmwkaux'],
  'keypad walks': ['78963214', '79160384'],
  'keyboard stripes': ['1qaz2wsx3edc', '1kaz8wmx5pdu', 'aqwzsxedcrfv', 'akwpsmeucybh'],
  dates: [
    '25121987',
    '85731642',
    '19871225',
    '85731642',
    '12/25/1987',
    '82/65/4917',
    '5/3/1987',
    '0/0/4917',
    '25.12.87',
    '85.72.46',
  ],
};

for (const [name, pairs] of Object.entries(PATTERNS)) {
  test(`${name} cost less than their like`, () => {
    for (let i = 0; i < pairs.length; i += 2)
      assert.ok(bits(pairs[i]) < bits(pairs[i + 1]) - 4, pairs[i]);
  });
}

test('a date has a real day, month and year, and one separator', () => {
  const date = bits('31-12-2059');
  assert.equal(bits('01-01-1900'), date);
  for (const text of [
    '32-12-2059',
    '31-13-2059',
    '00-12-2059',
    '31-12-2060',
    '31-12-1899',
    '31-12/2059',
  ]) {
    assert.ok(bits(text) > date + 4, text);
  }
  assert.ok(bits('1987') < bits('8719') - 4);
});

test('a repeat stays cheap up to the longest password', () => {
  for (const unit of ['a', 'ab', 'k7#']) {
    assert.equal(checker.check(unit.repeat(1024).slice(0, 1024)).reason, 'guessable');
  }
});

test('random text costs what its alphabet gives it', () => {
  const texts = {
    10: '85731642907352',
    26: 'kwpzmfhuqbxn',
    36: 'x7fkq2mwb9hz',
    69: 'x7%k;2m$b9[z',
  };
  for (const [alphabet, text] of Object.entries(texts)) {
    const excess = bits(text) - text.length * Math.log2(alphabet);
    assert.ok(excess > 0 && excess < 14, text);
  }
});

test('pressing shift in a walk costs something', () => {
  assert.ok(bits('mju&ygvcde') > bits('mju7ygvcde'));
});

test("a Bloom file's entry is a piece of longer passwords", async () => {
  const bloom = await load({ filters: [await filterOf(['zq7xkvw3pj'], { kind: 'bloom' })] });
  assert.deepEqual(
    [bloom, checker].map(({ check }) => check('zq7xkvw3pj2026').reason),
    ['guessable', null],
  );
});

test('accents, a Russian layout and separators do not hide a listed password', async () => {
  const listed = await checkerOf(['fussball', 'zolkiewski', 'gfhjkm', 'letmeinnow']);
  for (const password of ['Fußball2026!', 'Żółkiewski1', 'let me in now', 'g.f.h.j.k.m']) {
    assert.equal(listed.check(password).reason, 'guessable', password);
    assert.equal(listed.has(password), false);
    assert.equal(checker.check(password).reason, null, password);
  }
  // Any six Cyrillic letters are refused with a year, but these cost far less.
  assert.equal(listed.check('пароль1987').reason, 'guessable');
  assert.ok(costOf(listed.check('пароль1987')) < bits('пароль1987') - 8);
  assert.ok(bits('1-2-3-4-5-6-7') < bits('1-8-3-9-5-2-7') - 4);
  assert.equal(
    checker.check('LukaszZolkiewski1', { context: ['Łukasz Żółkiewski'] }).reason,
    'context',
  );
  assert.equal(checker.check('Zoë-Väsquez', { context: ['Zoe Vasquez'] }).reason, 'context');
});

test('a character costs by its alphabet, as in a language, and not by its bytes', () => {
  const perLetter = (text) => bits(text) - bits([...text].slice(0, -1).join(''));
  const sizes = { жщфюцэъб: 33, ψξθζφωγβ: 24, ぬろむへゆねそほ: 76, 魏簿濑蔚鞠颇樊骚: 3000 };
  for (const [text, size] of Object.entries(sizes)) {
    assert.ok(Math.abs(perLetter(text) - (1 + (7 / 16) * Math.log2(size))) < 1, text);
  }
  assert.equal(bits('८५७३१६४२'), bits('85731642'));
});

test('capitals cost by their style, and never over a bit a letter', async () => {
  const listed = await checkerOf(['sunflower', 'harbor']);
  const extra = (password) =>
    costOf(listed.check(password)) - costOf(listed.check(password.toLowerCase()));
  const rising = ['Sunflower', 'SUNFLOWER', 'sUnFlOwEr', 'sUNfloWeR'].map(extra);
  assert.deepEqual(
    rising,
    rising.toSorted((a, b) => a - b),
  );
  assert.ok(rising[0] > 0.9 && rising[0] < 2 && rising[2] > 4 && rising[3] < 10.01, `${rising}`);
  assert.ok(extra('SunflowerHarborSunflower') < 4);
  assert.ok(extra('Жщфюцэъб') > 0.9);
});

test('l33t may draw a letter with several characters', async () => {
  const listed = await checkerOf(['wolfmanzq']);
  for (const password of ['vvolfmanzq', 'uu0lphmanzq', 'wolf|\\/|anzq', 'wo|fm/\\nzq']) {
    assert.equal(listed.check(password).reason, 'guessable', password);
    assert.equal(checker.check(password).reason, null, password);
  }
});

test('a disguise is seen however far into the password it is', async () => {
  const listed = await checkerOf(['gfhjkm', 'sunflower']);
  for (const count of [3, 4, 11, 100])
    assert.equal(listed.check('пароль'.repeat(count)).reason, 'guessable');
  for (const length of [90, 97, 190, 200, 900]) {
    const cost = (tail) => costOf(listed.check('ab'.repeat(length / 2) + tail)) * Math.log10(2);
    assert.ok(cost('sunfl0w3r') < cost('sunxl0k3r') - 5, `${length}`);
  }
});

test('a phrase pays for its separator once', async () => {
  const words = ['harbor', 'sunflower', 'kettle', 'quince'];
  const listed = await checkerOf(words);
  const separators = (password) =>
    listed
      .explain(password)
      .pieces.filter(({ kind }) => kind === 'separator')
      .map((piece) => piece.bits);
  const [first, ...rest] = separators(words.join('-'));
  assert.ok(rest.length === 2 && rest.every((cost) => cost < first / 4));
  assert.ok(separators('harbor-sunflower_kettle').every((cost) => cost >= first));
});
