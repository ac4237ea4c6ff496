/** A list's bytes, whole or as a stream. */
export type ListData = Uint8Array | AsyncIterable<Uint8Array>;

/** A path, a `file:` URL, the bytes, or the bytes with a name for messages. */
export type ListSource = string | URL | ListData | { name: string; data: ListData };

/**
 * Counts bytes; `total` is unknown when a list is a stream. Only hashes that are out of order have
 * a second stage.
 */
export type OnProgress = (
  done: number,
  total: number | undefined,
  stage: 'reading' | 'sorting',
) => void;

export type ListFormat = 'plain' | 'counts' | 'numbered' | 'hunspell' | 'csv';

export interface ListOptions {
  /** Default: `csv` for a name that ends in .csv or .tsv, otherwise `plain` if it looks so. */
  format?: ListFormat | undefined;
  /** A WHATWG label, such as `euc-kr` for CP949. Default UTF-8. A byte-order mark overrides it. */
  encoding?: string | undefined;
  /** The CSV column of passwords, by title or from 1. Default: `password`, `pwd` or the like. */
  column?: string | number | undefined;
  /** That of counts. Default: `count` or the like. Without counts, the first row ranks first. */
  countColumn?: string | number | undefined;
  /** Whether a CSV file starts with a row of titles. Default: if it has a title that is known. */
  header?: boolean | undefined;
  /** Whether quotation marks wrap a CSV file's cells. Default: unless a TSV file shows otherwise. */
  quotes?: boolean | undefined;
  /** Leave out entries of fewer code points, both as written and normalized. */
  minLength?: number | undefined;
  /** Leave out entries whose counts add up to less. A sum stops at 2^32 - 1. */
  minCount?: number | undefined;
  /** Keep only so many of the most common entries, of those that are left. */
  top?: number | undefined;
  onProgress?: OnProgress | undefined;
}

export interface ListColumn {
  /** From 1. */
  number: number;
  holds: 'passwords' | 'counts' | 'ranks';
  /** If it was asked for by title, or has a usual one. */
  title?: string;
}

/** How one list was read. */
export interface ListReading {
  name: string;
  format: ListFormat | 'sha1';
  /** As `TextDecoder` names it. */
  encoding: string;
  /** Those that were used. None for hashes. */
  columns: ListColumn[];
  /** What parts them: `null` for a single column, and empty for counts of a fixed width. */
  delimiter: string | null;
  /** Of a CSV file: whether quotation marks were taken to wrap cells. */
  quotes?: boolean;
}

/** `lines` is the sum of `duplicates`, `skipped`, `dropped` and the entries that were kept. */
export interface ListSummary {
  lists: ListReading[];
  lines: number;
  duplicates: number;
  /** Lines that gave no entry. `header` has totals too, and `padding` is hashes with a count of 0. */
  skipped: Record<'blank' | 'comment' | 'header' | 'notUtf8' | 'tooShort' | 'padding', number>;
  /** Distinct entries that an option left out. */
  dropped: { minCount: number; top: number; maxSize: number };
  /** What a person should know of how the lists were read. None shows a password. */
  warnings: string[];
}
