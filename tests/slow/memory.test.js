import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { filterOf } from '../support/breach.js';
import { CONTEXT, loadWatched, PASSWORDS } from '../support/memory.js';

const breaches = await filterOf(PASSWORDS.filter((_, index) => index % 2));

test('a million checks grow neither the modules nor the heap', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const plain = await loadWatched();
  const withBreaches = await loadWatched({ filters: [breaches.bytes] });

  function measureAfter(checks) {
    for (let i = 0; i < checks; i++) {
      const { checker } = i % 101 ? plain : withBreaches;
      checker.check(`${i % 17 ? 'Qx' : 'Щ'}${1e6 + i}`, i % 19 ? undefined : { context: CONTEXT });
    }
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    const memories = [...plain.memories, ...withBreaches.memories];
    return [heapUsed + arrayBuffers, memories.map(({ buffer }) => buffer.byteLength)];
  }
  const [warmHeap, warmSizes] = measureAfter(50_000);
  const [heap, sizes] = measureAfter(1_000_000);
  assert.deepEqual(sizes, warmSizes);
  assert.ok(heap - warmHeap < 500_000, `${heap - warmHeap} bytes more`);
});
