// Takes a table as a list: chooses its columns by their titles and by what core/lists/survey.c
// makes of their cells, and hands the rows to core/lists/reader.c.
import { FileError } from '../files/errors.js';
import type { Binding } from './binding.js';
import { openTable } from './csv.js';
import { type Head, locate } from './csv-head.js';
import { isBlank, isEmpty } from './csv-syntax.js';
import { explain, JOINED, NO_COUNT, PROBLEMS, surveyLines } from './problems.js';
import type { Chunks } from './text.js';
import { COUNT_HINT, COUNT_TITLES, MEASURE_HINT, PASSWORD_TITLES } from './titles.js';
import type { ListColumn, ListOptions } from './types.js';

/** In the order of the `PWS_COLUMN_` bits. */
const TRAITS = ['hasText', 'isWhole', 'isRanks', 'neverRises', 'mayBeCounts', 'isNoPins'] as const;

interface Column extends Partial<Record<(typeof TRAITS)[number], boolean>> {
  /** From 1. */
  number: number;
  title: string;
  /** The first, each on one line. */
  cells: string[];
}

function surveyColumns({ wasm, scratch, put }: Binding, { width, titles, rows }: Head): Column[] {
  return Array.from({ length: width }, (_, i) => {
    const cells = rows.map(({ [i]: cell = '' }) =>
      isBlank(cell) ? '' : cell.replace(/[\r\n]/g, ' '),
    );
    const bits = wasm.surveyColumn(scratch, put(`${cells.join('\n')}\n`));
    const traits = Object.fromEntries(TRAITS.map((trait, bit) => [trait, (bits >> bit) % 2 > 0]));
    return { number: i + 1, title: titles[i] ?? '', cells, ...traits };
  });
}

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
      throw new Error(`${JOINED.cause}: ${JOINED.cure}, or ${cure}`);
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

export async function readTable(
  binding: Binding,
  name: string,
  text: Chunks,
  /** `wantsCounts`: whether the other lists or the options call for counts, or rule them out. */
  options: ListOptions & { wantsCounts: boolean | undefined },
  start: (counted: boolean) => void,
) {
  const { wasm, scratch, put } = binding;
  const { head, syntax, rows, warnings } = await openTable(name, text, options);
  const warn = (doubt: string): unknown => warnings.add(`${name}: ${doubt}`);
  const columns = surveyColumns(binding, head);
  const chosen = (choice: string | number | undefined, flag: string): Column | undefined =>
    choice === undefined ? undefined : columns[locate(head, choice, flag)];

  const named = chosen(options.countColumn, '--count-column') ?? titled(columns, COUNT_TITLES)[0];
  const password = chosen(options.column, '--column') ?? guessPasswords(columns, named);
  const figures = named ?? guessCounts(columns.filter((c) => c !== password));
  // Rows that are in order rank as well by position, and merge with lists that have no counts.
  const takesGuess =
    COUNT_HINT.test(figures?.title ?? '') && (options.wantsCounts ?? !figures?.neverRises);
  const count = named ?? (takesGuess ? figures : undefined);

  if (password.isNoPins && columns.some((c) => c.hasText)) {
    warn(`column ${password.number} looks like ranks or counts, not passwords: see --column`);
  }
  if (count?.isRanks && head.rows.length > 3) {
    warn(
      `column ${count.number} runs 1, 2, 3, as ranks do, but is taken for counts, so the last rows rank first: see --count-column`,
    );
  }
  const problem = surveyLines(binding, password.cells.join('\n'));
  // Quoted cells may well hold delimiters, so that takes more rows to doubt, and is no error.
  const isNested = problem?.format === 'csv';
  if (problem && problem !== JOINED && (!isNested || head.rows.length > 2)) {
    if (!isNested && !syntax.delimiter && options.column === undefined) {
      throw new Error(explain(problem));
    }
    warn(`column ${password.number} ${problem.cause}: see --column`);
  }

  start(count !== undefined);
  for await (const some of rows(password.number - 1, true)) {
    for (const { cells, line } of some) {
      const entry = isEmpty(cells) ? '' : (cells[password.number - 1] ?? '');
      const size = put(entry + ((figures && cells[figures.number - 1]) ?? ''));
      const fault = PROBLEMS[wasm.addRow(scratch, size, entry.length, line)];
      if (!fault) continue;
      const noCount = `column ${count?.number} has no whole number as count`;
      throw new FileError(name, fault === NO_COUNT ? noCount : explain(fault), line);
    }
  }
  if (figures && !count && wasm.countsRise()) {
    warn(
      `the rows rank by position, but the numbers in column ${figures.number} are not in that order: if they are counts, give --count-column ${figures.number}`,
    );
  }

  const used = [describe(password, 'passwords', options.column)];
  if (count) used.push(describe(count, 'counts', options.countColumn));
  const layout = { columns: used, delimiter: syntax.delimiter ?? null, quotes: syntax.quotes };
  return { layout, headerRows: head.headerRows, warnings };
}
