// No damaged or forged file gives a verdict.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadBloom } from 'pwsieve/bloom';
import { load } from 'pwsieve/core';
import { filterOf as breachFilterOf } from '../support/breach.js';
import { filterOf } from '../support/filters.js';
import { golden } from '../support/golden.js';
import { xxh3 } from '../support/second-reader.js';

const { BloomFilter, CountingBloomFilter } = await loadBloom();
const KEYS = ['Harbor7!', 'sunflower'];
const SMALL = {
  ribbon: Buffer.from(await filterOf(KEYS)),
  bloom: Buffer.from(await filterOf(KEYS, { kind: 'bloom' })),
  'counting Bloom': Buffer.from(CountingBloomFilter.create({ capacity: 2, fpr: 0.1 }).toBytes()),
  'SHA-1': (await breachFilterOf(KEYS)).bytes,
};

// The file may be one of words, which is no list by itself.
const LIST = await filterOf(['nothing']);
const open = (file) => load({ filters: [file, LIST] });
const INVALID = { message: 'filters[0]: filter is damaged: invalid field' };

/** Little-endian, in `size` bytes. */
const integer = (value, size) =>
  Buffer.from(BigUint64Array.of(BigInt(value)).buffer).subarray(0, size);

/** A copy with some `[offset, size, value]` written over it, and the header's checksum made right. */
function forge(original, ...fields) {
  const file = Buffer.from(original);
  for (const [offset, size, value] of fields) file.set(integer(value, size), offset);
  const end = original[6] === 4 ? 56 : file.length - 8;
  file.set(integer(xxh3(file.subarray(0, end)), 8), end);
  return file;
}

async function assertEachInvalid(original, cases) {
  await open(forge(original));
  for (const [name, ...fields] of cases) {
    await assert.rejects(open(forge(original, ...fields)), INVALID, name);
  }
}

for (const [kind, file] of Object.entries(SMALL)) {
  test(`${kind}: every truncation and every flipped bit is refused`, async () => {
    await open(file);
    for (let size = 0; size < file.length; size++) {
      await assert.rejects(open(file.subarray(0, size)), size < 4 ? /not a pwsieve/ : /truncated/);
    }
    for (let bit = 0; bit < 8 * file.length; bit++) {
      const flipped = file.with(bit >> 3, file[bit >> 3] ^ (1 << (bit & 7)));
      await assert.rejects(open(flipped), /^Error: filters\[0\]: .*filter/, `bit ${bit}`);
    }
  });

  test(`${kind}: each invalid field of the common header is refused`, () =>
    assertEachInvalid(file, [
      ['version 0', [4, 2, 0]],
      ['kind 0', [6, 1, 0], [7, 1, 1]],
      ["another kind's hash", [7, 1, 3 - file[7]]],
      ['folding 2', [8, 1, 2]],
      ...[9, 10, 11, 12, 13, 14, 15].map((at) => [`reserved byte ${at}`, [at, 1, 1]]),
      ['no room for a checksum', [16, 8, 39]],
    ]));
}

test('a huge size is refused before anything of that size is allocated', async () => {
  const { ribbon, bloom, 'SHA-1': sha1 } = SMALL;
  const before = process.memoryUsage().external;
  const assertNothingAllocated = () => assert.ok(process.memoryUsage().external < before + 2 ** 25);

  for (const size of [2 ** 30, 2 ** 32 + bloom.length, 2n ** 64n - 1n]) {
    for (const file of Object.values(SMALL)) {
      await assert.rejects(open(forge(file, [16, 8, size])), /truncated/);
      assertNothingAllocated();
    }
  }
  const cells = [32, 8, 2 ** 31];
  for (const file of [forge(bloom, cells), forge(bloom, cells, [16, 8, 72 + 2 ** 28])]) {
    assert.throws(() => BloomFilter.fromBytes(file), /invalid field|truncated/);
    await assert.rejects(open(file), /invalid field|truncated/);
    assertNothingAllocated();
  }
  // In 32 bits, the sizes of these tables of shards would wrap round to 0 and 4 bytes.
  await assertEachInvalid(ribbon, [
    ['2^30 shards', [47, 4, 2 ** 30]],
    ['2^30 + 1 shards', [47, 4, 2 ** 30 + 1]],
  ]);
  await assertEachInvalid(sha1, [['a root of 4 GB', [44, 4, 2 ** 32 - 8]]]);
  assertNothingAllocated();
});

