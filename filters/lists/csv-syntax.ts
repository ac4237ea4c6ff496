// Finds a table's delimiter, and whether it quotes its cells, from its first bytes.
import type { Options } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import { LINE_END } from './lines.js';

export type Cells = readonly string[];

export interface Syntax {
  /** None in a single column. */
  delimiter: string | undefined;
  quotes: boolean;
  /** What stands before a quotation mark inside a quoted cell, unless another does. */
  escape?: string;
}

/** In order of preference, which takes a space that follows every comma for part of it. */
const DELIMITERS = ['\t', '; ', ';', ', ', ',', '|'];

/** A byte that UTF-8 never has. */
const NO_DELIMITER = '\xff';

/** KeePass starts its CSV so, and writes `\"` and `\\` in the cells. */
const KEEPASS_TITLES = '"Account","Login Name","Password","Web Site","Comments"';

const ROWS_TO_TRY = 100;

/** Spaces, tabs and no-break spaces. */
export const isBlank = (cell: string): boolean => /^(?:[ \t]|\xc2\xa0)*$/.test(cell);

export const isEmpty = (row: Cells): boolean => row.every(isBlank);

export function parserOptions({ delimiter = NO_DELIMITER, quotes, ...rest }: Syntax): Options {
  return {
    encoding: 'latin1',
    delimiter: [delimiter, delimiter.charAt(0)],
    record_delimiter: ['\r\n', '\n', '\r'],
    quote: quotes && '"',
    ...rest,
    relax_column_count: true,
    relax_quotes: true,
  };
}

export function firstRows(sample: Buffer, options: Options, to: number): Cells[] {
  return parse(sample, { ...options, to, skip_records_with_error: true });
}

/** The one that splits most rows, if it splits the first or over half. */
function findDelimiter(sample: Buffer, quotes: boolean): string | undefined {
  const options = parserOptions({ delimiter: undefined, quotes });
  const splits = DELIMITERS.map((delimiter) => {
    const all = firstRows(sample, { ...options, delimiter }, ROWS_TO_TRY);
    const rows = all.filter((row) => !isEmpty(row));
    const split = rows.filter((row) => row.length > 1);
    const fits = split.length > 0 && (split[0] === rows[0] || 2 * split.length > rows.length);
    // At a draw the most cells win, but no cell holds a tab by chance.
    const cells = delimiter === '\t' ? Number.MAX_VALUE : (split[0]?.length ?? 0);
    return { delimiter, fits, share: split.length / rows.length, cells };
  });
  return splits.filter(({ fits }) => fits).sort((a, b) => b.share - a.share || b.cells - a.cells)[0]
    ?.delimiter;
}

/**
 * Most programs that write tabs quote nothing. That shows when each line has all of its cells, and
 * yet some quotation marks wrap none.
 */
function isUnquotedTsv(sample: Buffer): boolean {
  const lines = sample.toString('latin1').split(LINE_END);
  const rows = lines.map((line) => line.split('\t')).filter((row) => !isEmpty(row));
  const width = rows[0]?.length ?? 0;
  if (width < 2 || rows.some((row) => row.length !== width)) return false;
  const isWrapped = (cell: string): boolean => /^".*"$/s.test(cell);
  const hasStrayQuote = (cell: string): boolean => cell.includes('"') && !isWrapped(cell);
  const quoted = rows.filter((row) => row.some(isWrapped));
  return rows.some((row) => row.some(hasStrayQuote)) && 2 * quoted.length <= rows.length;
}

/** `sample` is whole lines. */
export function findSyntax(sample: Buffer, delimiter?: string, quotes?: boolean): Syntax {
  if (quotes === undefined && (delimiter ?? '\t') === '\t' && isUnquotedTsv(sample)) {
    return { delimiter: '\t', quotes: false };
  }
  quotes ??= true;
  if (quotes && sample.indexOf(KEEPASS_TITLES) === 0)
    return { delimiter: ',', quotes, escape: '\\' };
  return { delimiter: delimiter ?? findDelimiter(sample, quotes), quotes };
}
