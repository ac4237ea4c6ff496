// What holds of every list, tried on seeded random ones.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { loadBloom } from 'pwsieve/bloom';
import { load } from 'pwsieve/core';
import { filterOf as breachFilterOf, newPath } from '../support/breach.js';
import { filterOf } from '../support/filters.js';
import { runNative } from '../support/native.js';
import { readFilter } from '../support/second-reader.js';

const { BloomFilter, CountingBloomFilter } = await loadBloom();

const holds = (numRuns, ...property) =>
  fc.assert(fc.asyncProperty(...property), { seed: 1, numRuns });

const awkward = fc.constantFrom(...'aZİıßẞΣςǅﬁＡÅ각가\u0301\u0323\u0345\ufeff😀 \t\r\n\0');
const text = fc.oneof(
  ...['grapheme-ascii', 'binary', awkward].map((unit) => fc.string({ unit, minLength: 1 })),
  fc.string({ minLength: 200, maxLength: 300 }),
);
const numbered = (count) => Array.from({ length: count }, (_, i) => `k${i * i}`);
/** Some are long enough for a model, tiers and a second shard. */
const lists = fc
  .tuple(fc.array(text, { minLength: 1, maxLength: 30 }), fc.oneof(fc.nat(150), fc.nat(6000)))
  .map(([drawn, count]) => [...numbered(count), ...drawn]);
const rates = fc.option(
  fc.integer({ min: 1, max: 32 }).map((width) => 2 ** -width),
  { nil: undefined, freq: 2 },
);

const asLines = (keys) => keys.map((key) => `$HEX[${Buffer.from(key).toString('hex')}]`);
const BUILDERS = {
  ribbon: (keys, fpr) => filterOf(asLines(keys), { fpr }),
  bloom: (keys, fpr) => filterOf(asLines(keys), { fpr, kind: 'bloom' }),
  sha1: async (keys, fpr) => (await breachFilterOf(keys, { fpr })).bytes,
};

for (const [kind, build] of Object.entries(BUILDERS)) {
  test(`${kind}: whatever was built is found, and repeats change no byte`, () =>
    holds(kind === 'sha1' ? 15 : 40, lists, rates, async (keys, fpr) => {
      const file = await build(keys, fpr);
      const checker = await load({ filters: [file] });
      assert.deepEqual(
        keys.filter((key) => !checker.has(key)),
        [],
      );
      assert.ok(keys.slice(-30).every(readFilter(file).find));
      assert.deepEqual(await build([...keys, ...keys.slice(-30)], fpr), file);
    }));
}

test('an entry is found in any normal form, and ranks no better than it stood', () =>
  holds(40, lists, async (keys) => {
    const checker = await load({ filters: [await BUILDERS.ribbon(keys)] });
    for (const key of keys.slice(-30)) {
      for (const form of ['NFC', 'NFD', 'NFKC', 'NFKD'])
        assert.ok(checker.has(key.normalize(form)));
    }
    assert.ok(keys.slice(0, -30).every((key, index) => checker.check(key).rank > index));
  }));

const bloomOptions = fc.record({
  capacity: fc.integer({ min: 1, max: 3000 }),
  fpr: fc.double({ min: 1e-6, max: 0.9, noNaN: true }),
  blocked: fc.boolean(),
  shared: fc.boolean(),
});

for (const Filter of [BloomFilter, CountingBloomFilter]) {
  test(`${Filter.name}: saving and loading, even half way, changes nothing`, () =>
    holds(100, bloomOptions, fc.array(text), fc.array(text), async (options, first, second) => {
      const kept = Filter.create(options);
      for (const key of first) kept.add(key);
      const loaded = Filter.fromBytes(kept.toBytes(), { shared: !options.shared });
      for (const key of second) assert.equal(loaded.add(key), kept.add(key));
      assert.deepEqual(loaded.toBytes(), kept.toBytes());

      const checker = await load({ filters: [loaded.toBytes()] });
      for (const key of [...first, ...second]) {
        assert.ok(loaded.has(key) && checker.has(key));
        assert.equal(checker.has(`${key}?`), kept.has(`${key}?`));
      }
    }));
}

test('a key that was added more often than deleted is found', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...'abcdef'), fc.nat(2)), { size: 'large' });
  return holds(100, bloomOptions, steps, async (options, changes) => {
    const filter = CountingBloomFilter.create({ ...options, capacity: 2 });
    const held = [];
    for (const [key, adding] of changes) {
      if (adding) {
        filter.add(key);
        held.push(key);
      } else if (held.includes(key)) {
        assert.ok(filter.delete(key));
        held.splice(held.indexOf(key), 1);
      }
      assert.ok(held.every((member) => filter.has(member)));
    }
  });
});

/** A second copy of the package, which finds that it may not compile WebAssembly. */
async function loadPlain(t, options) {
  const copy = await import(`${import.meta.resolve('pwsieve/core')}?plain`);
  const refusal = t.mock.method(WebAssembly, 'Module', function refuse() {
    throw new WebAssembly.CompileError('refused');
  });
  const checker = await copy.load(options);
  assert.ok(refusal.mock.callCount() > 0);
  refusal.mock.restore();
  return checker;
}

test('native C, WebAssembly and plain JavaScript give the same verdicts', (t) => {
  const policies = fc.record({
    minLength: fc.nat(10),
    maxLength: fc.integer({ min: 10, max: 400 }),
    minScore: fc.nat(4),
  });
  // utf8proc and Node may know different versions of Unicode, which agree on these.
  const words = fc.array(
    fc.oneof(fc.string({ minLength: 1 }), fc.string({ unit: awkward, minLength: 1 })),
    { minLength: 20, maxLength: 20 },
  );
  const kinds = fc.constantFrom('ribbon', 'bloom');
  return holds(20, kinds, rates, policies, words, async (kind, fpr, policy, drawn) => {
    const file = await BUILDERS[kind]([...drawn.slice(0, 10), ...numbered(1500)], fpr);
    const context = drawn.slice(10, 12).map((item) => item.replaceAll('\0', ''));
    const passwords = drawn.flatMap((word, i) => [
      word,
      `${word}${drawn.at(i - 7)}`.toUpperCase(),
      `${[...word].reverse().join('')}k${i * i}`,
    ]);
    const { minLength, maxLength, minScore } = policy;
    const path = newPath();
    writeFileSync(path, file);
    const items = context.map((item) => `${item}\0`).join('');
    const native = runNative(
      'check',
      [minLength, maxLength, minScore, '', 'add-bytes', path],
      passwords.flatMap((password) => [password, '', items]),
    );
    const options = { filters: [file], context: [''], ...policy };
    const wasm = await load(options);
    const plain = await loadPlain(t, options);
    for (const [i, password] of passwords.entries()) {
      const verdict = wasm.check(password, { context });
      assert.deepEqual(plain.check(password, { context }), verdict);
      const { guessesLog10, ...rest } = JSON.parse(native[2 * i]);
      assert.ok(Math.abs(guessesLog10 - verdict.guessesLog10) < 1e-9);
      assert.deepEqual(
        { ...rest, rank: rest.rank || null, guessesLog10: verdict.guessesLog10 },
        verdict,
      );
    }
  });
});
