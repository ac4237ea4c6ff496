// Reads every text, and turns its lines into records.
import { FileError, naming } from '../errors.js';
import { type Chunks, encodingNamed, openText } from '../lists/text.js';
import type { Inputs, Text } from './inputs.js';
import type { Kernel, Tally } from './kernel.js';
import type { HashOptions } from './types.js';

const LINE_FEED = Uint8Array.of(10);

/** Does not wait for a pipe that has gone quiet. */
function unlessAborted<T>(pending: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return pending;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener('abort', abort);
    pending.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
    if (signal.aborted) abort();
  });
}

/** Gives `take` each run of records in turn, for as long as it returns true. */
export async function readRecords(
  kernel: Kernel,
  inputs: Inputs,
  { encoding, onProgress, signal }: HashOptions,
  take: (records: Uint8Array) => Promise<boolean>,
): Promise<Tally> {
  const label = encodingNamed(encoding);
  const tally: Tally = { lines: 0, blank: 0, comment: 0, padding: 0 };
  let done = 0;

  async function* counted(bytes: Chunks): Chunks {
    for await (const chunk of bytes) {
      done += chunk.length;
      onProgress?.(done, inputs.size && Math.max(done, inputs.size), 'reading');
      yield chunk;
    }
  }

  async function* parse({ name, prefix, bytes }: Text): AsyncGenerator<Uint8Array, void> {
    const linesBefore = tally.lines;
    let rest = new Uint8Array(0);
    function parseChunk(chunk: Uint8Array): Uint8Array {
      const parsed = kernel.parse([rest, chunk], prefix);
      for (const key of Object.keys(tally) as (keyof Tally)[]) tally[key] += parsed[key];
      if (parsed.problem) throw new FileError(name, parsed.problem, tally.lines - linesBefore + 1);
      rest = parsed.rest;
      return parsed.records;
    }
    for await (const chunk of await openText(counted(bytes), label)) yield parseChunk(chunk);
    if (rest.length > 0) yield parseChunk(LINE_FEED);
  }

  for (const text of inputs.texts) {
    const runs = parse(text);
    try {
      for (;;) {
        const run = await unlessAborted(
          naming(text.name, () => runs.next()),
          signal,
        );
        if (run.done) break;
        if (!(await take(run.value))) return tally;
      }
    } finally {
      const closed = runs.return().catch(() => {});
      if (!signal?.aborted) await closed;
    }
  }
  return tally;
}
