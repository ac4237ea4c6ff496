// Workers meet in small filters, and must leave exactly the bytes that one thread would.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { loadBloom } from 'pwsieve/bloom';

const options = { capacity: 2000, fpr: 0.01 };
const workers = 3;
const rounds = 150;

for (const [kind, Filter] of Object.entries(await loadBloom())) {
  test(`${kind}: no add is lost`, async () => {
    const filters = Array.from({ length: rounds }, () =>
      Filter.create({ ...options, shared: true }),
    );
    const buffers = filters.map((filter) => filter.share());
    const arrivals = new Int32Array(new SharedArrayBuffer(4 * rounds));
    const reports = Array.from({ length: workers }, (_, index) => {
      const workerData = { kind, options, buffers, index, workers, arrivals };
      return once(new Worker('./tests/support/bloom-worker.js', { workerData }), 'message');
    });
    assert.deepEqual((await Promise.all(reports)).flat(), Array(workers).fill(0));

    const serial = Filter.create(options);
    for (let i = 0; i < options.capacity; i++) serial.add(`K${i}`);
    for (const filter of filters) assert.deepEqual(filter.toBytes(), serial.toBytes());
  });
}
