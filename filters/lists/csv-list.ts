// Takes a table as a list: chooses its columns by their titles and by what their cells are like.
import { FileError } from '../files/errors.js';
import { openTable } from './csv.js';
import { type Head, locate } from './csv-head.js';
import { isBlank, isEmpty } from './csv-syntax.js';
import { isZeroLed, readNumber, seriesOf } from './numbers.js';
import { explain, PROBLEMS } from './problems.js';
import { hasLetter, MANY_LINES } from './shapes.js';
import { doubtLines } from './survey.js';
import { type Job, startTally } from './tally.js';
import type { Chunks } from './text.js';
import { COUNT_HINT, COUNT_TITLES, MEASURE_HINT, PASSWORD_TITLES } from './titles.js';
import type { ListColumn } from './types.js';

const CELLS_TO_SURVEY = 1 << 20;
const SMALLEST_PIN = 1000;
const GREATEST_LIKELY_COUNT = 1e9;

/** A very wide table is judged by fewer rows. A cell of several lines is judged as one. */
function surveyColumn({ titles, rows, width }: Head, i: number) {
  const cells = rows
    .slice(0, Math.ceil(CELLS_TO_SURVEY / width))
    .map(({ [i]: cell = '' }) => (isBlank(cell) ? '' : cell.replace(/[\r\n]/g, ' ')));
  const values = cells.map(readNumber);
  const numbers = seriesOf(values);
  const { length, first, greatest, rises } = numbers;
  const isWhole = length > 0 && length >= Math.floor(0.9 * cells.length);
  const isRanks = isWhole && numbers.countsUp(first <= 1 ? 1 : MANY_LINES - 1);
  const short = values.filter((value) => value !== undefined && value < SMALLEST_PIN);
  const isUnlikePins = (isRanks && first <= 1) || numbers.dwindles() || 2 * short.length > length;
  const hasZeros = cells.some((cell, row) => values[row] !== undefined && isZeroLed(cell));
  const isNoPins = isWhole && !hasZeros && isUnlikePins;
  const neverRises = isWhole && rises === 0;
  /** As against ranks, flags, times or identifiers. */
  const mayBeCounts = isWhole && !isRanks && greatest > 1 && greatest < GREATEST_LIKELY_COUNT;
  const hasText = cells.some((cell) => hasLetter(cell.replace(/\de[-+]/gi, '')));
  const traits = { isWhole, isRanks, isNoPins, neverRises, mayBeCounts, hasText };
  return { number: i + 1, title: titles[i] ?? '', cells, ...traits };
}

type Column = ReturnType<typeof surveyColumn>;

const titled = (columns: Column[], titles: readonly string[]): Column[] =>
  titles.flatMap((wanted) => columns.filter(({ title }) => title === wanted));

/** A title proposes the column of passwords, but numbers in it may speak for another. */
function guessPasswords(columns: Column[], count: Column | undefined): Column {
  const others = columns.filter(
    (c) => c !== count && (columns.length === 1 || c.title || c.cells.some(Boolean)),
  );
  const proposed = titled(others, PASSWORD_TITLES);
  const [first = others.length === 1 ? others[0] : undefined] = proposed;
  const cure = 'say which holds the passwords with --column';
  if (!first) {
    if (columns.length > 2 && columns.every((c) => !c.title && c.cells.length === 1)) {
      throw new Error(`${PROBLEMS.joined.cause}: ${PROBLEMS.joined.cure}, or ${cure}`);
    }
    const has = columns.length > 1 ? `${columns.length} columns` : 'only a column of counts';
    throw new Error(`has ${has}: ${cure}`);
  }
  const isSuspect = first.title === 'value' ? !first.hasText : first.isNoPins;
  const isRival = (c: Column): boolean =>
    c !== first &&
    (c.hasText || (c.cells.some(Boolean) && !COUNT_HINT.test(c.title) && !c.isRanks));
  if (!isSuspect || !others.some(isRival)) return first;
  const better = proposed.find((c) => c !== first && c.hasText);
  if (!better) throw new Error(`column ${first.number} has only numbers: ${cure}`);
  return better;
}

