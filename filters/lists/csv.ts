// Reads the rows of a table, for a list or for an audit, in constant memory.
import { finished } from 'node:stream/promises';
import { CsvError, Parser } from 'csv-parse';
import { FileError } from '../files/errors.js';
import { findHead, type Head, type HeadOptions } from './csv-head.js';
import {
  type Cells,
  findSyntax,
  firstRows,
  isEmpty,
  LINE_END,
  parserOptions,
  type Syntax,
} from './csv-syntax.js';
import { findDocument } from './problems.js';
import { type Chunks, peek } from './text.js';
import type { ListOptions } from './types.js';

export interface Row {
  cells: Cells;
  /** As a spreadsheet shows it: from 1, with the titles. */
  number: number;
  /** Where it starts in the file. */
  line: number;
}

export interface Table {
  syntax: Syntax;
  head: Head;
  /**
   * Those below the titles, some at a time. A row that may have its password cut short is an error
   * if it `isKept`, as the filter would lack it. An audit judges it, with a warning.
   */
  rows(password: number, isKept?: boolean): AsyncIterable<Row[]>;
  /** Complete once the rows have been read. */
  warnings: Set<string>;
}

const SAMPLE_SIZE = 1 << 16;
const SAMPLE_ROWS = 1000;
const SLICE_SIZE = 1 << 14;
const MAX_ROW_SIZE = 1 << 20;
/** For a table whose first rows overflow the usual sample. */
const LONG_SAMPLE_SIZE = SAMPLE_SIZE + MAX_ROW_SIZE;

const TOO_LONG = 'the row is longer than 1 MiB, or a quotation mark in it is never closed';
const OR_NO_QUOTES = 'if quotation marks are part of the text, give --no-quotes';

/** RoboForm's last title stands for any number of cells. */
const OPEN_ENDED = /field/;

