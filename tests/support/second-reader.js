// A reader of sound .pwsf files that follows core/filter/FORMAT.md and shares nothing with core/,
// not even its xxHash. If the two disagree, the document or the core is wrong.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { createXXHash3 } from 'hash-wasm';

const hasher = await createXXHash3();
export const xxh3 = (bytes) => BigInt(`0x${hasher.init().update(bytes).digest('hex')}`);

const GOLDEN_RATIO = 0x9e3779b97f4a7c15n;
const u64 = (x) => BigInt.asUintN(64, x);
const clamp = (x, least, most) => Math.min(Math.max(x, least), most);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const integer = (bytes) => bytes.reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
const parity = (x) => x.toString(2).replaceAll('0', '').length % 2;
const pick = (h, n) => Number(((h >> 32n) * BigInt(n)) >> 32n);

function derive(h, i) {
  let x = u64(h + GOLDEN_RATIO * BigInt(i + 1));
  x = u64((x ^ (x >> 30n)) * 0xbf58476d1ce4e5b9n);
  x = u64((x ^ (x >> 27n)) * 0x94d049bb133111ebn);
  return x ^ (x >> 31n);
}

function cursor(bytes) {
  let at = 0;
  const take = (size) => {
    at += size;
    return bytes.subarray(at - size, at);
  };
  return { take, number: (size) => Number(integer(take(size))), rest: () => bytes.subarray(at) };
}

function shardContains({ columns, width, seed }, hash) {
  const size = columns.length / width;
  const low = derive(hash, 2 * seed);
  const band = low | (derive(hash, 2 * seed + 1) << 64n);
  const length = Math.min(16, size);
  const start = clamp(pick(u64(low * GOLDEN_RATIO), size) - 4, 0, size - length);
  for (let c = 0; c < width; c++) {
    const window = columns.subarray(c * size + start, c * size + start + length);
    if (parity(band & integer(window)) !== Number((hash >> BigInt(c)) & 1n)) return false;
  }
  return true;
}

function readRibbon(body, width) {
  const table = times(body.number(4), () => ({ seed: body.number(1), end: body.number(3) }));
  const shards = table.map(({ seed, end }, index) => {
    const size = end - (table[index - 1]?.end ?? 0);
    return { seed, width, columns: body.take(size * width) };
  });
  return (h) => shards.length > 0 && shardContains(shards[pick(h, shards.length)], h);
}

/** Gives the cost of each of a key's bytes, and of its end. */
function readModel(body, rowCount) {
  const rows = times(rowCount, () => body.take(19));
  const table = rowCount > 38 ? body.take(38 * 38) : [];
  const symbolOf = (byte) =>
    'abcdefghijklmnopqrstuvwxyz0123456789'.indexOf(String.fromCharCode(byte)) + 1 || 37;
  return (key) => {
    let [a, b] = [0, 0];
    return [...key.map(symbolOf), 0].map((s) => {
      const row = rows[table[38 * a + b] || b];
      [a, b] = [b, s];
      return ((row[s >> 1] >> (4 * (s % 2))) & 15) + (s === 37 ? 5 : 0);
    });
  };
}

/** `find` gives a key's rank, and `reaches` whether a walk along it gets to its end. */
function readRibbonFilter(body, version) {
  const [min, max, free, tierCount, rows, longest, slope, slack] = [1, 1, 1, 1, 2, 1, 1, 1].map(
    body.number,
  );
  const tiers = times(tierCount, () => [4, 1, 1].map(body.number));
  const costs = rows ? readModel(body, rows) : () => [];
  const ribbons = times(max - min + 1, (index) => readRibbon(body, min + index));
  const inTier = tiers.slice(0, -1).map(([, , sieveWidth], t) => {
    const sieve = sieveWidth ? readRibbon(body, sieveWidth) : () => true;
    const decider = readRibbon(body, 1);
    return (h) => sieve(derive(h, 2 * t)) && decider(derive(h, 2 * t + 1));
  });
  const [role] = version === 2 ? [1, 1].map(body.number) : [0];
  const bridges = version === 2 && readRibbon(body, 5);
  assert.deepEqual([...body.rest()], Array(8).fill(0));
  function find(key) {
    const h = xxh3(key);
    const surprisal = costs(key).reduce((sum, cost) => sum + cost, 0);
    if (!ribbons[clamp(surprisal - free, min, max) - min](h)) return false;
    let t = tierCount - 1;
    while (t > 0 && inTier[t - 1](h)) t--;
    return tiers[t][0];
  }
  function reaches(key) {
    let room = 4 * slack;
    const isCrossed = (cost, n) => {
      room += slope - 4 * cost;
      if (room >= 0) return true;
      room = 24;
      return bridges(derive(xxh3(key.subarray(0, n + 1)), 32));
    };
    return (
      key.length <= longest && (!bridges || !slope || costs(key).slice(0, -2).every(isCrossed))
    );
  }
  return { role, find, reaches };
}

