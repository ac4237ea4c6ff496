/** What is told of every kind of filter. */
export interface FilterSize {
  /** Distinct keys. */
  entries: number;
  bytes: number;
  bitsPerEntry: number;
}

export function filterSize(entries: number, bytes: number): FilterSize {
  return { entries, bytes, bitsPerEntry: (8 * bytes) / entries };
}
