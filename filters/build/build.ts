// `pwsieve/build`: what `pwsieve build` does, for a build script.
import type { FileHandle } from 'node:fs/promises';
import { replaceFile } from '../files/replace.js';
import { readEntries } from '../lists/entries.js';
import { asPath, asSources } from '../lists/sources.js';
import type { ListSource, ListSummary } from '../lists/types.js';
import type { FilterInfo } from './describe.js';
import { type BuildOptions, checkOptions } from './options.js';
import { checkOutput } from './output.js';
import { buildRibbon, widthFor } from './ribbon.js';

export type { BuildOptions, ListSource };

export type BuildReport = FilterInfo & ListSummary;

/** Builds a filter in memory. `bytes` is a `.pwsf` file. Only `buildFile` takes `sha1`. */
export async function build(
  lists: ListSource | readonly ListSource[],
  options: BuildOptions = {},
): Promise<{ bytes: Uint8Array; report: BuildReport }> {
  const sources = asSources(lists);
  checkOptions(options);
  const { format, kind, fpr, capacity, maxSize } = options;
  if (format === 'sha1') throw new RangeError('a SHA-1 filter is built on disk: call buildFile');

  const mayBeEmpty = capacity !== undefined;
  const entries = await readEntries(sources, { ...options, format }, { mayBeEmpty });
  const { file, info } =
    kind === 'bloom'
      ? await (await import('./bloom.js')).buildBloom(entries, fpr, capacity)
      : buildRibbon(entries, fpr, maxSize);
  entries.summary.dropped.maxSize = entries.count - info.entries;
  return { bytes: file, report: { ...info, ...entries.summary } };
}

/** Straight to disk, as such a filter may be far larger than memory. */
async function buildFromHashes(
  sources: readonly ListSource[],
  file: FileHandle,
  path: string,
  options: BuildOptions,
): Promise<BuildReport> {
  const { buildBreach } = await import('./breach/build.js');
  const summary = await buildBreach(sources, file, { ...options, width: widthFor(options.fpr) });
  const { describeBreach } = await import('./breach/describe.js');
  return { ...(await describeBreach(path, false)), ...summary };
}

/** Builds a filter and puts it at `output` in one step: on failure, an old file there stays whole. */
export async function buildFile(
  lists: ListSource | readonly ListSource[],
  output: string | URL,
  options: BuildOptions = {},
): Promise<BuildReport> {
  const sources = asSources(lists);
  checkOptions(options);
  const path = asPath(output);
  await checkOutput(path, sources);
  if (options.format === 'sha1') {
    return replaceFile(path, (draft, draftPath) =>
      buildFromHashes(sources, draft, draftPath, options),
    );
  }
  const { bytes, report } = await build(sources, options);
  await replaceFile(path, (draft) => draft.writeFile(bytes));
  return report;
}
