// The native library and the WebAssembly modules, given the same input, give the same output.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { loadBloom } from 'pwsieve/bloom';
import { build } from 'pwsieve/build';
import { load } from 'pwsieve/core';
import { runNative } from './support/native.js';

const REASONS = [null, 'too-short', 'too-long', 'common', 'context', 'guessable', 'breached'];
const LISTED = ['пароль123', 'contraseña', 'Harbor7!', 'ΟΔΥΣΣΕΥΣ12', 'İstanbul34', '비밀번호12345'];

const pieces = fc.constantFrom(
  ...LISTED,
  ...['password', 'Dragon', 'm0nk3y', 'qwerty', 'abcdef', '1987', '12.03.99', '!', ' ', 'aaaa'],
  ...['Marlow', 'quince', 'МАРЛОУ', 'Müller', 'Mu\u0308ller', 'ｐａｓｓ', 'ﬁ', 'ß', '😀', 'x7Qz'],
);
const passwords = [
  ...LISTED.flatMap((word) => [word, word.toUpperCase(), word.normalize('NFD')]),
  ...[
    '',
    'İ'.repeat(64),
    'pass\0word123',
    'lone \ud800 surrogate',
    '😀'.repeat(4),
    'ﷺ'.repeat(1024),
  ],
  ...[1024, 1025, 2049, 5000].flatMap((count) => ['a'.repeat(count), '😀'.repeat(count)]),
  ...fc.sample(fc.string({ unit: pieces, minLength: 1, maxLength: 4 }), { seed: 1, numRuns: 1500 }),
  ...fc.sample(fc.string({ minLength: 6, maxLength: 20 }), { seed: 2, numRuns: 500 }),
];
const SITE = 'Müller & Söhne';
const users = ['marlow.quince@example.org', 'Марлоу', '', 'ΟΔΥΣΣΕΥΣ'];

async function assertSameVerdicts(filters, { minLength = 8, maxLength = 1024, minScore = 3 } = {}) {
  const checker = await load({ filters, minLength, maxLength, minScore, context: [SITE] });
  const cases = passwords.map((password, i) => [password, SITE, users[i % users.length]]);
  const args = [filters.length, minLength, maxLength, minScore];
  const native = runNative('check', args, [...filters, ...cases.flat()]);
  assert.equal(native.length, cases.length);
  for (const [i, [password, , user]] of cases.entries()) {
    const { reason, score, guessesLog10, rank } = checker.check(password, { context: [user] });
    const cost = Math.round((8 * guessesLog10) / Math.log10(2));
    const expected = [REASONS.indexOf(reason), score, cost, rank ?? 0];
    assert.deepEqual(JSON.parse(native[i]), expected, `case ${i}`);
  }
  return checker;
}

const list = Buffer.from(LISTED.join('\n'));
const preset = readFileSync('filters/presets/standard.pwsf');

for (const kind of ['ribbon', 'bloom']) {
  test(`verdicts from a ${kind} file, alone and with a preset`, async () => {
    const { bytes } = await build(list, { kind });
    const checker = await assertSameVerdicts([bytes]);
    assert.equal(checker.check('ПАРОЛЬ123').reason, 'common');
    await assertSameVerdicts([preset, bytes], { minLength: 4, maxLength: 30, minScore: 4 });
  });
}

test('verdicts from a preset', () => assertSameVerdicts([preset]));

test('Bloom files, with keys of every size that crosses differently', async () => {
  const { BloomFilter, CountingBloomFilter } = await loadBloom();
  const sizes = [...Array(20).keys(), 240, 241, 10_922, 10_923, 32_768, 32_769, 100_000];
  const keys = [
    ...passwords,
    ...sizes.flatMap((size) => ['k'.repeat(size), '€'.repeat(size), Buffer.alloc(size, 'bytes')]),
  ];
  for (const [counting, Filter] of [BloomFilter, CountingBloomFilter].entries()) {
    for (const blocked of [false, true]) {
      for (const [capacity, fpr] of [
        [3000, 0.01],
        [50_000, 1e-6],
      ]) {
        const filter = Filter.create({ capacity, fpr, blocked });
        for (const key of keys) filter.add(key);
        const [file] = runNative('bloom', [capacity, fpr, counting, +blocked], keys);
        assert.ok(file.equals(filter.toBytes()), `${Filter.name} ${blocked} ${fpr}`);
      }
    }
  }
});
