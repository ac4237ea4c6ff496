// The correlation that the benchmarks report, against R.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tsImport } from 'tsx/esm/api';

const { spearman, TIE_RULES } = await tsImport('../../bench/spearman.ts', import.meta.url);

const NEVER = Number.POSITIVE_INFINITY;
const x = [3, 1, 4, 1, 5, 9, 2, 6, 5, 3];
const y = [2, 7, 1, 8, 2, 8, NEVER, 8, 2, NEVER];
const weights = [10, 1, 250, 3, 7, 1, 40, 2, 2, 90];

const assertClose = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) < 1e-12, `${actual}`);

test('it is what weightedCorr of wCorr 1.9.8 gives', () => {
  assertClose(spearman(x, y, weights, TIE_RULES.midpoint), -0.870940768562381);
});

test("it is what R's cov.wt gives on the ranks that wCorr documents", () => {
  assertClose(spearman(x, y, weights, TIE_RULES.documented), -0.926981105010047);
});

test('with equal weights, either rule gives the plain correlation', () => {
  for (const rule of Object.values(TIE_RULES)) {
    assertClose(spearman(x, y, Array(10).fill(1), rule), -0.198148480975304);
  }
});