/** The likeliest column of counts in a table that has none by name. */
function guessCounts(others: Column[]): Column | undefined {
  const likely = others.filter((c) => c.mayBeCounts && !MEASURE_HINT.test(c.title));
  const hinted = others.find((c) => c.isWhole && COUNT_HINT.test(c.title));
  return hinted ?? likely.find((c) => c.neverRises) ?? likely[0];
}

/** Any other title is withheld, as it might be a password that was taken for one. */
function describe({ number, title }: Column, holds: ListColumn['holds'], asked: unknown) {
  const isKnown = holds === 'counts' ? COUNT_HINT.test(title) : PASSWORD_TITLES.includes(title);
  return { number, holds, ...((isKnown || typeof asked === 'string') && { title }) };
}

export async function readTable(job: Job, name: string, text: Chunks) {
  const { options, summary } = job;
  const { head, syntax, rows } = await openTable(name, text, options, summary.warnings);
  const warn = (doubt: string): unknown => summary.warnings.push(`${name}: ${doubt}`);
  const columns = Array.from({ length: head.width }, (_, i) => surveyColumn(head, i));
  const chosen = (choice: string | number | undefined, flag: string): Column | undefined =>
    choice === undefined ? undefined : columns[locate(head, choice, flag)];

  const named = chosen(options.countColumn, '--count-column') ?? titled(columns, COUNT_TITLES)[0];
  const password = chosen(options.column, '--column') ?? guessPasswords(columns, named);
  const figures = named ?? guessCounts(columns.filter((c) => c !== password));
  // Rows that are in order rank as well by position, and merge with lists that have no counts.
  const takesGuess =
    COUNT_HINT.test(figures?.title ?? '') && (job.wantsCounts ?? !figures?.neverRises);
  const count = named ?? (takesGuess ? figures : undefined);

  if (password.isNoPins && columns.some((c) => c.hasText)) {
    warn(`column ${password.number} looks like ranks or counts, not passwords: see --column`);
  }
  if (count?.isRanks && head.rows.length > 3) {
    const doubt = 'runs 1, 2, 3, as ranks do, but is taken for counts, so the last rows rank first';
    warn(`column ${count.number} ${doubt}: see --count-column`);
  }
  const problem = doubtLines(password.cells.join('\n'));
  // Quoted cells may well hold delimiters, so that takes more rows to doubt, and is no error.
  const isNested = problem?.format === 'csv';
  if (problem && problem !== PROBLEMS.joined && (!isNested || head.rows.length > 2)) {
    if (!isNested && !syntax.delimiter && options.column === undefined) {
      throw new Error(explain(problem));
    }
    warn(`column ${password.number} ${problem.cause}: see --column`);
  }

  const tally = startTally(job, name, count && 'counts');
  for await (const some of rows(password.number - 1, true)) {
    for (const { cells, line } of some) {
      const entry = isEmpty(cells) ? '' : (cells[password.number - 1] ?? '');
      const number = figures && readNumber(cells[figures.number - 1]);
      if (count && entry && number === undefined) {
        throw new FileError(name, `column ${count.number} has no whole number as count`, line);
      }
      tally.add(entry, line, number);
    }
  }
  tally.skip('header', head.headerRows);
  if (figures && !count && tally.counts.rises > 0) {
    const doubt = `the rows rank by position, but the numbers in column ${figures.number} are not`;
    warn(`${doubt} in that order: if they are counts, give --count-column ${figures.number}`);
  }
  tally.finish();

  const used = [describe(password, 'passwords', options.column)];
  if (count) used.push(describe(count, 'counts', options.countColumn));
  return { columns: used, delimiter: syntax.delimiter ?? null, quotes: syntax.quotes };
}
