// Cutting a list into lines and fields, wherever its chunks end and whatever noise it holds.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { test } from 'node:test';
import fc from 'fast-check';
import { build } from 'pwsieve/build';
import { gives, named, refuses } from '../support/lists.js';

/** How many lists each property is tried on. `make fuzz` raises it, and lets the seed vary. */
const { RUNS } = process.env;
const trials = RUNS ? { numRuns: Number(RUNS) } : { numRuns: 150, seed: 1 };

function* chunksOf(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}
const inChunks = (bytes, size) => ({ name: 'list', data: Readable.from(chunksOf(bytes, size)) });

test('counts are found on either side', async () => {
  const format = 'counts';
  for (const [content, ...entries] of [
    ['      3 12 b\n    812 a\n      9\n', 'a', '12 b'],
    ['      3 999\n    812 111\n', '111', '999'],
    ['value|occurrence\nb|c|3\na|812\n', 'a', 'b|c'],
    ['b:2\na:3\nB:2\n', 'b', 'a'],
    ['1234\t255\n9999\t244\n', '1234', '9999'],
    ['255\t1234\n244\t9999\n', '1234', '9999'],
    ['b   7\na   99999999999999999999\na 5\n', 'a', 'b'],
  ]) {
    await gives(content, { format }, entries);
    await gives(content, { format, top: 1 }, entries.slice(0, 1));
  }
  await gives('c|1\nb|2\na|3\nc|1\nd|1\n', { format, minCount: 2 }, ['a', 'c', 'b']);
  await refuses('a|2\nb|1\nc\n', { format }, /^list:3: expected a password and a count/);
});

test('a column is told by its numbers', async () => {
  const warningFor = async (cells, column) => {
    const rows = cells.map((cell, i) => `cat${'s'.repeat(i)}\t${cell}`);
    return (await build(named(rows.join('\n')), { column })).report.warnings.join('\n');
  };
  assert.match(await warningFor(['1', '2', '3'], 2), /column 2 looks like ranks/);
  assert.equal(await warningFor(['1', '2', '3'], 1), '');
  assert.match(await warningFor(['9,000', '8e+03', '7000.0', '24 000'], 1), /^.*the total.*$/);
  assert.match(await warningFor(['0012', '0007', '0420'], 1), /--count-column 2$/);
  assert.equal(await warningFor(['0012', '0007', '0420'], 2), '');
  assert.equal(await warningFor(['0.5', '1.2e-05', '3%'], 1), '');
  assert.equal(await warningFor(['12', 'letmein', 'dragon'], 2), '');
});

test('a line may reach the limit, whatever ends it', async () => {
  for (const [format, count] of [
    ['plain', ''],
    ['counts', '|1'],
  ]) {
    const longest = 'z'.repeat(65_536 - count.length);
    for (const end of ['', '\n', '\r', '\r\n']) {
      const list = (line) => [inChunks(Buffer.from(`a${count}\n${line}${count}${end}`), 1000)];
      const { report } = await build(list(longest), { format });
      assert.deepEqual([report.lines, report.entries], [2, 2]);
      await assert.rejects(build(list(`z${longest}`), { format }), /: list:2: .* 65,536 bytes/);
    }
  }
});

test('a CRLF is one line end, wherever a chunk or a block cuts it', async () => {
  const lines = Array.from({ length: 30_000 }, (_, i) => `w${`${i % 12_500}`.padStart(5, '0')}`);
  for (let shift = 0; shift < 8; shift++) {
    const bytes = Buffer.from(`${'\n'.repeat(shift)}${lines.join('\r\n')}\r\n`);
    const { report } = await build(inChunks(bytes, 1 + 20_011 * (shift + 1)));
    assert.deepEqual(
      [report.lines, report.skipped.blank, report.entries],
      [30_000 + shift, shift, 12_500],
    );
  }
});

const PIECES = ['\n', '\n', '\r', ' ', '\t', '1', '230', 'e+', '\xff', '$HEX[', '\xef\xbb\xbf'];
const noise = fc.string({ unit: fc.constantFrom(...PIECES, ...'|:,."a]$/(-\\'), maxLength: 40 });
const seeds = readdirSync('tests/lists/seeds').map((name) =>
  readFileSync(`tests/lists/seeds/${name}`, 'latin1'),
);
const damaged = fc
  .tuple(fc.constantFrom(...seeds), fc.nat(80), fc.nat(4), noise)
  .map(([seed, at, lost, more]) => seed.slice(0, at) + more + seed.slice(at + lost));
const formats = fc.constantFrom(undefined, 'plain', 'counts', 'numbered', 'hunspell', 'csv');

test('noise is refused by name or accounted for, alike in chunks of any size', () =>
  fc.assert(
    fc.asyncProperty(fc.oneof(noise, damaged), formats, fc.nat(15), async (text, format, size) => {
      const bytes = Buffer.from(text, 'latin1');
      const outcome = (list) => build(list, { format, fpr: 0.01 }).catch((error) => error);
      const whole = await outcome(named(bytes));
      const cut = await outcome(inChunks(bytes, 1 + size));
      if (whole instanceof Error) {
        assert.match(whole.message, /^list:/);
        assert.equal(whole.cause?.name ?? 'Error', 'Error');
        assert.equal(cut.message, whole.message);
        return;
      }
      assert.deepEqual(cut, whole);
      const { lines, entries, duplicates, skipped } = whole.report;
      assert.equal(lines, entries + duplicates + Object.values(skipped).reduce((a, b) => a + b));
      if (format !== 'csv')
        assert.equal(lines, text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g).length);
    }),
    trials,
  ));