function readPack(body) {
  const parts = [];
  while (body.rest().length > 0)
    parts.push(readFilter(body.take(Number(integer(body.rest().subarray(16, 24))))));
  return {
    parts,
    find: parts[0].role === 0 ? (key) => parts[0].find(key.toString()) : () => false,
  };
}

function readBloomFilter(body, w) {
  const [m, , , k, blocked] = [8, 8, 8, 4, 4].map(body.number);
  const cells = body.rest();
  assert.equal(cells.length, 4 * Math.ceil((m * w) / 32));
  const scale = (x, n) => Number((x * BigInt(n)) >> 64n);
  return (key) => {
    let x = xxh3(key);
    const [first, span] = blocked ? [scale(x, m / 512) * 512, 512] : [0, m];
    return times(k, () => {
      x = u64(x * 0xf1357aea2e62a9c5n);
      const bit = (first + scale(x, span)) * w;
      return (cells[Math.floor(bit / 8)] >> (bit % 8)) & (2 ** w - 1);
    }).every((cell) => cell > 0);
  };
}

function readSha1Filter(file) {
  assert.equal(xxh3(file.subarray(0, 56)), integer(file.subarray(56, 64)));
  const width = Number(integer(file.subarray(32, 34)));
  const readLink = (from) => ({ end: from.number(4), size: from.number(4), sum: from.take(8) });
  const piece = (at, { size, sum }) => {
    const bytes = file.subarray(at, at + size);
    assert.equal(xxh3(bytes), integer(sum));
    return bytes;
  };
  const child = (parent, prefix) => {
    const node = cursor(parent);
    for (let at = node.number(8); ; ) {
      const link = readLink(node);
      if (link.end > prefix) return piece(at, link);
      at += link.size;
    }
  };
  const toRoot = readLink(cursor(file.subarray(40)));
  const root = piece(file.length - toRoot.size, toRoot);
  return (key) => {
    const digest = createHash('sha1').update(key).digest();
    const prefix = digest.readUInt32BE() >>> 12;
    const shard = child(child(root, prefix), prefix);
    return shardContains(
      { width, columns: shard.subarray(0, -15), seed: shard.at(-15) },
      xxh3(digest),
    );
  };
}

function checkedBody(file) {
  assert.equal(xxh3(file.subarray(0, -8)), integer(file.subarray(-8)));
  return cursor(file.subarray(32, -8));
}

function readLexicon(body) {
  const costs = new Map();
  while (body.rest().length > 0) {
    const [size, anchor, cost, count] = [1, 1, 1, 1].map(body.number);
    assert.ok(anchor + 3 <= size);
    for (let i = 0; i < count; i++) costs.set(Buffer.from(body.take(size)).toString(), cost);
  }
  return { costs };
}

const READERS = {
  1: (file, version) => readRibbonFilter(checkedBody(file), version),
  2: (file) => ({ find: readBloomFilter(checkedBody(file), 1) }),
  3: (file) => ({ find: readBloomFilter(checkedBody(file), 4) }),
  4: (file) => ({ find: readSha1Filter(file) }),
  5: (file) => readPack(checkedBody(file)),
  6: checkedBody, // tests/estimate/network.test.js reads a network
  7: checkedBody,
  8: (file) => readLexicon(checkedBody(file)),
};

const nfkcLower = (text) =>
  text.normalize('NFKC').toLowerCase().replaceAll('ς', 'σ').normalize('NFKC');

/** `find` gives false for a key that is not listed, else its rank, or true if the kind has none. */
export function readFilter(file) {
  const header = cursor(file);
  assert.equal(Buffer.from(header.take(4)).toString(), 'PWSF');
  const [version, kind, hash, folding, zero, size, entries] = [2, 1, 1, 1, 7, 8, 8].map(
    header.number,
  );
  assert.ok(version === 1 || (version === 2 && kind === 1));
  assert.deepEqual([hash, zero, size], [kind === 4 ? 2 : 1, 0, file.length]);
  const { find, ...rest } = READERS[kind](file, version);
  const folded = (key) => Buffer.from(folding ? nfkcLower(key) : key);
  const forms = (key) => (kind === 4 ? [key, key.normalize('NFC')] : [key]);
  return {
    ...rest,
    kind,
    entries,
    find: (key) => forms(key).reduce((found, form) => found || find(folded(form)), false),
  };
}
