// A pool of threads that solve batches of shards.
import { Worker } from 'node:worker_threads';
import type { Solved } from './binding.js';

interface Solver {
  worker: Worker;
  jobs: { resolve(solved: Solved): void; reject(error: unknown): void }[];
}

export class Solvers {
  readonly #solvers: Solver[] = [];

  constructor(
    readonly threads: number,
    readonly width: number,
  ) {}

  /** Takes the batch's buffer away from the caller. */
  solve(batch: Uint8Array<ArrayBuffer>): Promise<Solved> {
    const [idlest] = this.#solvers.sort((a, b) => a.jobs.length - b.jobs.length);
    const full = this.#solvers.length >= this.threads;
    const { worker, jobs } = idlest && (full || !idlest.jobs.length) ? idlest : this.#start();
    worker.postMessage(batch, [batch.buffer]);
    return new Promise((resolve, reject) => jobs.push({ resolve, reject }));
  }

  async close(): Promise<void> {
    await Promise.all(this.#solvers.map(({ worker }) => worker.terminate()));
  }

  #start(): Solver {
    const worker = new Worker(new URL('./solve.worker.js', import.meta.url), {
      workerData: { width: this.width },
      execArgv: [], // flags such as --input-type are the parent's own
    });
    const solver: Solver = { worker, jobs: [] };
    worker.on('message', (solved: Solved) => solver.jobs.shift()?.resolve(solved));
    worker.on('error', (error) => {
      this.#solvers.splice(this.#solvers.indexOf(solver), 1);
      for (const job of solver.jobs) job.reject(error);
    });
    this.#solvers.push(solver);
    return solver;
  }
}
