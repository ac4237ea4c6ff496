import type { OnProgress } from '../lists/types.js';

export interface HashOptions {
  /** From 2^-32, the default, to 1/2. It is rounded down to a power of two. */
  fpr?: number | undefined;
  /** Leave out hashes whose counts add up to less. A line without a count counts once. */
  minCount?: number | undefined;
  /** A label that `TextDecoder` knows. Default UTF-8. */
  encoding?: string | undefined;
  /** How many threads solve shards. Default: one for each core, up to 8. */
  threads?: number | undefined;
  /** If the hashes prove to be out of order, files are counted again from 0. */
  onProgress?: OnProgress | undefined;
  /** Stops a build from hashes. */
  signal?: AbortSignal | undefined;
}

/** `lines` is the sum of `entries`, `duplicates`, `skipped` and `dropped`. */
export interface HashSummary {
  lines: number;
  entries: number;
  duplicates: number;
  /** Lines that gave no entry. Padding has a count of 0, as the range API's has. */
  skipped: { blank: number; comment: number; padding: number };
  /** Distinct hashes that an option left out. */
  dropped: { minCount: number };
  warnings: string[];
}
