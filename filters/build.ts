// `pwsieve/build`: what `pwsieve build` does, for a build script.
import { writeFile } from 'node:fs/promises';
import { describeFile, type FilterInfo } from './describe.js';
import { readEntries } from './lists/entries.js';
import { asSources, requireOtherFile } from './lists/sources.js';
import type { ListSource, ListSummary } from './lists/types.js';
import { type BuildOptions, checkOptions } from './options.js';
import { findTarget, replaceFile } from './replace.js';
import { buildRibbon } from './ribbon.js';

export type { BuildOptions, ListSource };

export type BuildReport = FilterInfo & ListSummary;

/** Builds a filter in memory. `bytes` is a `.pwsf` file. */
export async function build(
  lists: ListSource | readonly ListSource[],
  options: BuildOptions = {},
): Promise<{ bytes: Uint8Array; report: BuildReport }> {
  checkOptions(options);
  const { format, kind, fpr, capacity, maxSize } = options;
  if (format === 'sha1') throw new RangeError('a SHA-1 filter is built on disk: call buildFile');

  const mayBeEmpty = capacity !== undefined;
  const entries = await readEntries(asSources(lists), { ...options, format }, { mayBeEmpty });
  const { file, info } =
    kind === 'bloom'
      ? await (await import('./bloom/entries.js')).buildBloomFile(entries, fpr, capacity)
      : buildRibbon(entries, fpr, maxSize);
  entries.summary.dropped.maxSize = entries.count - info.entries;
  return { bytes: file, report: { ...info, ...entries.summary } };
}

/** Straight to disk, as such a filter may be far larger than memory. */
async function buildFromHashes(
  sources: readonly ListSource[],
  path: string,
  options: BuildOptions,
): Promise<BuildReport> {
  const { buildHashFilter } = await import('./hashes/build.js');
  const summary = await buildHashFilter(sources, path, options);
  return { ...(await describeFile(path)), ...summary };
}

/** Builds a filter and puts it at `output` in one step: on failure, an old file there stays whole. */
export async function buildFile(
  lists: ListSource | readonly ListSource[],
  output: string,
  options: BuildOptions = {},
): Promise<BuildReport> {
  checkOptions(options);
  const sources = asSources(lists);
  await findTarget(output);
  await requireOtherFile(output, sources);
  if (options.format === 'sha1') {
    return replaceFile(output, (temporary) => buildFromHashes(sources, temporary, options));
  }
  const { bytes, report } = await build(sources, options);
  await replaceFile(output, (temporary) => writeFile(temporary, bytes));
  return report;
}
