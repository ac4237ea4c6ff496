// The rules of `has` and `check`, on lists of a few entries.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load as loadStandard } from 'pwsieve';
import { load } from 'pwsieve/core';
import { filterOf as breachFilterOf } from '../support/breach.js';
import { costOf } from '../support/cost.js';
import { checkerOf, filterOf } from '../support/filters.js';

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
  const { guessesLog10, ...listed } = checker.check('harbor7!');
  assert.deepEqual(listed, { ok: false, reason: 'common', score: 0, rank: 6 });
  assert.ok(Math.abs(guessesLog10 - Math.log10(6)) < 0.05);
  const { guessesLog10: many, ...strong } = checker.check(STRONG);
  assert.deepEqual(strong, { ok: true, reason: null, score: 4, rank: null });
  assert.ok(costOf({ guessesLog10: many }) > 15 * Math.log2(36));
});

test('odd text gets a verdict', () => {
  assert.equal(reasonOf('İ'.repeat(64)), 'guessable');
  assert.equal(reasonOf('\ufdfa'.repeat(1024)), null); // each folds to 33 bytes
  assert.equal(reasonOf(`${STRONG}\ud800`), null);
  assert.equal(reasonOf(`a\0${STRONG}`), null);
});

test('length is counted in code points, with a letter and its accent as one', async () => {
  assert.equal(reasonOf('k7#Qe\u0301e\u0301e\u0301'), 'too-short');
  assert.notEqual(reasonOf('k7#Qze\u0301e\u0301e\u0301'), 'too-short');
  assert.equal(reasonOf(''), 'too-short');
  assert.equal(reasonOf('😀🐙🎈🚲'), 'too-short');
  assert.equal(reasonOf('ﬃﬄﬁﬂ'), 'too-short');
  const narrow = await checkerOf(['x'], { minLength: 4, maxLength: 5, minScore: 0 });
  for (const character of ['k', '😀', 'e\u0301']) {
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

test('`has` finds an entry that is longer than any password may be', async () => {
  const entries = ['k'.repeat(10_000), 'é'.repeat(10_000)];
  assert.deepEqual(entries.map((await checkerOf(entries)).has), [true, true]);
});

test('text that is slow to fold or to match gets a verdict', async () => {
  const roomy = await checkerOf(['x'], { maxLength: 200_000 });
  const marks = `a${'\u0301'.repeat(50_000)}${'\u0316'.repeat(50_000)}`;
  assert.equal(roomy.check(marks).rank, null);
  assert.equal(reasonOf('a'.repeat(1024), { context: ['a'.repeat(8000)] }), 'guessable');
  assert.equal(
    typeof checker.check('\ufdfa'.repeat(1024), { context: ['\ufdfa'.repeat(254)] }).ok,
    'boolean',
  );
});

test('a password that folds to over 4 MiB is too long under any policy', async () => {
  const roomy = await checkerOf(['x'], { maxLength: 2 ** 20 });
  assert.equal(roomy.check('\ufdfa'.repeat(Math.ceil(2 ** 22 / 33))).reason, 'too-long');
});

test("the site's context is taken whole up to its limit, and refused past it", async () => {
  const filling = (size) => ({ context: ['x'.repeat(size - 12), 'Quincemarlow'] });
  assert.equal((await checkerOf(['x'], filling(65_536))).check('quincemarlow').reason, 'context');
  await assert.rejects(checkerOf(['x'], filling(65_537)), RangeError);
  const context = [...Array(4095).fill('x'.repeat(16)), 'Quincemarlowzynd'];
  assert.equal((await checkerOf(['x'], { context })).check('quincemarlowzynd').reason, 'context');
  await assert.rejects(checkerOf(['x'], { context: [...context, 'x'] }), RangeError);
});

test("a check's context is a stranger's hint: it is cut, and never refused", () => {
  for (const context of [
    null,
    [null, undefined, {}, true],
    ['n'.repeat(9000)],
    Array(1e5).fill('ab'),
  ]) {
    assert.equal(reasonOf(STRONG, { context }), null);
  }
  assert.equal(reasonOf('857316429073', { context: [857316429073] }), 'context');
  const isSeen = (context) => reasonOf('quincemarlow', { context }) === 'context';
  assert.ok(isSeen([`${' '.repeat(244)}Quincemarlow`]));
  assert.ok(!isSeen([`${' '.repeat(256)}Quincemarlow`]));
  assert.ok(isSeen([...Array(7).fill('n'.repeat(9000)), 'Quincemarlow']));
  assert.ok(isSeen([...Array(2036).fill('n'), 'Quincemarlow']));
  assert.ok(!isSeen([...Array(8).fill('n'.repeat(9000)), 'Quincemarlow']));
});

test('a file given in place of the options is a TypeError that names `filters`', async () => {
  const bytes = await filterOf(['x']);
  for (const source of [
    bytes,
    bytes.buffer,
    'list.pwsf',
    [bytes],
    new URL('file:///list.pwsf'),
    new Response(bytes),
    Promise.resolve(bytes),
  ]) {
    await assert.rejects(loadStandard(source), /^TypeError: .*`filters`/);
  }
});

test('no `confirm` clears a banned entry, in a filter of any kind', async () => {
  const banned = [
    await filterOf(['zq7xkvw3pjm']),
    await filterOf(['k2mw9xhq4vt'], { kind: 'bloom' }),
    (await breachFilterOf(['p8wz3qk7xjd'])).bytes,
  ];
  const site = await checkerOf(['b5xq9zk2wvj'], { banned, confirm: () => false });
  for (const password of ['zq7xkvw3pjm', 'k2mw9xhq4vt', 'p8wz3qk7xjd']) {
    assert.equal((await site.checkAsync(password)).reason, 'common', password);
    assert.deepEqual([site.has(password), site.explain(password).warning], [true, 'banned']);
  }
  assert.equal(site.check('b5xq9zk2wvj').reason, 'common');
  assert.equal((await site.checkAsync('b5xq9zk2wvj')).reason, null);
  assert.equal(site.check('zq7xkvw3pjm2026').reason, 'guessable');
  await assert.rejects(load({ banned: [banned[0].subarray(1)] }), /^Error: banned\[0\]: /);
});

test('a wrong type is a TypeError that shows no content', async () => {
  const refusal = { name: 'TypeError', message: 'password must be a string' };
  for (const value of [undefined, null, 12345678, ['12345678']]) {
    assert.throws(() => checker.check(value), refusal);
    assert.throws(() => checker.has(value), refusal);
    await assert.rejects(checker.checkAsync(value), refusal);
  }
  assert.throws(() => checker.check(STRONG, ['marlow']), /^TypeError: options must be an object$/);
  assert.throws(
    () => checker.check(STRONG, { context: 'marlow' }),
    /^TypeError: context must be an array$/,
  );
  assert.throws(
    () => checker.check(STRONG, { previous: 12345678 }),
    /^TypeError: previous must be a string$/,
  );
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

test('the score steps at 10^4.1, 10^7.4, 10^11.4 and 10^14 guesses, and minScore follows it', async () => {
  const strict = await checkerOf(['x'], { minLength: 0, minScore: 4 });
  const seen = new Set();
  for (let length = 1; length <= STRONG.length; length++) {
    const { score, guessesLog10, ok } = strict.check(STRONG.slice(0, length));
    assert.equal(score, [4.1, 7.4, 11.4, 14].filter((step) => guessesLog10 >= step).length);
    assert.equal(ok, score === 4);
    seen.add(score);
  }
  assert.equal(seen.size, 5);
});
