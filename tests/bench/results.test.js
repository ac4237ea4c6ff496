// How the published page gets its figures from what the benchmarks print.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tsImport } from 'tsx/esm/api';
import { workspace } from '../support/cli.js';

const bench = (name) => tsImport(`../../bench/${name}.ts`, import.meta.url);
const { atLeast, atMost, count, markdownTable, multiple, percent, sized } = await bench('measure');
const { missedTargets } = await bench('missed-targets');
const { range, readResults } = await bench('results');

/** The results of a run of one benchmark, which printed one table. */
function resultsOf(t, benchmark, head, rows) {
  const text = `## A title\n\nIt has 1,200 passwords.\n\n${markdownTable(head, rows)}\n\n`;
  return readResults(workspace(t, { [`${benchmark}.md`]: text }).path('.'));
}

test('a figure is found by its labels, and one that is missing or ambiguous is an error', (t) => {
  const { cell, cells, quote } = resultsOf(
    t,
    'catch',
    ['', 'target', 'standard'],
    [
      [sized('long', Array(1200)), '', '1,000'],
      ['longer', '5', '20'],
    ],
  );
  const { text, size } = cell('catch', 'long', 'standard');
  assert.deepEqual([text, size], ['1,000', '1,200']);
  assert.equal(range(cells('catch', /^long/, 'standard')), '20 to 1,000');
  assert.equal(quote('catch', /has (\S+)/), '1,200');
  assert.throws(() => cell('catch', 'short', 'standard'), /catch\.md has no row "short"/);
  assert.throws(() => cell('catch', 'long', 'large'), /no row "long" under "large"/);
  assert.throws(() => cell('speed', 'long', 'standard'), /speed\.md has no row/);
  assert.throws(() => cell('catch', /^long/, 'standard'), /several rows/);
  assert.throws(() => quote('catch', /lacks (\S+)/), /has nothing like/);
});

test('a target is missed by the figure as measured, and not as rounded', (t) => {
  const { misses } = resultsOf(
    t,
    'some',
    ['', 'figure'],
    [
      ['at its limit', atMost(0.01, 0.01, percent)],
      ['a little over', atMost(0.01, 0.0101, percent)],
      ['with no target', atMost(undefined, 1, percent)],
      ['over none', atMost(0, 5703, count)],
      ['fast enough', atLeast(100, 100, multiple)],
      ['too slow', atLeast(100, 58.8, multiple)],
    ],
  );
  assert.deepEqual(
    misses.map(({ row, text, missed }) => [row, text, missed]),
    [
      ['a little over', '1.0%', '1.0%'],
      ['over none', '5,703', '0'],
      ['too slow', '58.8×', '100×'],
    ],
  );
});

test('every miss is published, whether or not its cause is known', (t) => {
  const { misses } = resultsOf(
    t,
    'worst',
    ['password', 'ratio'],
    [
      ['U+FDFA †', atMost(50, 55.4, multiple)],
      ['one letter', atMost(50, 61, multiple)],
      ['two letters', atMost(50, 49, multiple)],
    ],
  );
  const [known, unknown, ...others] = missedTargets(misses).split('\n- ');
  assert.match(known, /55\.4×.*50×.*Unicode/s);
  assert.match(unknown, /61×.*one letter.*50×.*cause has not been found/s);
  assert.deepEqual(others, []);
  assert.equal(missedTargets([]), 'This run met every target.');
});
