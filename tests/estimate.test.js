// Each kind of piece, with a list that knows none of these passwords.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'pwsieve/core';
import { checkerOf, filterOf } from './support/filters.js';

const checker = await checkerOf(['nothing']);
const bits = (password, context) =>
  checker.check(password, { context }).guessesLog10 / Math.log10(2);

/** Each password, then one of the same length and alphabet without the pattern. */
const PATTERNS = {
  repeats: ['kkkkkkkkkk', 'kwpzmfhuqb', 'x7fkx7fkx7fk', 'x7fkq2mwb9hz', 'жжжжжж', 'жфыюдй'],
  sequences: ['hijklmnopq', 'hzjalwnbpe', 'zyxwvutsr', 'zbxgvatmr', 'acegikmoqs', 'azelibmxqf'],
  'interleaved sequences': ['a1b2c3d4e5', 'a7q2x9d5m1', 'aabbccddee', 'azbwcmdkeu'],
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

test('context words count as they are, in l33t and backwards', () => {
  const context = ['marlow.quince@example.org', null, 'Zoë Vasquez', undefined, 'jdoe4471'];
  const passwords = [
    'marlow.quince88',
    'QuinceMarlow',
    'm4rl0w-qu1nce',
    'ecniuq.wolram',
    'example2026!',
  ];
  for (const password of [...passwords, 'ZOË+VASQUEZ', '4471.jdoe.4471', context[0]]) {
    assert.equal(checker.check(password, { context }).reason, 'context', password);
    assert.equal(checker.check(password).reason, null, password);
  }
  assert.equal(checker.check('marlow vR7kQ2mXw9LpT4z', { context }).reason, null);
  assert.equal(checker.check('aaaaaaaaaaaa', { context }).reason, 'guessable');
  assert.equal(bits('arlowxquinc', context), bits('arlowxquinc'));
});

test("the site's context joins each check's own, which is then forgotten", async () => {
  const site = await checkerOf(['nothing'], { context: ['Quince'] });
  assert.equal(site.check('marlow quince', { context: ['Marlow'] }).reason, 'context');
  assert.equal(site.check('marlow quince').reason, null);
  assert.equal(site.check('quince-1987').reason, 'context');
});

test('a context word has three bytes or more, in any script', () => {
  assert.ok(bits('x7%jdq', ['jdq']) < bits('x7%jdq'));
  assert.equal(bits('x7%jdq', ['dq']), bits('x7%jdq'));
  assert.equal(checker.check('квинсмарлоу', { context: ['Марлоу Квинс'] }).reason, 'context');
});

test('a 1 may stand for an i or for an l', () => {
  assert.equal(bits('qu1nce', ['quince']), bits('mar1ow', ['marlow']));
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
  for (const password of [
    'Fußball2026!',
    'Żółkiewski1',
    'пароль1987',
    'let me in now',
    'g.f.h.j.k.m',
  ]) {
    assert.equal(listed.check(password).reason, 'guessable', password);
    assert.equal(listed.has(password), false);
    assert.equal(checker.check(password).reason, null, password);
  }
  assert.ok(bits('1-2-3-4-5-6-7') < bits('1-8-3-9-5-2-7') - 4);
  assert.equal(
    checker.check('LukaszZolkiewski1', { context: ['Łukasz Żółkiewski'] }).reason,
    'context',
  );
  assert.equal(checker.check('Zoë-Väsquez', { context: ['Zoe Vasquez'] }).reason, 'context');
});
