import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { loadBloom } from 'pwsieve/bloom';
import { build } from 'pwsieve/build';

const { BloomFilter, CountingBloomFilter } = await loadBloom();

const keys = (first, end) => Array.from({ length: end - first }, (_, i) => `K${first + i}`);
const golden = (name) => readFileSync(`tests/fixtures/golden/v1-${name}`);

function filled(Filter, options, members) {
  const filter = Filter.create(options);
  for (const key of members) filter.add(key);
  return filter;
}

const VARIANTS = [
  ['bloom', BloomFilter, {}],
  ['bloom-blocked', BloomFilter, { blocked: true }],
  ['bloom', BloomFilter, { shared: true }],
  ['counting-bloom', CountingBloomFilter, {}],
  ['counting-bloom', CountingBloomFilter, { shared: true }],
];

for (const [goldenName, Filter, variant] of VARIANTS) {
  describe(`${Filter.name} ${JSON.stringify(variant)}`, () => {
    const make = (capacity, members, fpr = 0.01) =>
      filled(Filter, { capacity, fpr, ...variant }, members);

    test('add says whether the key was absent', () => {
      const filter = make(100, []);
      assert.deepEqual(
        [filter.has('a'), filter.add('a'), filter.add('a'), filter.has('a')],
        [false, true, false, true],
      );
      assert.deepEqual([filter.capacity, filter.fpr], [100, 0.01]);
    });

    test('no size misses a key after a round trip', () => {
      for (let capacity = 1; capacity < 150; capacity++) {
        const bytes = make(capacity, keys(0, capacity)).toBytes();
        const loaded = Filter.fromBytes(bytes, { shared: variant.shared });
        assert.ok(keys(0, capacity).every((key) => loaded.has(key)));
        assert.deepEqual(loaded.toBytes(), bytes);
      }
    });

    test('the rate and the count are as stated', () => {
      const filter = make(30_000, keys(0, 30_000));
      const rate = filter.falsePositiveRate();
      const counted = keys(30_000, 130_000).filter((key) => filter.has(key)).length;
      assert.ok(Math.abs(counted - 1e5 * rate) < 150 && Math.abs(rate / 0.01 - 1) < 0.1);
      assert.ok(Math.abs(filter.estimateCount() - 30_000) < 300);
    });

    test('estimates when empty and when full', () => {
      const [empty, full] = [make(10, []), make(10, keys(0, 10_000))];
      assert.deepEqual([empty.estimateCount(), empty.falsePositiveRate()], [0, 0]);
      assert.deepEqual([full.estimateCount(), full.falsePositiveRate()], [Infinity, 1]);
      assert.equal(Filter.fromBytes(full.toBytes()).estimateCount(), Infinity);
    });

    test('a union is the filter of both sets, and one of unlike filters changes nothing', () => {
      const [a, b] = [make(500, keys(0, 300)), make(500, keys(200, 500))];
      assert.equal(a.union(b), a);
      const Other = Filter === BloomFilter ? CountingBloomFilter : BloomFilter;
      assert.throws(() => a.union(make(501, ['x'])), /RangeError.*capacity/);
      assert.throws(() => a.union(make(500, ['x'], 0.02)), /RangeError.*fpr/);
      assert.throws(() => a.union(Other.create({ capacity: 500, fpr: 0.01 })), /RangeError.*kind/);
      assert.throws(() => a.union(b.toBytes()), /TypeError: other must be a Bloom filter/);
      assert.deepEqual(a.toBytes(), make(500, [...keys(0, 300), ...keys(200, 500)]).toBytes());
      assert.deepEqual(b.toBytes(), make(500, keys(200, 500)).toBytes());
    });

    test('the golden file opens, and is what its keys still make', () => {
      const file = golden(`${goldenName}.pwsf`);
      const members = `${golden(`${goldenName}.txt`)}`.trimEnd().split('\n');
      const filter = Filter.fromBytes(file, { shared: variant.shared });
      assert.ok(members.every((key) => filter.has(key)));
      assert.ok(file.equals(make(100, members, 1e-4).toBytes()));
    });
  });
}

test('K0 to K999999 at 1e-6', () => {
  const filter = BloomFilter.create({ capacity: 1e6, fpr: 1e-6 });
  for (let i = 0; i < 1e6; i++) filter.add(`K${i}`);
  let present = 0;
  for (let i = 0; i < 4e6; i++) present += filter.has(`K${i}`);
  assert.ok(present >= 1e6 && present < 1e6 + 14, `${present}`);
  assert.ok(Math.abs(filter.falsePositiveRate() / 1e-6 - 1) < 0.02);
});

test('the cells of the empty key are those that the format describes', () => {
  const file = Buffer.from(filled(BloomFilter, { capacity: 20, fpr: 1e-6 }, ['']).toBytes());
  const cells = file.readBigUInt64LE(32);
  assert.notEqual(cells % 64n, 0n);
  const expected = Buffer.alloc(4 * Math.ceil(Number(cells) / 32));
  let state = 0x2d06800538d394c2n; // XXH3's published value for no bytes
  for (let i = 0; i < file.readUInt32LE(56); i++) {
    state = BigInt.asUintN(64, state * 0xf1357aea2e62a9c5n);
    const cell = Number((state * cells) >> 64n);
    expected[cell >> 3] |= 1 << (cell & 7);
  }
  assert.deepEqual(file.subarray(64, -8), expected);
});

