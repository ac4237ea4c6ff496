// The rules of `has` and `check`, on lists of a few entries.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'pwsieve/core';
import { checkerOf, filterOf } from './support/filters.js';

const STRONG = 'vR7kQ2mXw9LpT4z';
const checker = await checkerOf([
  'Harbor7!',
  'contraseña',
  'пароль123',
  'ΟΔΟΣ',
  'ǰump',
  'zq7xkvw3pj',
]);
const reasonOf = (password, options) => checker.check(password, options).reason;

test('matching folds case, width and composition', () => {
  const listed = [
    'Harbor7!',
    'harbor7!',
    'HARBOR7!',
    'Ｈａｒｂｏｒ７！',
    'ПАРОЛЬ123',
    'οδος',
    'οδοσ',
  ];
  for (const password of [...listed, 'contrasen\u0303a', 'J\u030cUMP']) {
    assert.equal(checker.has(password), true, password);
  }
});

test('a password is never trimmed or cut', () => {
  for (const password of [' Harbor7!', 'Harbor7!\n', 'Harbor7!\0', 'Harbor7!\0x', 'Harbor7', '']) {
    assert.equal(checker.has(password), false);
  }
});

test('only A to Z change case in ASCII', async () => {
  const edges = await checkerOf(['`az{']);
  assert.deepEqual(['`AZ{', '@az{', '`az['].map(edges.has), [true, false, false]);
});

test('a verdict has every field', () => {
  const { guessesLog10, ...listed } = checker.check('Harbor7!');
  assert.deepEqual(listed, { ok: false, reason: 'common', score: 0, rank: 6 });
  assert.ok(Math.abs(guessesLog10 - Math.log10(6)) < 0.05);
  const { guessesLog10: many, ...strong } = checker.check(STRONG);
  assert.deepEqual(strong, { ok: true, reason: null, score: 4, rank: null });
  assert.ok(many > 15 * Math.log10(36));
});

test('odd text gets a verdict', () => {
  assert.equal(reasonOf('İ'.repeat(64)), 'guessable');
  assert.equal(reasonOf('\ufdfa'.repeat(1024)), null); // each folds to 33 bytes
  assert.equal(reasonOf(`${STRONG}\ud800`), null);
  assert.equal(reasonOf(`a\0${STRONG}`), null);
});

test('length is counted in code points, before folding', async () => {
  assert.equal(reasonOf(''), 'too-short');
  assert.equal(reasonOf('😀🐙🎈🚲'), 'too-short');
  assert.equal(reasonOf('ﬃﬄﬁﬂ'), 'too-short');
  const narrow = await checkerOf(['x'], { minLength: 4, maxLength: 5, minScore: 0 });
  for (const character of ['k', '😀']) {
    const reasons = [3, 4, 5, 6].map((length) => narrow.check(character.repeat(length)).reason);
    assert.deepEqual(reasons, ['too-short', null, null, 'too-long']);
  }
});

test('a huge input is too long, and the next check is right', () => {
  for (const length of [1025, 1e6]) {
    const verdict = checker.check('x'.repeat(length));
    assert.deepEqual(verdict, {
      ok: false,
      reason: 'too-long',
      score: 0,
      guessesLog10: 0,
      rank: null,
    });
    assert.equal(checker.has('é'.repeat(length)), false);
    assert.equal(reasonOf('harbor7!'), 'common');
  }
});

test('text from a stranger is bounded before it is folded', async () => {
  const [plain, accented] = ['k'.repeat(10_000), 'é'.repeat(10_000)];
  assert.deepEqual([plain, accented].map((await checkerOf([plain, accented])).has), [true, false]);
  assert.ok((await checkerOf([accented], { maxLength: 10_000 })).has(accented));
  assert.equal(reasonOf(STRONG, { context: ['é'.repeat(8191)] }), null);
  assert.throws(() => reasonOf(STRONG, { context: ['é'.repeat(8192)] }), RangeError);
});

test('a password that folds to over 4 MiB is too long under any policy', async () => {
  const roomy = await checkerOf(['x'], { maxLength: 2 ** 20 });
  assert.equal(roomy.check('\ufdfa'.repeat(Math.ceil(2 ** 22 / 33))).reason, 'too-long');
});