/** A ribbon file that is laid out as its fields say, so that one rule can be broken at a time. */
function ribbonFile(changes) {
  const { entries, min, max, rows, slope, pair, ranks, sieves, ends, padding, v2 } = {
    ...{ entries: 1, min: 8, max: 9, rows: 39, slope: 1, pair: 0 },
    ...{ ranks: [10, 20], sieves: [4, 0], ends: [1, 2], padding: Buffer.alloc(8) },
    ...changes,
  };
  const ribbon = (width) => [
    integer(ends.length, 4),
    ...ends.map((end) => integer(end << 8, 4)),
    Buffer.alloc(ends.at(-1) * width),
  ];
  const file = Buffer.concat([
    SMALL.ribbon.subarray(0, 32),
    Buffer.of(min, max, 32, ranks.length, ...integer(rows, 2), 64, slope, 0),
    ...ranks.map((rank, tier) => Buffer.of(...integer(rank, 4), 80, sieves[tier] ?? 0)),
    Buffer.alloc(19 * rows),
    Buffer.from(rows > 38 ? [...Buffer.alloc(38 * 38 - 1), pair] : []),
    ...Array.from({ length: max - min + 1 }, (_, index) => ribbon(min + index)).flat(),
    ...ranks.slice(1).flatMap((_, t) => [...(sieves[t] ? ribbon(sieves[t]) : []), ...ribbon(1)]),
    ...(v2 ? [Buffer.from(v2), ...ribbon(5)] : []),
    padding,
    Buffer.alloc(8),
  ]);
  return forge(file, [4, 2, v2 ? 2 : 1], [16, 8, file.length], [24, 8, entries]);
}

test('ribbon: each field is taken up to its limit, and refused past it', async () => {
  const noModel = { rows: 0, slope: 0, max: 8 };
  const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
  const limits = [
    [{ entries: 1 }, { entries: 0 }],
    [{ min: 1 }, { min: 0 }],
    [{ min: 9 }, { min: 10 }],
    [{ max: 32 }, { max: 33 }],
    [{ ranks: [1], sieves: [] }, { ranks: [] }],
    [{ ranks: upTo(8) }, { ranks: upTo(9) }],
    [
      { ranks: upTo(16), v2: [0, 4] },
      { ranks: upTo(17), v2: [0, 4] },
    ],
    [{ v2: [1, 4] }, { v2: [2, 4] }],
    [{ v2: [0, 1] }, { v2: [0, 0] }],
    [{ ranks: [1, 2] }, { ranks: [0, 2] }],
    [{ ranks: [19, 20] }, { ranks: [20, 20] }],
    [{ sieves: [32, 0] }, { sieves: [33, 0] }],
    [{ sieves: [0, 0] }, { sieves: [0, 1] }],
    [{ rows: 38 }, { rows: 37 }],
    [{ rows: 256 }, { rows: 257 }],
    [{ pair: 38 }, { pair: 39 }],
    [noModel, { ...noModel, max: 9 }],
    [noModel, { ...noModel, slope: 1 }],
    [{ ends: [1] }, { ends: [0] }],
    [{ ends: [2, 3] }, { ends: [2, 2] }],
    [{}, { padding: Buffer.alloc(7) }],
    [{}, { padding: Buffer.alloc(9) }],
    [{}, { padding: Buffer.alloc(8).with(7, 1) }],
  ];
  for (const [valid, invalid] of limits) {
    await open(ribbonFile(valid));
    await assert.rejects(open(ribbonFile(invalid)), INVALID, JSON.stringify(invalid));
  }
});

test('ribbon: a body that stops early is refused, though its length and checksum hold', async () => {
  const whole = ribbonFile({});
  for (let size = 40; size < whole.length; size += size < 70 || size > 2270 ? 1 : 100) {
    await assert.rejects(open(forge(whole.subarray(0, size), [16, 8, size])), INVALID, `${size}`);
  }
});

test('lexicon: each field is taken up to its limit, and refused past it', async () => {
  const { file } = golden('lexicon');
  const withBody = (...body) => {
    const whole = Buffer.concat([file.subarray(0, 32), ...body.map(Buffer.from), Buffer.alloc(8)]);
    return forge(whole, [16, 8, whole.length]);
  };
  await open(withBody());
  await open(withBody([6, 3, 80, 2], 'otterswalrus', [3, 0, 80, 0]));
  const cases = {
    'an anchor past the end of a key': [[6, 4, 80, 1], 'otters'],
    'a key that is shorter than an anchor': [[2, 0, 80, 1], 'ox'],
    'a key cut short': [[6, 3, 80, 2], 'otterswalru'],
    'a byte left over': [[6, 3, 80, 1], 'otters!'],
  };
  for (const [name, body] of Object.entries(cases))
    await assert.rejects(open(withBody(...body)), INVALID, name);
});