test('keys are exact, and a string is its UTF-8', () => {
  const filter = filled(BloomFilter, { capacity: 10, fpr: 1e-9 }, ['Señor', 'a\0b', 'ascii']);
  const bytes = new TextEncoder().encode('..Señor');
  const same = [
    bytes.subarray(2),
    bytes.slice(2).buffer,
    new DataView(bytes.buffer, 2),
    Buffer.from('ascii'),
  ];
  for (const key of same) assert.ok(filter.has(key));
  for (const key of ['señor', 'Sen\u0303or', 'a', 'ascii\0', 'šscii', ''])
    assert.ok(!filter.has(key));
});

test('a password file folds strings, and stays one when saved', async () => {
  const { bytes } = await build(Buffer.from('Harbor7!\n'), { kind: 'bloom', capacity: 10 });
  const filter = BloomFilter.fromBytes(bytes);
  filter.add('ПАРОЛЬ123');
  const saved = BloomFilter.fromBytes(filter.toBytes());
  assert.ok(saved.has('HARBOR7!') && saved.has('Пароль123') && saved.has(Buffer.from('пароль123')));
  const exact = BloomFilter.create({ capacity: saved.capacity, fpr: saved.fpr });
  assert.throws(() => exact.union(saved), /RangeError.*folding/);
});

for (const shared of [false, true]) {
  const options = { capacity: 100, fpr: 1e-6, shared };

  test(`delete undoes one add, and ignores an absent key (shared: ${shared})`, () => {
    const filter = filled(CountingBloomFilter, options, [...keys(0, 100), 'K0']);
    for (const key of keys(0, 50)) assert.equal(filter.delete(key), true);
    for (const key of keys(1, 50)) assert.equal(filter.delete(key), false);
    const expected = filled(CountingBloomFilter, options, ['K0', ...keys(50, 100)]);
    assert.deepEqual(filter.toBytes(), expected.toBytes());
  });

  test(`counters saturate and never wrap (shared: ${shared})`, () => {
    const filter = CountingBloomFilter.create(options);
    for (let i = 0; i < 300; i++) assert.equal(filter.add('busy'), i === 0);
    const saturated = filter.toBytes();
    for (let i = 0; i < 400; i++) filter.delete('busy');
    assert.deepEqual(filter.union(filter).toBytes(), saturated);
  });
}

test('bad arguments are named and not shown', () => {
  const create = (options) => () => BloomFilter.create({ capacity: 10, fpr: 0.01, ...options });
  for (const capacity of [0, -1, 1.5, NaN, Infinity, 2 ** 53]) {
    assert.throws(create({ capacity }), /RangeError: capacity/);
  }
  for (const fpr of [0, 1, -0.1, 2, NaN, 1e-300]) assert.throws(create({ fpr }), /RangeError: fpr/);
  for (const capacity of [5e8, 2 ** 40])
    assert.throws(create({ capacity }), /RangeError.*too large/);
  assert.throws(create({ capacity: '10' }), /TypeError: capacity/);
  assert.throws(create({ fpr: undefined }), /TypeError: fpr/);
  assert.throws(create({ shared: 'yes' }), /TypeError: shared/);
  assert.throws(() => BloomFilter.create(), /TypeError: options/);
  assert.throws(() => new BloomFilter(1000, 4), /TypeError: use create/);
  assert.throws(() => BloomFilter.fromBytes('secret'), /TypeError: bytes must be a [\w ]+Buffer$/);
  assert.throws(() => BloomFilter.fromShared(new ArrayBuffer(80)), /TypeError: buffer/);
  assert.throws(() => create()().share(), /TypeError.*shared: true/);
  for (const key of [12345678, undefined, null, ['secret'], {}]) {
    assert.throws(() => create()().add(key), /TypeError: key must be a string or bytes$/);
  }
});

test('a damaged file is an error that names the cause', () => {
  const file = golden('bloom.pwsf');
  const open = (bytes) => () => BloomFilter.fromBytes(bytes);
  const flipped = (bit) => file.map((byte, i) => (i === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte));
  assert.throws(open(Buffer.from('<!doctype html><title>Not found</title>')), /not a pwsieve/);
  assert.throws(open(Buffer.concat([file, Buffer.from('\n')])), /longer than/);
  assert.throws(open(flipped(8 * 4 + 1)), /later format version/);
  assert.throws(open(flipped(8 * 100)), /checksum/);
  assert.throws(open(golden('counting-bloom.pwsf')), /another kind.*CountingBloomFilter/);
  assert.throws(open(readFileSync('filters/presets/small.pwsf')), /another kind/);
  for (let size = 4; size < file.length; size++) {
    assert.throws(open(file.subarray(0, size)), /truncated/);
  }
  for (let bit = 0; bit < 8 * file.length; bit++) assert.throws(open(flipped(bit)), /filter/);
});

test('a filter shares no bytes with its files', () => {
  const file = golden('bloom.pwsf');
  const filter = BloomFilter.fromBytes(file);
  file.fill(0);
  filter.toBytes().fill(0);
  assert.ok(golden('bloom.pwsf').equals(filter.toBytes()));
});
