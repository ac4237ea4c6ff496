import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { load } from 'pwsieve';
import { strengthen, suggest } from 'pwsieve/suggest';
import { tsImport } from 'tsx/esm/api';

const { seededRandom } = await tsImport('../../filters/generators.ts', import.meta.url);
const require = createRequire(import.meta.url);
const WORDS = require('@zxcvbn-ts/language-common/src/diceware.json');
const many = (count, options) => Array.from({ length: count }, () => suggest(options));

/** Makes the system's generator give these 32-bit values, in turn. */
function feed(t, values) {
  t.mock.method(crypto, 'getRandomValues', (array) => array.map(() => values.shift()));
}

/** So that a failure can be seen again. */
function seed(t) {
  const random = seededRandom(1);
  t.mock.method(crypto, 'getRandomValues', (array) => array.map(() => random(2 ** 32)));
}

const checker = await load();

test('a passphrase is six words of the list, which make 77 bits', () => {
  assert.ok(6 * Math.log2(new Set(WORDS).size) >= 77);
  for (const phrase of [suggest(), require('pwsieve/suggest').suggest({ style: 'words' })]) {
    assert.equal(phrase.split('-').filter((word) => WORDS.includes(word)).length, 6);
  }
});

test('no word starts another, so that no separator is needed to keep phrases distinct', () => {
  const sorted = WORDS.toSorted();
  assert.ok(sorted.slice(1).every((word, i) => !word.startsWith(sorted[i])));
  assert.match(suggest({ separator: '' }), /^[a-z]{18,}$/);
  assert.match(suggest({ separator: ' ' }), /^[a-z]+( [a-z]+){5}$/);
});

test('characters come in groups, with every class and none that is misread', () => {
  for (const password of many(2000, { style: 'characters' })) {
    assert.match(password, /^[^\W_0O1Il]{6}(-[^\W_0O1Il]{6}){2}$/);
    for (const pattern of [/[a-z]/, /[A-Z]/, /\d/]) assert.match(password, pattern);
  }
});

test('more bits give more words or groups', () => {
  const count = (options) => suggest(options).split('-').length;
  assert.deepEqual(
    [64, 78, 128, 512].map((bits) => count({ bits })),
    [6, 7, 10, 40],
  );
  assert.deepEqual(
    [64, 103, 128, 512].map((bits) => count({ bits, style: 'characters' })),
    [3, 3, 4, 15],
  );
});

test('the system’s values choose the words, but for those that would bias the choice', (t) => {
  const limit = 2 ** 32 - (2 ** 32 % WORDS.length);
  feed(t, [0, limit, 1, 2 ** 32 - 1, limit - 1, WORDS.length + 2, 3, 4]);
  assert.equal(suggest(), [0, 1, -1, 2, 3, 4].map((i) => WORDS.at(i)).join('-'));
});

test('every word is about as likely as any other', () => {
  const counts = new Map(WORDS.map((word) => [word, 0]));
  const drawn = many(4000, { bits: 512 }).flatMap((phrase) => phrase.split('-'));
  for (const word of drawn) counts.set(word, counts.get(word) + 1);
  const mean = drawn.length / WORDS.length;
  const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - mean) ** 2 / mean, 0);
  assert.ok(Math.abs(chiSquared - WORDS.length) < 7 * Math.sqrt(2 * WORDS.length), `${chiSquared}`);
});

for (const entry of ['pwsieve/small', 'pwsieve', 'pwsieve/large']) {
  test(`${entry} accepts what is suggested`, async (t) => {
    seed(t);
    const checker = await (await import(entry)).load();
    const passwords = [...many(2000), ...many(2000, { style: 'characters' })];
    assert.deepEqual(
      passwords.filter((password) => !checker.check(password).ok),
      [],
    );
  });
}

test('words that do not fit give way to characters, which fill the room', (t) => {
  seed(t);
  const shape = (options) => suggest(options).replace(/\w/g, 'x');
  assert.deepEqual(
    [12, 13, 16, 20, 24].map((maxLength) => shape({ maxLength })),
    ['xxxxxxxxxxxx', 'xxxxxx-xxxxxx', 'xxxxxx-xxxxxxxxx', ...Array(2).fill('xxxxxx-xxxxxx-xxxxxx')],
  );
  assert.equal(shape({ maxLength: 14, separator: ' + ' }), 'x'.repeat(14));
  for (const phrase of many(200, { maxLength: 50 })) assert.match(phrase, /^[a-z]+(-[a-z]+){5}$/);
});

