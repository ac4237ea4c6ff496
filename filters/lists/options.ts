// Checks the options of a build. Messages name each one by its flag on the command line.
import { encodingNamed } from './text.js';
import type { ListOptions } from './types.js';

export const LIST_FORMATS = ['plain', 'counts', 'numbered', 'hunspell', 'csv'] as const;

export function requireWhole(value: number | undefined, flag: string, min: number): void {
  if (value === undefined || (Number.isSafeInteger(value) && value >= min)) return;
  throw new RangeError(`${flag} must be a whole number, at least ${min}`);
}

export function requireOneOf(value: unknown, flag: string, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value as string)) return;
  throw new RangeError(`${flag} must be ${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`);
}

/** The C side takes 32 bits, and a greater limit would have the same effect. */
export const asUint32 = (value: number): number => Math.min(value, 2 ** 32 - 1);

export function readListOptions(options: ListOptions): ListOptions {
  const { format, column, countColumn, header, quotes } = options;
  requireOneOf(format, '--format', LIST_FORMATS);
  requireWhole(options.top, '--top', 1);
  requireWhole(options.minLength, '--min-length', 0);
  requireWhole(options.minCount, '--min-count', 0);
  if (typeof column !== 'string') requireWhole(column, '--column', 1);
  if (typeof countColumn !== 'string') requireWhole(countColumn, '--count-column', 1);

  const tabular = (column ?? countColumn ?? header ?? quotes) !== undefined;
  if (tabular && format !== undefined && format !== 'csv') {
    throw new RangeError('--column, --count-column, --header and --no-quotes are for --format csv');
  }
  const encoding = encodingNamed(options.encoding);
  const minLength = asUint32(options.minLength ?? 0);
  return { ...options, format: tabular ? 'csv' : format, encoding, minLength };
}