test('a context is taken up to its limit, with its separator', async () => {
  const filling = (size) => ({ context: ['x'.repeat(size - 1)] });
  assert.equal(reasonOf(STRONG, filling(8192)), null);
  assert.throws(() => reasonOf(STRONG, filling(8193)), RangeError);
  await checkerOf(['x'], filling(65_536));
  await assert.rejects(checkerOf(['x'], filling(65_537)), RangeError);
});

test('a wrong type is a TypeError that shows no content', async () => {
  const refusal = { name: 'TypeError', message: 'password must be a string' };
  for (const value of [undefined, null, 12345678, ['12345678']]) {
    assert.throws(() => checker.check(value), refusal);
    assert.throws(() => checker.has(value), refusal);
    await assert.rejects(checker.checkAsync(value), refusal);
  }
  assert.throws(() => checker.check(STRONG, ['marlow']), /^TypeError: options must be an object$/);
  await assert.rejects(load('list.pwsf'), /^TypeError: options must be an object$/);
  for (const context of ['marlow', [12345678]]) {
    assert.throws(
      () => checker.check(STRONG, { context }),
      /^TypeError: context must be an array of strings$/,
    );
  }
});

test('options out of range are refused', async () => {
  const filters = [await filterOf(['x'])];
  const wrong = [
    { minScore: 5 },
    { minLength: -1 },
    { minLength: 1.5 },
    { maxLength: 2 ** 20 + 1 },
  ];
  for (const options of [
    ...wrong,
    { minLength: 20, maxLength: 10 },
    { context: ['x'.repeat(1e6)] },
  ]) {
    await assert.rejects(load({ filters, ...options }), RangeError);
  }
  for (const options of [
    { minLength: '8' },
    { filters: filters[0] },
    { filters: [] },
    { confirm: 1 },
  ]) {
    await assert.rejects(load({ filters, ...options }), TypeError);
  }
  await assert.rejects(load(), /filters must be given/);
});

test("a user's entry is a piece of longer passwords", async () => {
  const other = await checkerOf(['x']);
  for (const password of [
    'zq7xkvw3pj2026!',
    '1jp3wvkx7qz',
    'Zq7xkvw3pj-zq7xkvw3pj',
    'C0ntr@seña1987',
  ]) {
    assert.equal(reasonOf(password), 'guessable', password);
    assert.equal(other.check(password).reason, null, password);
  }
});

test('the best rank among several filters counts', async () => {
  const many = Array.from({ length: 2000 }, (_, i) => `entry-${i}`);
  const filters = [await filterOf(many), await filterOf(['entry-1999', 'other'])];
  for (const order of [filters, filters.toReversed()]) {
    const both = await load({ filters: order });
    const ranks = ['entry-999', 'entry-1000', 'entry-1999'].map((entry) => both.check(entry).rank);
    assert.deepEqual(ranks, [1000, 2000, 2]);
  }
});

test('minScore 0 leaves the length, list and whole-password context rules', async () => {
  const lenient = await checkerOf(['Harbor7!'], { minScore: 0, context: ['Example Shop'] });
  const passwords = ['aaaaaaaa', 'aaaaaaa', 'harbor7!', 'example shop', 'example1'];
  const reasons = passwords.map((password) => lenient.check(password).reason);
  assert.deepEqual(reasons, [null, 'too-short', 'common', 'context', null]);
});

test('the score steps at 10^5, 10^10, 10^15 and 10^18 guesses, and minScore follows it', async () => {
  const strict = await checkerOf(['x'], { minLength: 0, minScore: 4 });
  const seen = new Set();
  for (let length = 1; length <= STRONG.length; length++) {
    const { score, guessesLog10, ok } = strict.check(STRONG.slice(0, length));
    assert.equal(score, [5, 10, 15, 18].filter((step) => guessesLog10 >= step).length);
    assert.equal(ok, score === 4);
    seen.add(score);
  }
  assert.equal(seen.size, 5);
});
