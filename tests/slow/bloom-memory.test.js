import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

/** In a process of its own, which never yields and never asks for a collection. */
function growthInMegabytes(kind, options) {
  const program = `
    import { loadBloom } from 'pwsieve/bloom';
    const { ${kind}: Filter } = await loadBloom();
    const churn = (count) => {
      for (let i = 0; i < count; i++) {
        const filter = Filter.create(${JSON.stringify(options)});
        for (const key of ['one', 'two']) filter.add(key); // so that some of its pages are real
      }
      return process.resourceUsage().maxRSS / 1024;
    };
    const warm = churn(2000);
    console.log(churn(10_000) - warm);`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', program]));
}

for (const [kind, options] of [
  ['BloomFilter', { capacity: 100_000, fpr: 0.01 }],
  ['BloomFilter', { capacity: 1_000_000, fpr: 0.01, shared: true }],
  ['CountingBloomFilter', { capacity: 25_000, fpr: 0.01 }],
]) {
  test(`10,000 dropped filters are given back: ${kind} ${JSON.stringify(options)}`, (t) => {
    const growth = growthInMegabytes(kind, options);
    t.diagnostic(`the peak grew by ${growth.toFixed()} MB`);
    assert.ok(growth < 200); // kept, they would take over 400
  });
}
