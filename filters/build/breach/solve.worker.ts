// Answers each batch of shards with their solutions, in the order asked.
import { parentPort, workerData } from 'node:worker_threads';
import { bind } from './binding.js';

const binding = await bind();

parentPort?.on('message', (batch: Uint8Array<ArrayBuffer>) => {
  const solved = binding.writeShards(batch, workerData.width);
  // Giving up the batch frees it at once. As garbage, it would pile up in every thread.
  parentPort?.postMessage(solved, [batch.buffer, solved.shards.buffer, solved.links.buffer]);
});