test('whatever the room, a suggestion fits, has its bits and passes', (t) => {
  seed(t);
  for (const bits of [64, 100, 200]) {
    for (let maxLength = Math.ceil((bits + 1) / Math.log2(57)); maxLength <= 130; maxLength++) {
      for (const password of many(10, { bits, maxLength })) {
        const parts = password.split('-');
        const strength = /[A-Z]/.test(password)
          ? parts.join('').length * Math.log2(57) - 1
          : parts.length * Math.log2(WORDS.length);
        assert.ok(password.length <= maxLength && strength >= bits, password);
        assert.ok(checker.check(password).ok, password);
      }
    }
  }
});

test('with no bit to spare, words that do not fit are not drawn again', (t) => {
  const long = WORDS.findIndex((word) => word.length === 9);
  feed(t, [...Array(6).fill(long), ...Array(6).fill([0, 25, 50]).flat()]);
  assert.equal(suggest({ bits: 77, maxLength: 58 }), 'aA3aA3-aA3aA3-aA3aA3');
});

const EMAIL = 'vrellik.quonzath@example.org';

for (const [what, password, options] of [
  ['the commonest password', 'password'],
  ['a short one', 'é🐙'],
  ['one that passes already', 'hobzur-9Kefty-wanqid'],
  ["the user's name", 'vrellik.quonzath', { context: [EMAIL] }],
  ['the previous password', 'hobzur-9Kefty', { previous: 'hobzur-9Kefty' }],
  ['a term', 'Widgetron1'],
  ['one that must be long', 'sunshine1', { minLength: 90 }],
  ['one that must be very strong', 'sunshine1', { minGuesses: 1e30 }],
  ['one with little room', 'sunshine1', { maxLength: 32 }],
]) {
  test(`${what} is strengthened by three or more words, which pass alone`, async (t) => {
    seed(t);
    const strict = await load({ terms: ['Widgetron'] });
    for (let i = 0; i < 200; i++) {
      const result = strengthen(password, strict, options);
      assert.ok(result.startsWith(`${password}-`) && result.length <= (options?.maxLength ?? 120));
      const added = result.slice(password.length + 1);
      assert.ok(added.split('-').length >= 3, result);
      assert.ok(
        added.split('-').every((word) => WORDS.includes(word)),
        result,
      );
      const { maxLength: _, ...about } = options ?? {};
      assert.ok(strict.check(result, about).ok, result);
      assert.ok(strict.check(added, { ...about, minLength: 0 }).ok, result);
    }
  });
}

test('no more words are added than are needed, and an empty password gets no separator', (t) => {
  seed(t);
  assert.match(strengthen('sunshine1', checker, { separator: ' ' }), /^sunshine1( [a-z]+){3}$/);
  assert.match(strengthen('', checker), /^[a-z]+(-[a-z]+){2}$/);
});

test('a password that cannot be strengthened is an error that does not show it', async () => {
  for (const args of [
    [checker, { maxLength: 20 }],
    [await load({ maxLength: 20 })],
    [{ check: () => ({ ok: false, reason: 'guessable' }) }],
  ]) {
    assert.throws(() => strengthen('sunshine1', ...args), {
      name: 'RangeError',
      message: 'no words that fit in maxLength make the password pass',
    });
  }
  assert.throws(() => strengthen(1, checker), { name: 'TypeError', message: /^password/ });
  assert.throws(() => strengthen('a', load()), { name: 'TypeError', message: /^checker/ });
  assert.throws(() => strengthen('a', checker, [EMAIL]), {
    name: 'TypeError',
    message: /^options/,
  });
});

test('bad options are refused by name', () => {
  for (const [options, name, message] of [
    ['characters', 'TypeError', /^options/],
    [null, 'TypeError', /^options/],
    [{ style: 'pin' }, 'RangeError', /^style/],
    [{ bits: '80' }, 'TypeError', /^bits/],
    [{ bits: 63 }, 'RangeError', /^bits/],
    [{ bits: Number.NaN }, 'RangeError', /^bits/],
    [{ bits: 1e9 }, 'RangeError', /^bits/],
    [{ separator: 1 }, 'TypeError', /^separator/],
    [{ separator: 'a' }, 'RangeError', /^separator/],
    [{ maxLength: '20' }, 'TypeError', /^maxLength/],
    [{ maxLength: 20.5 }, 'RangeError', /^maxLength/],
    [{ maxLength: -1 }, 'RangeError', /^maxLength/],
    [{ maxLength: 11 }, 'RangeError', /^maxLength must be 12 or more/],
    [{ maxLength: 20, bits: 128 }, 'RangeError', /^maxLength must be 23 or more/],
  ]) {
    assert.throws(() => suggest(options), { name, message });
  }
});
