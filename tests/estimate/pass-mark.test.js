// The pass mark: of a checker, of one check, and of the recipe for NIST's rules.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from 'pwsieve';
import { load as loadLarge } from 'pwsieve/large';
import { describe, en } from 'pwsieve/locales';

const FAIR = 'vR7kQ2mX';
const checker = await load();

test('a check may have its own least length and score, which the next does not keep', async () => {
  for (const judge of [checker.check, checker.explain, checker.checkAsync]) {
    assert.equal((await judge(FAIR, { minLength: 15 })).reason, 'too-short');
    assert.equal((await judge(FAIR, { minScore: 4 })).reason, 'guessable');
    assert.equal((await judge(FAIR)).reason, null);
    assert.equal((await judge('zq7', { minLength: 0, minScore: 0 })).reason, null);
    assert.equal((await judge(FAIR, { minLength: undefined, minScore: undefined })).reason, null);
  }
});

test('minGuesses is a pass mark on the scale of `guessesLog10`', () => {
  for (const password of [FAIR, 'Summer2026!', 'kettle1987', 'hobzur-9Kefty-wanqid']) {
    const minGuesses = 10 ** checker.check(password).guessesLog10;
    assert.equal(checker.check(password, { minGuesses }).reason, null, password);
    assert.equal(checker.check(password, { minGuesses: minGuesses * 1.01 }).reason, 'guessable');
  }
  assert.equal(checker.check('password', { minGuesses: 1000 }).reason, 'common');
  const { ok, guessesLog10 } = checker.check('P@ssw0rd2026!', { minGuesses: 1e10 });
  assert.ok(!ok && guessesLog10 < 10);
});

test("guesses stand in place of a score, and a check's own mark in place of the checker's", async () => {
  const strict = await load({ minGuesses: 1e20, minScore: 0 });
  assert.equal(strict.check(FAIR).ok, false);
  assert.equal(strict.check(FAIR, { minLength: 8 }).ok, false);
  assert.equal(strict.check(FAIR, { minScore: 3 }).ok, true);
  assert.equal(strict.check(FAIR, { minScore: 4, minGuesses: 1e6 }).ok, true);
  assert.equal((await load({ minScore: 4, minGuesses: 1e6 })).check(FAIR, {}).ok, true);
});

test('an explanation has the limits that it was judged by, and they survive JSON', async () => {
  const site = await load({ minLength: 10, maxLength: 64, terms: ['Widgetron'] });
  const usual = { minLength: 10, maxLength: 64, minScore: 3, minGuesses: null };
  for (const judge of [site.explain, site.checkAsync]) {
    const explanation = await judge(FAIR, { minLength: 15, minGuesses: 1e12 });
    const sent = JSON.parse(JSON.stringify(explanation));
    assert.deepEqual(sent, explanation);
    assert.deepEqual(sent.limits, { ...usual, minLength: 15, minScore: null, minGuesses: 1e12 });
    for (const text of [describe(sent, en), describe(sent, en, site)])
      assert.match(text, /is 15\./);
    (await judge(FAIR)).limits.minLength = 0;
    assert.deepEqual((await judge(FAIR)).limits, usual);
  }
  assert.match(describe(site.check(FAIR, { minLength: 15 }), en, site), /is 15\./);
  assert.ok(describe(await site.checkAsync('Widgetron2026!'), en).startsWith(en.banned));
});

test('a wrong limit is an error, in a check as in `load`', async () => {
  for (const [options, error] of [
    [{ minLength: '15' }, /^TypeError: minLength/],
    [{ minLength: -1 }, /^RangeError: minLength/],
    [{ minLength: 1025 }, /^RangeError: maxLength must be at least/],
    [{ minScore: 5 }, /^RangeError: minScore/],
    [{ minGuesses: '1e12' }, /^TypeError: minGuesses/],
    ...[0, 14, 128, Number.NaN, Infinity].map((minGuesses) => [
      { minGuesses },
      /^RangeError: minGuesses/,
    ]),
  ]) {
    assert.throws(() => checker.check(FAIR, options), error);
    await assert.rejects(load(options), error);
  }
});

test("the manual's recipe for strict conformance refuses long, trivial passwords", async () => {
  const [, options] = /await load\((.*)\);/.exec(readFileSync('docs/security.md', 'utf8'));
  const { check } = await loadLarge(new Function(`return ${options}`)());
  for (const password of [
    ...[' '.repeat(15), 'Password1234567', 'a'.repeat(64), '123456789012345', 'passwordpassword'],
    ...[
      'qwertyuiopasdfgh',
      'abcdefghijklmnop',
      'Password1234567!',
      'iloveyou1234567',
      '1qaz2wsx3edc4rfv',
    ],
    ...[
      'Summer2026Summer2026',
      'correct horse battery staple',
      'P@ssw0rdP@ssw0rd',
      'Administrator123',
    ],
  ]) {
    assert.match(`${check(password).reason}`, /^(common|guessable)$/, password);
  }
  assert.equal(check(FAIR).reason, 'too-short');
  for (const password of ['my password has seven brittle kettles', 'hobzur-9Kefty-wanqid'])
    assert.ok(check(password).ok, password);
});