function packOf(...parts) {
  const file = Buffer.concat([SMALL.ribbon.subarray(0, 32), ...parts, Buffer.alloc(8)]);
  return forge(file, [6, 1, 5], [16, 8, file.length]);
}

test('pack: its parts are whole files, of the kinds and in the order that a pack may hold', async () => {
  const { ribbon, 'SHA-1': sha1 } = SMALL;
  const words = ribbonFile({ v2: [1, 4] });
  assert.ok((await open(packOf(ribbon, words, words))).has(KEYS[0]));
  const cases = {
    'no parts': [],
    'passwords after the first list': [words, ribbon],
    'four lists': [ribbon, words, words, words],
    'a pack': [packOf(ribbon)],
    'a SHA-1 filter': [sha1],
    'another folding': [forge(ribbon, [8, 1, 0])],
    'a part cut short': [ribbon.subarray(0, -1)],
    'a damaged part': [ribbon.with(50, ribbon[50] ^ 1)],
    'a byte left over': [ribbon, Buffer.of(0)],
  };
  for (const [name, parts] of Object.entries(cases))
    await assert.rejects(open(packOf(...parts)), INVALID, name);
});

test('each kind has its own latest version', async () => {
  const later = [
    forge(SMALL.ribbon, [4, 2, 3]),
    forge(SMALL.bloom, [4, 2, 2]),
    forge(SMALL['SHA-1'], [4, 2, 2]),
    forge(packOf(SMALL.ribbon), [4, 2, 2]),
    forge(golden('lexicon').file, [4, 2, 2]),
  ];
  for (const file of [...later, packOf(later[0])])
    await assert.rejects(open(file), /later format version/);
});

test('Bloom: each invalid field is refused, by the checker and by the library', async () => {
  const { file } = golden('bloom');
  const cells = Number(file.readBigUInt64LE(32));
  const rate = (value) => [48, 8, new BigUint64Array(Float64Array.of(value).buffer)[0]];
  const cases = [
    ['a word more of cells', [32, 8, cells + 32]],
    ['a word fewer', [32, 8, cells - 32]],
    ['cells whose bits wrap round 2^64', [6, 1, 3], [32, 8, 2n ** 62n + BigInt(cells >> 2)]],
    ['capacity 0', [40, 8, 0]],
    ['capacity over 2^40', [40, 8, 2 ** 40 + 1]],
    ...[0, 1, -0.5, NaN, Infinity].map((value) => [`rate ${value}`, rate(value)]),
    ['no probes', [56, 4, 0]],
    ['65 probes', [56, 4, 65]],
    ['blocked, but not in whole blocks', [60, 4, 1]],
  ];
  await assertEachInvalid(file, cases);
  for (const [name, ...fields] of cases) {
    assert.throws(() => BloomFilter.fromBytes(forge(file, ...fields)), /invalid field/, name);
  }
  await assertEachInvalid(golden('bloom-blocked').file, [['layout 2', [60, 4, 2]]]);
  await assert.rejects(open(forge(file.subarray(0, 72), [16, 8, 72], [32, 8, 0])), INVALID);
});

test('Bloom: a count of no entries is valid, and hides none', async () => {
  assert.equal((await open(forge(SMALL.bloom, [24, 8, 0]))).check(KEYS[0]).reason, 'common');
});

test('SHA-1: each invalid field of the header is refused', () =>
  assertEachInvalid(SMALL['SHA-1'], [
    ['folded', [8, 1, 1]],
    ['no entries', [24, 8, 0]],
    ['width 0', [32, 2, 0]],
    ['width 257', [32, 2, 257]],
    ['a width that does not divide the shard', [32, 2, 31]],
    ['21 prefix bits', [34, 2, 21]],
    ['no shards', [36, 4, 0]],
    ['more shards than prefix bits allow', [34, 2, 1], [36, 4, 3]],
    ['a root that ends early', [40, 4, 2 ** 20 - 1]],
    ['a root under 16 bytes', [44, 4, 15]],
    ['a root inside the header', [44, 4, SMALL['SHA-1'].length - 63]],
  ]));
