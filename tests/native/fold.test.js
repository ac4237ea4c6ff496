// Folding and the map back from it, in js/fold.ts and in core/native/fold.c.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { tsImport } from 'tsx/esm/api';
import { runNative } from '../support/native.js';

const { fold, typedOffsets } = await tsImport('../../js/fold.ts', import.meta.url);
const [version, knownToC] = runNative('fold', [], []);

/** What both versions of Unicode have assigned, less surrogates. */
const characters = [];
for (const [point, known] of knownToC.entries()) {
  const character = known && String.fromCodePoint(point);
  if (known && !/[\p{Cn}\p{Cs}]/u.test(character)) characters.push(character);
}

const hex = (text) => Array.from(text, (c) => c.codePointAt(0).toString(16)).join(' ');

/** In batches, with line ends between, which compose with nothing. */
function assertSameFolding(texts) {
  const batches = [];
  for (let at = 0; at < texts.length; at += 1000)
    batches.push(texts.slice(at, at + 1000).join('\n'));
  const folded = runNative('fold', [], batches).slice(2).join('\n').split('\n');
  assert.equal(folded.length, texts.length);
  assert.deepEqual(
    texts
      .filter((text, i) => folded[i] !== fold(text))
      .slice(0, 20)
      .map(hex),
    [],
  );
}

test('every character that both know folds alike', (t) => {
  t.diagnostic(`Unicode ${version} in C and ${process.versions.unicode} in JavaScript`);
  assert.ok(characters.length > 250_000);
  assertSameFolding(characters.filter((c) => c !== '\n'));
});

const changing = characters.filter((c) => c.normalize('NFKD') !== c || c.toLowerCase() !== c);
const isSyllable = (c) => c >= '가' && c <= '힣';
const marks = characters.filter((c) => /\p{M}/u.test(c));

test('so does each when taken apart, in either case', () => {
  const apart = changing.map((c) => c.normalize('NFD'));
  assertSameFolding([...apart, ...apart.map((text) => text.toUpperCase())]);
});

test('so does every part of a composite before every last part', () => {
  const composites = changing.filter((c) => !isSyllable(c)).map((c) => [...c.normalize('NFD')]);
  const long = composites.filter((parts) => parts.length > 1);
  const firsts = new Set(long.map((parts) => parts.slice(0, -1).join('')));
  const lasts = [...new Set(long.map((parts) => parts.at(-1)))];
  assertSameFolding([...firsts].flatMap((first) => lasts.map((last) => first + last)));
});

test('so does every Hangul letter after a consonant or a syllable', () => {
  const letters = characters.filter((c) => c >= '\u1100' && c <= '\u11ff');
  assertSameFolding(['\u1100', '가', '각'].flatMap((first) => letters.map((c) => first + c)));
});

const unitOf = (...pools) =>
  fc.oneof(...pools.map((pool) => fc.nat(pool.length - 1).map((i) => pool[i])));
const mixed = unitOf(
  changing.filter((c) => !isSyllable(c)),
  marks,
  [...'aAeEiIİıΣςσΑΩ가\0 \u0300\u0301\u0307\u0308\u0313\u0323\u0327\u0345\u1100\u1161\u11a7\u11a8'],
);
const mixtures = fc.sample(fc.string({ unit: mixed }), { seed: 1, numRuns: 50_000 });

const accent = unitOf([...'\u0301\u0316\u0323\u0344\u0345\u0f73\u0903\uff9e\uff9f\u{1d16d}']);
const run = fc.tuple(
  mixed,
  fc.string({ unit: accent, minLength: 55, maxLength: 140, size: 'max' }),
);
const longRuns = fc
  .sample(fc.array(run), { seed: 2, numRuns: 200 })
  .map((all) => all.flat().join(''));

test('so do mixtures of letters and marks, however long their runs', () => {
  assertSameFolding([...mixtures, ...longRuns]);
});

test('text with runs of up to 64 marks is folded as a whole', () => {
  const text = `${mixtures.slice(0, 2000).join(' ')} A${'\u0301\u0316'.repeat(32)}ΟΣ`;
  const whole = text.normalize('NFKC').toLowerCase().replaceAll('ς', 'σ').normalize('NFKC');
  assert.equal(fold(text), whole);
});

test('no longer run is ever sorted, whatever it is made of', (t) => {
  const combining = characters.filter((c) => {
    const [first] = c.normalize('NFKD');
    return `\u0345${first}\u0334`.normalize('NFD') !== `\u0345${first}\u0334`;
  });
  assert.ok(combining.length > 900);
  const { mock } = t.mock.method(String.prototype, 'normalize');
  fold(`a${combining.join('').repeat(3)}`);
  const typed = mock.calls.filter((_, i) => i % 2 === 0).map((call) => [...call.this].length);
  assert.equal(Math.max(...typed), 1 + 64);
});

test('each folded code point maps to where it was typed', () => {
  for (const [text, offsets] of [
    ['', [0]],
    ['aB', [0, 1, 2]],
    ['oﬃx', [0, 1, 1, 1, 2, 3]],
    ['İx', [0, 0, 1, 2]],
    ['e\u0301x', [0, 2, 3]],
    ['x\u0301y', [0, 1, 2, 3]],
    ['e\u0302\u0323x', [0, 3, 4]],
    ['\u1100\u1161\u11a8가\u11a8x', [0, 3, 5, 6]],
    ['ｶﾞx', [0, 2, 3]],
    ['😀𝐀x', [0, 2, 4, 5]],
    ['\udc00\ud800x', [0, 1, 2, 3]],
  ]) {
    assert.deepEqual(typedOffsets(text), offsets, hex(text));
  }
});

test('no character puts the map out of step, and C has the same map in bytes', () => {
  const texts = [...changing, ...mixtures.slice(0, 5000), ...longRuns].map((text) => `${text}!`);
  const native = runNative('fold', ['offsets'], texts).slice(2);
  for (const [i, text] of texts.entries()) {
    const offsets = typedOffsets(text);
    assert.equal(offsets.at(-2), text.length - 1, hex(text));
    const bytes = offsets.map((offset) => Buffer.byteLength(text.slice(0, offset)));
    assert.equal(`${native[i]}`, `${bytes}`, hex(text));
  }
});
