// Builds a SHA-1 filter from lists of any size.
//
// Hashes in order go straight to the writer. At the first that is not, the build starts over by way
// of temporary files. A stream cannot be read again, so its hashes go to those files all along.
import type { FileHandle } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { emptySummary, noEntries } from '../../lists/entries.js';
import { asUint32 } from '../../lists/options.js';
import { openLists } from '../../lists/sources.js';
import type { ListOptions, ListSource, ListSummary } from '../../lists/types.js';
import { bind } from './binding.js';
import { findInputs } from './inputs.js';
import { type Reading, readRecords } from './records.js';
import { Solvers } from './solvers.js';
import { Spill } from './spill.js';
import { FilterWriter } from './writer.js';

interface BreachOptions extends Pick<ListOptions, 'encoding' | 'minCount' | 'onProgress'> {
  /** Of a fingerprint, in bits, or 0 for the default. */
  width: number;
}

const DEFAULT_WIDTH = 32;

/** The thread that reads cannot keep more busy, and each takes memory. */
const MAX_THREADS = 8;

/**
 * Writes the filter to an empty file, which after a failure is not a filter: call it inside
 * `replaceFile`. A source may also be a folder of PREFIX.txt files.
 */
export async function buildBreach(
  sources: readonly ListSource[],
  file: FileHandle,
  options: BreachOptions,
): Promise<ListSummary> {
  const { minCount = 1 } = options;
  const threads = Math.min(availableParallelism(), MAX_THREADS);
  const lists = await openLists(sources);
  const inputs = await findInputs(lists);
  const binding = await bind();
  const solvers = new Solvers(threads, options.width || DEFAULT_WIDTH);
  const spill = new Spill(binding);
  const startWriter = () => new FilterWriter(file, binding, solvers, asUint32(minCount));
  let writer = startWriter();
  let ordered = true;

  async function readFiles(): Promise<Reading> {
    const reading = await readRecords(binding, inputs, options, async (records) => {
      ordered = await writer.add(records);
      return ordered;
    });
    if (ordered) return reading;
    return readRecords(
      binding,
      await findInputs(await openLists(sources)),
      options,
      async (records) => {
        await spill.add(records);
        return true;
      },
    );
  }

  /** Trouble with the temporary files is an error only if they prove to be needed. */
  function readStreams(): Promise<Reading> {
    let trouble: unknown;
    return readRecords(binding, inputs, options, async (records) => {
      ordered &&= await writer.add(records);
      try {
        if (!trouble) await spill.add(records);
      } catch (error) {
        trouble = error;
        await spill.close();
      }
      if (trouble && !ordered) throw trouble;
      return true;
    });
  }

  async function writeSpill(): Promise<void> {
    writer = startWriter();
    const total = spill.size;
    let done = 0;
    for await (const records of spill.drain()) {
      if (!(await writer.add(records))) throw new Error('a temporary file is damaged');
      done += records.length;
      options.onProgress?.(done, total, 'sorting');
    }
  }

  try {
    const reading = await (inputs.size === undefined ? readStreams() : readFiles());
    const { lists: read, lines, ...skipped } = reading;
    if (!ordered) await writeSpill();
    const { entries, duplicates, rare } = await writer.finish();
    const summary = {
      ...emptySummary(),
      lists: read,
      lines,
      duplicates,
      warnings: inputs.warnings,
    };
    Object.assign(summary.skipped, skipped);
    summary.dropped.minCount = rare;
    if (entries === 0) throw noEntries(lists, summary);
    return summary;
  } finally {
    await Promise.all([solvers.close(), spill.close()]);
  }
}
