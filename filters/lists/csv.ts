// Reads the rows of a table, for a list or for an audit, in constant memory.
import { finished } from 'node:stream/promises';
import { type CsvError, Parser } from 'csv-parse';
import { FileError } from '../files/errors.js';
import { findHead, type TableOptions } from './csv-head.js';
import {
  type Cells,
  findSyntax,
  firstRows,
  isEmpty,
  parserOptions,
  type Syntax,
} from './csv-syntax.js';
import { LINE_END } from './lines.js';
import { findDocument } from './problems.js';
import { type Chunks, peek, refuseText } from './text.js';

export interface Row {
  cells: Cells;
  /** As a spreadsheet shows it: from 1, with the titles. */
  number: number;
  /** Where it starts in the file. */
  line: number;
}

const SAMPLE_SIZE = 1 << 16;
const SAMPLE_ROWS = 1000;
const SLICE_SIZE = 1 << 14;
const MAX_ROW_SIZE = 1 << 20;

const TOO_LONG = 'the row is longer than 1 MiB, or a quotation mark in it is never closed';
const OR_NO_QUOTES = 'if quotation marks are part of the text, give --no-quotes';

/** RoboForm's last title stands for any number of cells. */
const OPEN_ENDED = /field/;

/** What a spreadsheet makes of a long number, or of text that starts with `=`. */
const MANGLED = /^(?:\d[.,]\d+E\+\d\d|#(?:NAME\?|VALUE!|REF!))$/;

/** Skips a byte-order mark, and the line with which Excel names its delimiter. */
const PREAMBLE = /^(?:\xef\xbb\xbf)?(?:"?sep=(.)"?(?:\r\n|\n|\r))?/;

/** Collects rows as they are found. A stream would drop those that it holds when it fails. */
class RowParser extends Parser {
  readonly found: { cells: Cells; end: number }[] = [];

  override push(cells: Cells | null): boolean {
    if (cells === null) return super.push(null);
    this.found.push({ cells, end: this.info.bytes });
    return true;
  }
}

/** After each slice: the rows that it ended, the bytes so far, and any error. */
async function* parse(text: Chunks, syntax: Syntax, skipped: number) {
  const parser = new RowParser(parserOptions(syntax));
  const outcome = finished(parser.resume()).catch((error: unknown) => error);
  let size = 0;
  const progress = (error: unknown) => ({ found: parser.found.splice(0), size, error });
  for await (const chunk of text) {
    for (let at = skipped; at < chunk.length; at += SLICE_SIZE) {
      const slice = chunk.subarray(at, at + SLICE_SIZE);
      size += slice.length;
      yield progress(await new Promise((resolve) => parser.write(slice, resolve)));
    }
    skipped = 0;
  }
  parser.end();
  yield progress(await outcome);
}

/** In place of the parser's own message, which quotes the cell. */
function csvProblem(error: unknown, { delimiter }: Syntax): string {
  const { code } = error as CsvError;
  if (code !== 'CSV_QUOTE_NOT_CLOSED') return `is not valid CSV (${code})`;
  return `a quotation mark is never closed${delimiter === '\t' ? `: ${OR_NO_QUOTES}` : ''}`;
}

/** Finds the syntax and the titles in the whole lines among the first so many bytes. */
async function readHead(text: Chunks, options: TableOptions, size: number) {
  const [start, whole] = await peek(text, ({ length }) => length >= size);
  const [preamble = '', declared] = PREAMBLE.exec(start.toString('latin1', 0, 16)) ?? [];
  const isCut = start.length >= size;
  const lastEnd = Math.max(start.lastIndexOf('\n', size), start.lastIndexOf('\r', size));
  const sample = start.subarray(preamble.length, isCut && lastEnd > 0 ? lastEnd : size);
  if (4 * sample.filter((byte) => byte === 0).length > sample.length) {
    await refuseText(whole, 'is not UTF-8 text: give its encoding with --encoding');
  }
  const document = findDocument(sample);
  if (document) await refuseText(whole, `${document.cause}: ${document.cure}`);
  const syntax = findSyntax(sample, declared, options.quotes);
  const head = findHead(firstRows(sample, parserOptions(syntax), SAMPLE_ROWS), options);
  // A quoted cell that the sample cuts short hides its row's delimiters.
  const mayBeCut = head.rows.length < 2 || (!syntax.delimiter && sample.includes('"'));
  return { whole, preamble, syntax, head, needsMore: isCut && mayBeCut };
}

export async function openTable(
  name: string,
  text: Chunks,
  options: TableOptions,
  warnings: string[],
) {
  let found = await readHead(text, options, SAMPLE_SIZE);
  if (found.needsMore) found = await readHead(found.whole, options, SAMPLE_SIZE + MAX_ROW_SIZE);
  const { whole, preamble, syntax, head } = found;
  const { width, headerRows } = head;
  if (head.headerIsGuess) {
    const taken = `the first ${headerRows > 1 ? `${headerRows} rows were` : 'row was'} taken as titles`;
    warnings.push(`${name}: ${taken}: say which is right with --header or --no-header`);
  }

  /** Warns of the first row that raises each doubt. */
  const doubts = new Set<string>();
  function doubt(what: string, line: number): void {
    if (!doubts.has(what)) warnings.push(`${name}:${line}: ${what}`);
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
    const { delimiter = '\n' } = syntax;
    const lines = cells.join(delimiter).split(LINE_END).filter(Boolean);
    const isRows =
      lines.length > 1 && lines.every((each) => each.split(delimiter).length === width);
    const isPassword = LINE_END.test(password);
    if (isRows && (isPassword || delimiter === '\t')) throw new FileError(name, problem, line);
    if (isRows || isPassword) doubt(problem, line);
  }

  /**
   * Those below the titles, some at a time, up to any fault. A row that may have its password cut
   * short is one if it `isKept`, as the filter would lack it. An audit judges it, with a warning.
   */
  async function* rows(password: number, isKept = false): AsyncIterable<Row[]> {
    let line = preamble.split(LINE_END).length;
    let number = 1;
    let rowStart = 0;
    for await (const { found, size, error } of parse(whole, syntax, preamble.length)) {
      const sound: Row[] = [];
      try {
        for (const { cells, end } of found) {
          if (end - rowStart > MAX_ROW_SIZE) break;
          rowStart = end;
          const row = { cells, number: number++, line: line++ };
          for (const cell of cells)
            if (LINE_END.test(cell)) line += cell.split(LINE_END).length - 1;
          if (row.number <= headerRows) continue;
          if (!isEmpty(cells)) checkWidth(row, password, isKept);
          checkText(row, cells[password] ?? '');
          sound.push(row);
        }
      } finally {
        yield sound;
      }
      // The parser's own limit leaves out the delimiters, of which a row may have millions.
      if (size - rowStart > MAX_ROW_SIZE) throw new FileError(name, TOO_LONG, line);
      if (error) throw new FileError(name, csvProblem(error, syntax), line);
    }
  }

  return { syntax, head, rows };
}
