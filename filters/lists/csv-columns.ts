// Finds a table's header, and its columns of passwords and counts, from its first rows.
import { fold } from '../../js/fold.js';
import type { ListOptions } from './types.js';

export interface Columns {
  password: number;
  count: number | undefined;
  /** Cells in a row. */
  width: number;
  /** The row of titles and those above it. */
  headerRows: number;
  /** Whether that row could as well be an entry. */
  headerIsGuess: boolean;
}

type Row = readonly string[];
type Choice = string | number | undefined;

const PASSWORD_TITLES = ['password', 'passwords', 'passwd', 'pass', 'pwd', 'value', 'word'];
const COUNT_TITLES = ['count', 'counts', 'occurrence', 'occurrences', 'frequency', 'freq'];

/** A sheet's heading and notes may stand above the titles. */
const MAX_HEADER_ROWS = 10;

const asTitle = (text: string): string => fold(text).trim();
const filled = (row: Row): number => row.filter(Boolean).length;

/** The column that has the chosen title or, failing a title, the first of the usual ones. */
function titled(titles: Row, choice: Choice, usual: readonly string[]): number | undefined {
  const wanted = typeof choice === 'string' ? [asTitle(choice)] : usual;
  return wanted.map((title) => titles.indexOf(title)).find((index) => index >= 0);
}

function commonest(values: readonly number[]): number {
  const votes = (value: number): number => values.filter((other) => other === value).length;
  return values.toSorted((a, b) => votes(b) - votes(a))[0] ?? 1;
}

/** The index of the row of titles, or -1. */
function findHeader(rows: readonly Row[], { column, countColumn, header }: ListOptions): number {
  if (header === false) return -1;
  // What stands above a header is narrower than the table, and a row of data is not.
  const usualCells = commonest(rows.map(filled).filter(Boolean));
  const firstFull = rows.findIndex((row) => filled(row) >= usualCells);
  const named = typeof column === 'string' || typeof countColumn === 'string';
  const found = rows
    .slice(0, named ? MAX_HEADER_ROWS : firstFull + 1)
    .findIndex(
      (row) =>
        filled(row) >= Math.min(usualCells, 2) &&
        (named || !row.some((cell) => /^\d+$/.test(cell))) &&
        (titled(row, column, PASSWORD_TITLES) !== undefined ||
          titled(row, countColumn, COUNT_TITLES) !== undefined),
    );
  return found < 0 && header ? firstFull : found;
}

export function findColumns(sample: readonly Row[], options: ListOptions): Columns {
  const rows = sample.map((row) => row.map((cell) => asTitle(`${Buffer.from(cell, 'latin1')}`)));
  if (!rows.some(filled)) {
    return { password: 0, count: undefined, width: 1, headerRows: 0, headerIsGuess: false };
  }
  const headerAt = findHeader(rows, options);
  const titles = rows[headerAt] ?? [];
  const width = titles.length || commonest(rows.filter(filled).map((row) => row.length));

  function locate(choice: Choice, usual: readonly string[], flag: string): number | undefined {
    const index = typeof choice === 'number' ? choice - 1 : titled(titles, choice, usual);
    if (choice === undefined || (index !== undefined && index < width)) return index;
    throw new Error(`has no column ${JSON.stringify(choice)}, which ${flag} asks for`);
  }

  const count = locate(options.countColumn, COUNT_TITLES, '--count-column');
  const others = Array.from({ length: width }, (_, index) => index).filter(
    (index) => index !== count && (width === 1 || rows.some((row) => row[index])),
  );
  const password =
    locate(options.column, PASSWORD_TITLES, '--column') ??
    (others.length === 1 ? others[0] : undefined);
  if (password === undefined) {
    throw new Error(`has ${width} columns: say which holds the passwords with --column`);
  }
  const stated = options.header !== undefined || typeof options.column === 'string';
  return {
    password,
    count,
    width,
    headerRows: headerAt + 1,
    headerIsGuess: filled(titles) === 1 && !stated,
  };
}
