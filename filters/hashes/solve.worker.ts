// Answers each batch of shards with their solutions, in the order asked.
import { parentPort, workerData } from 'node:worker_threads';
import { Kernel } from './kernel.js';

const kernel = await Kernel.start();

parentPort?.on('message', (batch: Uint8Array) => {
  const solved = kernel.writeShards(batch, workerData.width);
  parentPort?.postMessage(solved, [solved.shards.buffer, solved.links.buffer]);
});
