// pws_fold against js/fold.ts.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { tsImport } from 'tsx/esm/api';
import { runNative } from './support/native.js';

const { fold } = await tsImport('../js/fold.ts', import.meta.url);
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

test('so do mixtures of letters and marks', () => {
  const pools = [
    changing.filter((c) => !isSyllable(c)),
    marks,
    [
      ...'aAeEiIİıΣςσΑΩ가\0 \u0300\u0301\u0307\u0308\u0313\u0323\u0327\u0345\u1100\u1161\u11a7\u11a8',
    ],
  ];
  const character = fc.oneof(...pools.map((pool) => fc.nat(pool.length - 1).map((i) => pool[i])));
  assertSameFolding(fc.sample(fc.string({ unit: character }), { seed: 1, numRuns: 50_000 }));
});
