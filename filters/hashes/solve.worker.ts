// Answers each batch of shards with their solutions, in the order asked.
import { parentPort, workerData } from 'node:worker_threads';
import { Kernel } from './kernel.js';

const kernel = await Kernel.start();

parentPort?.on('message', (batch: Uint8Array<ArrayBuffer>) => {
  const solved = kernel.writeShards(batch, workerData.width);
  // Giving up the batch frees it at once. As garbage, it would pile up in every thread.
  parentPort?.postMessage(solved, [batch.buffer, solved.shards.buffer, solved.links.buffer]);
});
