// Finds a table's titles among its first rows, and a column by its title or number.
import { fold } from '../../js/fold.js';
import { type Cells, isBlank, isEmpty } from './csv-syntax.js';
import { decode } from './lines.js';
import { COUNT_TITLES, isUsualTitle, mayBeTitle, PASSWORD_TITLES } from './titles.js';
import type { ListOptions } from './types.js';

/** A title, or a number from 1. */
export type Choice = string | number;

export interface TableOptions
  extends Pick<ListOptions, 'column' | 'countColumn' | 'header' | 'quotes'> {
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

/** A title with numbers below it is no entry. */
const headsNumbers = (below: readonly Cells[], i: number): boolean =>
  below.length > 0 && below.every((row) => isEmpty(row) || /^ *\d/.test(row[i] ?? ''));

/** The index of the row of titles, or -1. */
function findHeader(rows: readonly Cells[], options: TableOptions, names: string[]): number {
  const { column, header } = options;
  if (header === false) return -1;
  const usualCells = commonest(rows.map(filled).filter(Boolean));
  const firstFull = rows.findIndex((row) => filled(row) >= usualCells);

  function isHeader(titles: Cells, at: number): boolean {
    if (filled(titles) < Math.min(usualCells, 2)) return false;
    if (names.length > 0) return names.some((name) => titles.includes(name));
    // What stands above titles is narrower than the table, is prose, or ends in an empty row.
    const isBelowHeading =
      at <= firstFull ||
      rows.slice(0, at).every((row) => row.length === 1 && row[0]?.includes(' ')) ||
      (isEmpty(rows[at - 1] ?? []) && !isEmpty(rows[at + 1] ?? []));
    const needsTitles = column === undefined && usualCells > 1;
    if (!(isBelowHeading || needsTitles) || !titles.every(mayBeTitle)) return false;
    // A login may be named `Word`, so the column of passwords has to look like a title itself.
    const mayHeadPasswords = typeof column !== 'number' || isUsualTitle(titles[column - 1]);
    return titles.some((title, i) =>
      COUNT_TITLES.includes(title)
        ? mayHeadPasswords || headsNumbers(rows.slice(at + 1), i)
        : mayHeadPasswords && PASSWORD_TITLES.includes(title),
    );
  }
  const found = rows.slice(0, MAX_HEADER_ROWS).map(titlesIn).findIndex(isHeader);
  return found < 0 && header ? firstFull : found;
}

/** Whether a row that was found by a usual title can hardly be an entry. */
function areSurelyTitles(titles: Cells, below: readonly Cells[]): boolean {
  const usual = titles.filter((t, i) => isUsualTitle(t) || (t && headsNumbers(below, i))).length;
  return usual > 1 && (usual >= 4 || usual >= 0.75 * filled(titles));
}

export function findHead(sample: readonly Cells[], options: TableOptions): Head {
  const { column, countColumn, otherColumns = [], header } = options;
  const names = [column, countColumn, ...otherColumns].filter((name) => typeof name === 'string');
  const at = findHeader(sample, options, names.map(asTitle));
  const titles = titlesIn(sample[at]);
  const rows = sample.slice(at + 1).filter((row) => !isEmpty(row));
  const width = titles.length || commonest(rows.map((row) => row.length));

  // Unless a number was given for the passwords, the table could not be read without its titles.
  const isNeeded = names.length > 0 || (column === undefined && filled(titles) > 1);
  const isSure = isNeeded ? titles.every(mayBeTitle) : areSurelyTitles(titles, rows);
  const mayDropRows = sample.some((row, i) => i < at && filled(row) > width / 2);
  const headerIsGuess = at >= 0 && header === undefined && (!isSure || mayDropRows);
  return { width, headerRows: at + 1, headerIsGuess, titles, rows };
}

/** The index of a column. An empty file has whichever is asked for. */
export function locate({ titles, width, rows }: Head, choice: Choice, flag: string): number {
  if (titles.length + rows.length === 0) return 0;
  const index = typeof choice === 'number' ? choice - 1 : titles.indexOf(asTitle(choice));
  if (index >= 0 && index < width) return index;
  throw new Error(`has no column ${JSON.stringify(choice)}, which ${flag} asks for`);
}
