// `pwsieve/build`: what `pwsieve build` does, for a build script.
import { writeFile } from 'node:fs/promises';
import { requireType } from '../js/options.js';
import { readEntries } from './lists/entries.js';
import { requireWhole } from './lists/options.js';
import type { ListOptions, ListSource, ListSummary } from './lists/types.js';
import { findTarget, replaceFile } from './replace.js';
import { buildRibbon, type RibbonInfo, widthFor } from './ribbon.js';

export type { ListSource };

export interface BuildOptions extends ListOptions {
  /** One false-positive rate for all strings, in place of the weighted one. */
  fpr?: number | undefined;
  /** In bytes. Keep the most common entries that fit. */
  maxSize?: number | undefined;
}

export type BuildReport = RibbonInfo & ListSummary;

type Lists = ListSource | readonly ListSource[];

/** Builds a filter in memory. `bytes` is a `.pwsf` file. */
export async function build(
  lists: Lists,
  options: BuildOptions = {},
): Promise<{ bytes: Uint8Array; report: BuildReport }> {
  const sources = [lists].flat();
  requireType(sources.length > 0, 'lists', 'one list or more');
  requireWhole(options.maxSize, '--max-size', 1);
  const width = widthFor(options.fpr);
  const entries = await readEntries(sources, options);
  const { file, info } = buildRibbon(entries, width, options.maxSize);
  entries.summary.dropped.maxSize = entries.count - info.entries;
  return { bytes: file, report: { ...info, ...entries.summary } };
}

/** Builds a filter and puts it at `output` in one step: on failure, an old file there stays whole. */
export async function buildFile(
  lists: Lists,
  output: string,
  options: BuildOptions = {},
): Promise<BuildReport> {
  await findTarget(output);
  const { bytes, report } = await build(lists, options);
  await replaceFile(output, (temporary) => writeFile(temporary, bytes));
  return report;
}