/** What a spreadsheet makes of a long number, or of text that starts with `=`. */
const MANGLED = /^(?:\d[.,]\d+E\+\d\d|#(?:NAME\?|VALUE!|REF!))$/;

/** Skips a byte-order mark, and the line with which Excel names its delimiter. */
const PREAMBLE = /^(?:\xef\xbb\xbf)?(?:"?sep=(.)"?(?:\r\n|\n|\r))?/;

/** Without a last line that the size cut short, unless it is the only one. */
function wholeLines(head: Buffer, size: number): Buffer {
  if (head.length < size) return head;
  const end = Math.max(head.lastIndexOf('\n', size), head.lastIndexOf('\r', size));
  return head.subarray(0, end > 0 ? end : size);
}

async function* slices(chunks: Chunks, skipped: number): Chunks {
  for await (const chunk of chunks) {
    for (let at = skipped; at < chunk.length; at += SLICE_SIZE) {
      yield chunk.subarray(at, at + SLICE_SIZE);
    }
    skipped = 0;
  }
}

/** Collects rows as they are found. A stream would drop those that it holds when it fails. */
class RowParser extends Parser {
  readonly found: { cells: Cells; end: number }[] = [];

  override push(cells: Cells | null): boolean {
    if (cells === null) return super.push(null);
    this.found.push({ cells, end: this.info.bytes });
    return true;
  }
}

/** In place of the parser's own message, which quotes the cell. */
function csvProblem({ code }: CsvError, { delimiter }: Syntax): string {
  if (code !== 'CSV_QUOTE_NOT_CLOSED') return `is not valid CSV (${code})`;
  return `a quotation mark is never closed${delimiter === '\t' ? `: ${OR_NO_QUOTES}` : ''}`;
}

/** Yields every row that comes before a fault. */
async function* parseRows(name: string, text: Chunks, syntax: Syntax, line: number) {
  const parser = new RowParser(parserOptions(syntax));
  const outcome = finished(parser.resume()).catch((error: unknown) => error);
  let number = 1;
  let rowStart = 0;

  // The parser's own limit leaves out the delimiters, of which a row may have millions.
  const isTooLong = (end: number): boolean => end - rowStart > MAX_ROW_SIZE;

  function* takeRows(parsedUpTo: number, error: unknown): Iterable<Row[]> {
    const rows: Row[] = [];
    for (const { cells, end } of parser.found.splice(0)) {
      if (isTooLong(end)) break;
      rowStart = end;
      rows.push({ cells, number: number++, line: line++ });
      for (const cell of cells) if (LINE_END.test(cell)) line += cell.split(LINE_END).length - 1;
    }
    yield rows;
    if (isTooLong(parsedUpTo)) throw new FileError(name, TOO_LONG, line);
    if (error instanceof CsvError) throw new FileError(name, csvProblem(error, syntax), line);
    if (error) throw error;
  }

  let size = 0;
  for await (const slice of text) {
    size += slice.length;
    const error = await new Promise((resolve) => parser.write(slice, resolve));
    yield* takeRows(size, error);
  }
  parser.end();
  yield* takeRows(size, await outcome);
}

/** Whether each line of it would be a whole row, were its quotation marks only text. */
function hidesRows(cells: Cells, { delimiter = '\n' }: Syntax, width: number): boolean {
  const lines = cells.join(delimiter).split(LINE_END).filter(Boolean);
  return lines.length > 1 && lines.every((line) => line.split(delimiter).length === width);
}

export async function openTable(
  name: string,
  text: Chunks,
  options: HeadOptions & Pick<ListOptions, 'quotes'>,
  sampleSize = SAMPLE_SIZE,
): Promise<Table> {
  const [start, whole] = await peek(text, ({ length }) => length >= sampleSize);
  const [preamble = '', declared] = PREAMBLE.exec(start.toString('latin1', 0, 16)) ?? [];
  const sample = wholeLines(start, sampleSize).subarray(preamble.length);
  if (4 * sample.filter((byte) => byte === 0).length > sample.length) {
    throw new Error('is not UTF-8 text: give its encoding with --encoding');
  }
  const document = findDocument(sample.toString());
  if (document) throw new Error(`${document.cause}: ${document.cure}`);
  const syntax = findSyntax(sample, declared, options.quotes);
  const head = findHead(firstRows(sample, parserOptions(syntax), SAMPLE_ROWS), options);
  // A quoted cell that the sample cuts short hides its row's delimiters.
  const mayBeCut = head.rows.length < 2 || (!syntax.delimiter && sample.includes('"'));
  if (mayBeCut && start.length >= sampleSize && sampleSize < LONG_SAMPLE_SIZE) {
    return openTable(name, whole, options, LONG_SAMPLE_SIZE);
  }
  const { width, headerRows } = head;

  const warnings = new Set<string>();
  if (head.headerIsGuess) {
    const taken = headerRows > 1 ? `${headerRows} rows were` : 'row was';
    warnings.add(
      `${name}: the first ${taken} taken as titles: say which is right with --header or --no-header`,
    );
  }
  const doubts = new Set<string>();

  /** Warns of the first row that raises each doubt. */
  function doubt(what: string, line: number): void {
    if (!doubts.has(what)) warnings.add(`${name}:${line}: ${what}`);
    doubts.add(what);
  }

  /** Cells past the last title may come of a delimiter in the password, or in any later cell. */
  function checkWidth({ cells, line }: Row, password: number, isKept: boolean): void {
    const uneven = `the row does not have ${width} cells as the others do`;
    const isOpenEnded = password < width - 1 && OPEN_ENDED.test(head.titles.at(-1) ?? '');
    const hasSurplus = !isOpenEnded && !isEmpty(cells.slice(width));
    if (cells.length <= password || (hasSurplus && (isKept || password === width - 1))) {
      throw new FileError(name, `${uneven}: quote a cell that holds the delimiter`, line);
    }
    const isLong = !isOpenEnded && cells.length > Math.max(width, head.rows[0]?.length ?? 0);
    if (hasSurplus || isLong) {
      doubt(`${uneven}, and is misread if a cell holds the delimiter unquoted`, line);
    }
  }

  /** A note may have several lines. A password has not, and nor have rows that a quote joined. */
  function checkText({ cells, line }: Row, password: string): void {
    if (MANGLED.test(password)) doubt('a spreadsheet seems to have rewritten the password', line);
    if (!cells.some((cell) => LINE_END.test(cell))) return;
    const problem = `a quoted cell runs over several lines, which may be rows: ${OR_NO_QUOTES}`;
    const isPassword = LINE_END.test(password);
    const isRows = hidesRows(cells, syntax, width);
    if (isRows && (isPassword || syntax.delimiter === '\t')) {
      throw new FileError(name, problem, line);
    }
    if (isRows || isPassword) doubt(problem, line);
  }

  /** Yields every row that comes before a fault. */
  async function* rows(password: number, isKept = false): AsyncIterable<Row[]> {
    const body = slices(whole, preamble.length);
    for await (const parsed of parseRows(name, body, syntax, declared ? 2 : 1)) {
      const sound: Row[] = [];
      try {
        for (const row of parsed.filter(({ number }) => number > headerRows)) {
          if (!isEmpty(row.cells)) checkWidth(row, password, isKept);
          checkText(row, row.cells[password] ?? '');
          sound.push(row);
        }
      } finally {
        yield sound;
      }
    }
  }

  return { syntax, head, rows, warnings };
}
