// Turns records in hash order into a filter file, holding only a few batches at a time.
import type { FileHandle } from 'node:fs/promises';
import { HEADER } from '../../../js/breach/binding.js';
import type { Binding, Solved } from './binding.js';
import type { Solvers } from './solvers.js';

/** Some milliseconds of work for a thread. */
const BATCH_SIZE = 256 * 1024;

/** Enough that a thread still has work while the reader is busy. */
const BATCHES_PER_THREAD = 4;

export class FilterWriter {
  #solving: Promise<Solved>[] = [];
  #links: Uint8Array[] = [];
  #size = HEADER.size;

  constructor(
    private readonly file: FileHandle,
    private readonly binding: Binding,
    private readonly solvers: Solvers,
    minCount: number,
  ) {
    binding.startCutting(minCount);
  }

  /** False if the records are out of order, after which this writer is of no more use. */
  async add(records: Uint8Array): Promise<boolean> {
    if (!this.binding.cut(records)) return false;
    await this.#drain(BATCH_SIZE, BATCHES_PER_THREAD * this.solvers.threads);
    return true;
  }

  /** The header comes last, so an unfinished file is not a filter. */
  async finish() {
    const counts = this.binding.finishCutting();
    await this.#drain(1, 0);
    const { index, header } = this.binding.writeIndex(this.#links, this.solvers.width);
    await this.#append(index);
    await this.file.truncate(this.#size);
    await this.#write(header, 0);
    return counts;
  }

  async #drain(minBatchSize: number, maxSolving: number): Promise<void> {
    const batch = this.binding.takeBatch(minBatchSize);
    if (batch) {
      const solving = this.solvers.solve(batch);
      solving.catch(() => {}); // a failure is reported in its turn, below
      this.#solving.push(solving);
    }
    while (this.#solving.length > maxSolving) {
      const { shards, links } = await (this.#solving.shift() as Promise<Solved>);
      this.#links.push(links);
      await this.#append(shards);
    }
  }

  async #append(bytes: Uint8Array): Promise<void> {
    await this.#write(bytes, this.#size);
    this.#size += bytes.length;
  }

  async #write(bytes: Uint8Array, position: number): Promise<void> {
    for (let at = 0; at < bytes.length; ) {
      at += (await this.file.write(bytes, at, bytes.length - at, position + at)).bytesWritten;
    }
  }
}
