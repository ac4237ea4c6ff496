// Finds a table's titles among its first rows, and a column by its title or number.
import { fold } from '../../js/fold.js';
import { type Cells, decode, isBlank, isEmpty } from './csv-syntax.js';
import { COUNT_TITLES, mayBeTitle, PASSWORD_TITLES } from './titles.js';
import type { ListOptions } from './types.js';

/** A title, or a number from 1. */
export type Choice = string | number;

export interface HeadOptions extends Pick<ListOptions, 'column' | 'countColumn' | 'header'> {
  otherColumns?: readonly Choice[] | undefined;
}

export interface Head {
  /** Cells in a row. */
  width: number;
  /** The row of titles and those above it. */
  headerRows: number;
  /** Whether those could as well be entries. */
  headerIsGuess: boolean;
  titles: Cells;
  /** The first that are not empty, below the titles. */
  rows: readonly Cells[];
}

/** A sheet's heading and notes may stand above the titles. */
const MAX_HEADER_ROWS = 10;

const asTitle = (text: string): string => fold(text).trim();
const titlesIn = (row: Cells = []): Cells => row.map((cell) => asTitle(decode(cell)));
const filled = (row: Cells): number => row.filter((cell) => !isBlank(cell)).length;

function commonest(values: readonly number[]): number {
  const votes = new Map<number, number>();
  for (const value of values) votes.set(value, (votes.get(value) ?? 0) + 1);
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 1;
}

/** The index of the row of titles, or -1. */
function findHeader(rows: readonly Cells[], options: HeadOptions): number {
  const { column, countColumn, otherColumns = [], header } = options;
  if (header === false) return -1;
  const names = [column, countColumn, ...otherColumns].filter((name) => typeof name === 'string');
  const wanted = [
    ...names.map(asTitle),
    ...(typeof column === 'string' ? [] : PASSWORD_TITLES),
    ...(typeof countColumn === 'string' ? [] : COUNT_TITLES),
  ];
  // What stands above a header is narrower than the table, and a row of data is not.
  const usualCells = commonest(rows.map(filled).filter(Boolean));
  const firstFull = rows.findIndex((row) => filled(row) >= usualCells);
  const isHeader = (row: Cells): boolean =>
    filled(row) >= Math.min(usualCells, 2) &&
    (names.length > 0 || row.every(mayBeTitle)) &&
    row.some((title) => wanted.includes(title));
  const candidates = rows.slice(0, names.length > 0 ? MAX_HEADER_ROWS : firstFull + 1);
  const found = candidates.map(titlesIn).findIndex(isHeader);
  return found < 0 && header ? firstFull : found;
}

export function findHead(sample: readonly Cells[], options: HeadOptions): Head {
  const headerAt = findHeader(sample, options);
  const titles = titlesIn(sample[headerAt]);
  const rows = sample.slice(headerAt + 1).filter((row) => !isEmpty(row));
  const stated = options.header !== undefined || typeof options.column === 'string';
  return {
    width: titles.length || commonest(rows.map((row) => row.length)),
    headerRows: headerAt + 1,
    headerIsGuess: filled(titles) === 1 && !stated,
    titles,
    rows,
  };
}

/** The index of a column. An empty file has whichever is asked for. */
export function locate({ titles, width, rows }: Head, choice: Choice, flag: string): number {
  if (titles.length + rows.length === 0) return 0;
  const index = typeof choice === 'number' ? choice - 1 : titles.indexOf(asTitle(choice));
  if (index >= 0 && index < width) return index;
  throw new Error(`has no column ${JSON.stringify(choice)}, which ${flag} asks for`);
}
