// Does its share of each round in bloom-sharing.test.js.
import { parentPort, workerData } from 'node:worker_threads';
import { loadBloom } from 'pwsieve/bloom';

const { kind, options, buffers, index, workers, arrivals } = workerData;
const Filter = (await loadBloom())[kind];
let missed = 0;

for (const [round, buffer] of buffers.entries()) {
  const filter = Filter.fromShared(buffer);
  const target = index === 0 ? Filter.create(options) : filter;
  // A short spin, so that workers start together when there are cores for that.
  Atomics.add(arrivals, round, 1);
  const deadline = performance.now() + (round === 0 ? 5000 : 5);
  while (Atomics.load(arrivals, round) < workers && performance.now() < deadline);

  for (let i = index; i < options.capacity; i += workers) {
    target.add(`K${i}`);
    missed += !target.has(`K${i}`);
    if (filter.delete) {
      filter.add(`passing ${i}`);
      missed += !filter.delete(`passing ${i}`);
    }
  }
  if (target !== filter) filter.union(target);
}
parentPort.postMessage(missed);
