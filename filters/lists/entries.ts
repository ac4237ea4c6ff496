// Merges lists into their distinct entries, the most common first.
import { fold } from '../../js/fold.js';
import { refuse } from '../../js/wasm/binding.js';
import { FileError, naming } from '../files/errors.js';
import { type Binding, bind } from './binding.js';
import { readLines } from './line-list.js';
import { asUint32, readListOptions } from './options.js';
import { countProgress, type OpenList, openLists, totalSize } from './sources.js';
import type { Job } from './tally.js';
import { openText } from './text.js';
import type { ListOptions, ListSource, ListSummary } from './types.js';

export interface Entries {
  /** Holds the entries. */
  binding: Binding;
  count: number;
  summary: ListSummary;
  /** Views of the module's memory, in UTF-8. */
  keys(): Iterable<Buffer>;
  /** How many users had the entry at an index, if the lists have counts. */
  usersOf: ((index: number) => number) | undefined;
}

export const emptySummary = (): ListSummary => ({
  lists: [],
  lines: 0,
  duplicates: 0,
  skipped: { blank: 0, comment: 0, header: 0, notUtf8: 0, tooShort: 0, padding: 0 },
  dropped: { minCount: 0, top: 0, maxSize: 0 },
  warnings: [],
});

export function noEntries(lists: readonly OpenList[], { skipped, dropped }: ListSummary): Error {
  const flag = dropped.minCount > 0 ? '--min-count' : skipped.tooShort > 0 && '--min-length';
  const names = lists.map(({ name }) => name).join(', ');
  return new FileError(names, flag ? `no entries are left by ${flag}` : 'no entries');
}

async function readList(job: Job, { name, isFolder, bytes }: OpenList): Promise<void> {
  const { options, summary } = job;
  if (isFolder) throw new Error('is a directory, which only --format sha1 reads');
  const text = await openText(bytes, options.encoding);
  const format = options.format ?? (/\.[ct]sv(\.gz)?$/i.test(name) ? 'csv' : undefined);
  const read = format === 'csv' ? (await import('./csv-list.js')).readTable : readLines;
  const layout = await read(job, name, text);
  summary.lists.push({ name, format: format ?? 'plain', encoding: text.encoding, ...layout });
}

/** Entries are folded, unless `exact`. Having none is an error, unless `mayBeEmpty`. */
export async function readEntries(
  sources: readonly ListSource[],
  given: ListOptions,
  { exact = false, mayBeEmpty = false } = {},
): Promise<Entries> {
  const options = readListOptions(given);
  const lists = await openLists(sources);
  const binding = await bind(exact ? undefined : fold);
  const { wasm, view } = binding;
  const summary = emptySummary();
  const wantsCounts = options.minCount === undefined ? undefined : true;
  const job: Job = { binding, options: { ...options, keepCase: exact }, summary, wantsCounts };
  const counted = countProgress(totalSize(lists), options.onProgress);
  for (const list of lists) {
    await naming(list.name, () => readList(job, { ...list, bytes: counted(list.bytes) }));
  }

  const distinct = wasm.keyCount();
  refuse(wasm, wasm.rank(asUint32(options.minCount ?? 0)));
  const count = Math.min(wasm.keyCount(), options.top ?? distinct);
  summary.dropped.minCount = distinct - wasm.keyCount();
  summary.dropped.top = wasm.keyCount() - count;
  if (count === 0 && !mayBeEmpty) throw noEntries(lists, summary);

  function* keys(): Iterable<Buffer> {
    for (let i = 0; i < count; i++) yield view(wasm.keyBytes(i), wasm.keySize(i));
  }
  return { binding, count, summary, keys, usersOf: job.wantsCounts ? wasm.keyWeight : undefined };
}
