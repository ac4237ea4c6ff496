// The native library and the WebAssembly modules, given the same input, give the same output.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { loadBloom } from 'pwsieve/bloom';
import { buildFile } from 'pwsieve/build';
import { load } from 'pwsieve/core';
import { filterOf, newPath } from '../support/breach.js';
import { runNative } from '../support/native.js';

const LISTED = ['пароль123', 'contraseña', 'Harbor7!', 'ΟΔΥΣΣΕΥΣ12', 'İstanbul34', '비밀번호12345'];

const pieces = fc.constantFrom(
  ...LISTED,
  ...['password', 'Dragon', 'm0nk3y', 'qwerty', 'abcdef', '1987', '12.03.99', '!', ' ', 'aaaa'],
  ...['Marlow', 'quince', 'МАРЛОУ', 'Müller', 'Mu\u0308ller', 'ｐａｓｓ', 'ﬁ', 'ß', '😀', 'x7Qz'],
  ...['ﬃ', '㍿', '\u1100\u1161', '١٢٣٤', 'привет', '密码', 'i love you', '020 7946 0958'],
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
  ...[1024, 1025, 4097, 13_000].flatMap((count) =>
    ['a', '😀', '각'.normalize('NFD')].map((character) => character.repeat(count)),
  ),
  ...fc.sample(fc.string({ unit: pieces, minLength: 1, maxLength: 4 }), { seed: 1, numRuns: 700 }),
  ...fc.sample(fc.string({ minLength: 6, maxLength: 20 }), { seed: 2, numRuns: 200 }),
];
const SITE = 'Müller & Söhne';
const USERS = [[], ['marlow.quince@example.org', 'Marlow Quince'], ['Марлоу', ''], ['ΟΔΥΣΣΕΥΣ']];
const cases = passwords.map((password, i) => ({
  password,
  context: USERS[i % USERS.length],
  previous: i % 7 ? '' : `${password.slice(0, -1)}6`,
}));

/** Seconds come from each side's own `pow`. */
const rounded = (_, value) => (typeof value === 'number' ? Number(value.toPrecision(11)) : value);

/** JavaScript's answer as the native program words it. That has no limits, as its caller set them. */
function inBytes({ limits: _, ...answer }, password) {
  const offset = (units) => Buffer.byteLength(password.slice(0, units));
  const pieces = answer.pieces?.map((p) => ({ ...p, start: offset(p.start), end: offset(p.end) }));
  return JSON.parse(JSON.stringify({ ...answer, rank: answer.rank ?? 0, pieces }), rounded);
}

/** Gives the explanations. C takes the files `by` path or bytes. */
async function assertSameAnswers(options, by = 'file', asked = cases) {
  const { filters = [], languages = [], banned = [], terms = [], minGuesses } = options;
  const { minLength = 8, maxLength = 1024, minScore = 3 } = options;
  const checker = await load({ ...options, context: [SITE] });
  const files = [
    ...[...filters, ...languages].map((path) => [`add-${by}`, path]),
    ...banned.map((path) => [`ban-${by}`, path]),
    ...terms.map((term) => ['term', term]),
    ...(minGuesses ? [['guesses', minGuesses]] : []),
  ];
  const native = runNative(
    'check',
    [minLength, maxLength, minScore, SITE, ...files.flat()],
    asked.flatMap(({ password, previous = '', context = [] }) => [
      password,
      previous,
      context.map((item) => `${item}\0`).join(''),
    ]),
  ).map((json) => JSON.parse(json, rounded));
  assert.equal(native.length, 2 * asked.length);
  return asked.map(({ password, ...hints }, i) => {
    const answers = [checker.check(password, hints), checker.explain(password, hints)];
    const expected = answers.map((answer) => inBytes(answer, password));
    assert.deepEqual([password, ...native.slice(2 * i, 2 * i + 2)], [password, ...expected]);
    return answers[1];
  });
}

async function fileOf(kind) {
  if (kind === 'sha1') return (await filterOf(LISTED)).path;
  const path = newPath();
  await buildFile(Buffer.from(LISTED.join('\n')), path, { kind });
  return path;
}

const preset = (name) => `filters/presets/${name}.pwsf`;
const NFD_CASE = passwords.indexOf('contraseña'.normalize('NFD'));

for (const kind of ['ribbon', 'bloom', 'sha1']) {
  test(`a ${kind} file, alone and banned beside a preset`, async () => {
    const path = await fileOf(kind);
    const alone = await assertSameAnswers({ filters: [path] });
    assert.equal(alone[NFD_CASE].reason, kind === 'sha1' ? 'breached' : 'common');

    const policy = { minLength: 4, maxLength: 30, minScore: 4 };
    const options = { filters: [preset('small')], banned: [path], ...policy };
    assert.equal((await assertSameAnswers(options, 'bytes'))[NFD_CASE].warning, 'banned');
  });
}

test('the standard preset, with every kind of piece', async () => {
  const explanations = await assertSameAnswers({ filters: [preset('standard')] });
  const kinds = new Set(explanations.flatMap(({ pieces }) => pieces.map(({ kind }) => kind)));
  assert.ok(kinds.size >= 10, [...kinds].join());
});

test('terms, and a least number of guesses', async () => {
  const terms = [
    'Marlow',
    ' Müller ',
    'МАРЛОУ',
    '密码',
    'x7',
    '',
    'ﷺ'.repeat(256),
    'I love you',
    'Quince™',
    'Dra℠gonⓇ',
  ];
  const options = { filters: [preset('standard')], terms, minGuesses: 1e7 };
  const explanations = await assertSameAnswers(options);
  assert.ok(explanations.filter(({ warning }) => warning === 'banned').length > 100);
  assert.ok(explanations.some(({ ok, score }) => ok && score < 3));
});

test('the large preset with every language', async () => {
  const names = readdirSync('filters/languages').filter((name) => name.endsWith('.pwsf'));
  assert.ok(names.length > 0);
  const languages = names.map((name) => `filters/languages/${name}`);
  await assertSameAnswers({ filters: [preset('large')], languages });
});

test("the network beside one's own list", async () => {
  await assertSameAnswers({ filters: [await fileOf('ribbon'), preset('network')] }, 'bytes');
});

test('the context and the previous password are cut at the same character', async () => {
  const name = 'zyndaro😀quuxblorf';
  const filler = (units) => 'é'.repeat(units % 2) + '😀'.repeat(Math.floor(units / 2));
  const layouts = [
    (kept) => ({ context: [`${'€'.repeat(255 - kept)} ${name}`] }),
    (kept) => ({ context: [...Array(8).fill(filler(239)), filler(136 - kept), name] }),
    (kept) => ({ context: [...Array(2048 - kept).fill('q'), name] }),
    (kept) => ({ previous: `${'€'.repeat(1023 - kept)} ${name}` }),
  ];
  for (const layout of layouts) {
    const asked = Array.from({ length: name.length + 2 }, (_, kept) =>
      [name, 'zyndaro\ufffd'].map((password) => ({ password, ...layout(kept) })),
    );
    const answers = await assertSameAnswers({ filters: [preset('small')] }, 'file', asked.flat());
    assert.ok(answers.at(-2).guessesLog10 < answers[0].guessesLog10);
  }
});

test('empty items take no room in the context', async () => {
  const password = 'zyndaro😀quuxblorf';
  const asked = [{ password, context: [...Array(2047).fill(''), password] }];
  const [{ reason }] = await assertSameAnswers({ filters: [preset('small')] }, 'file', asked);
  assert.equal(reason, 'context');
});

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
