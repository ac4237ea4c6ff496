// Which options go with which kind of filter.
import { requireOptions } from '../../js/arguments.js';
import { LIST_FORMATS, requireOneOf, requireWhole } from '../lists/options.js';
import { encodingNamed } from '../lists/text.js';
import type { ListOptions } from '../lists/types.js';
import { widthFor } from './ribbon.js';

export interface BuildOptions extends Omit<ListOptions, 'format'> {
  format?: ListOptions['format'] | 'sha1';
  /** Default `ribbon`. A Bloom filter is larger and has no ranks, but can be added to. */
  kind?: 'ribbon' | 'bloom' | undefined;
  /**
   * One false-positive rate for all strings, in place of the weighted one and of ranks. It is
   * rounded down to a power of two, at least 2^-32, which is a SHA-1 filter's default. A Bloom
   * filter's is not rounded, and is 1e-6 by default. The higher it is, the less a long match counts
   * in an estimate.
   */
  fpr?: number | undefined;
  /** In bytes. Keep the most common entries that fit. */
  maxSize?: number | undefined;
  /** The entries that a Bloom filter has room for. Default: those that it is built from. */
  capacity?: number | undefined;
}

const FOR_HASHES = ['format', 'encoding', 'kind', 'fpr', 'capacity', 'minCount', 'onProgress'];
const NOT_FOR_HASHES = [
  'top',
  'minLength',
  'maxSize',
  'column',
  'countColumn',
  'header',
  'quotes',
] as const;

export function checkOptions(options: BuildOptions): void {
  requireOptions(options, [...FOR_HASHES, ...NOT_FOR_HASHES]);
  const { format, kind, fpr, maxSize, capacity } = options;
  requireOneOf(format, '--format', [...LIST_FORMATS, 'sha1']);
  requireOneOf(kind, '--kind', ['ribbon', 'bloom']);
  requireWhole(maxSize, '--max-size', 1);
  requireWhole(capacity, '--capacity', 1);
  if (kind === 'bloom') {
    if (format === 'sha1') throw new RangeError('--kind bloom does not go with --format sha1');
    if (maxSize) throw new RangeError("a Bloom filter's size is set by --capacity, not --max-size");
    return;
  }
  if (capacity) throw new RangeError('--capacity is for --kind bloom');
  widthFor(fpr);
  if (format === 'sha1') checkHashOptions(options);
}

function checkHashOptions(options: BuildOptions): void {
  requireWhole(options.minCount, '--min-count', 0);
  encodingNamed(options.encoding);
  const unfit = NOT_FOR_HASHES.find((name) => options[name] !== undefined);
  if (unfit) {
    const flag = unfit
      .replace('quotes', 'noQuotes')
      .replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`);
    throw new RangeError(`--${flag} does not go with --format sha1, which takes --min-count`);
  }
}
