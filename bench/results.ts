// The figures of a finished run, read back from the Markdown that each benchmark printed.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Cell {
  benchmark: string;
  /** The labels, less their sample sizes. */
  row: string;
  column: string;
  text: string;
  /** The sample size that either label gave, or ''. */
  size: string;
  /** The target, if the figure misses one. */
  missed: string | undefined;
}

/** What `sized`, and `atMost` and `atLeast`, write. */
const SIZE = / \(([\d,]+)\)$/;
const MISS = /\*\*(.+), (?:over|under) (.+)\*\*/;

function cellsOf(benchmark: string, markdown: string): Cell[] {
  const tables = markdown.split('\n\n').filter((block) => block.startsWith('|'));
  return tables.flatMap((table) => {
    const [head = [], , ...rows] = table.split('\n').map((line) => line.slice(2, -2).split(' | '));
    return rows.flatMap((texts) =>
      texts.map((text, i) => {
        const [row = '', column = ''] = [texts[0], head[i]];
        return {
          benchmark,
          row: row.replace(SIZE, ''),
          column: column.replace(SIZE, ''),
          text: text.replace(MISS, '$1'),
          size: (SIZE.exec(row) ?? SIZE.exec(column))?.[1] ?? '',
          missed: MISS.exec(text)?.[2],
        };
      }),
    );
  });
}

/** The number that a cell starts with. */
export const numberIn = (text: string): number => Number.parseFloat(text.replaceAll(',', ''));

/** From the least figure to the greatest. */
export function range(cells: Cell[]): string {
  const sorted = cells.map(({ text }) => text).sort((a, b) => numberIn(a) - numberIn(b));
  return [...new Set([sorted[0], sorted.at(-1)])].join(' to ');
}

/** Whatever asks for a figure that the run lacks gets an error, and never a blank. */
export function readResults(folder: string) {
  const read = (benchmark: string): string => readFileSync(join(folder, `${benchmark}.md`), 'utf8');
  const all = readdirSync(folder)
    .flatMap((file) => file.match(/.*(?=\.md$)/) ?? [])
    .flatMap((benchmark) => cellsOf(benchmark, read(benchmark)));

  function cells(benchmark: string, row: string | RegExp, column: string): [Cell, ...Cell[]] {
    const [first, ...others] = all.filter(
      (cell) =>
        cell.benchmark === benchmark &&
        cell.column === column &&
        (typeof row === 'string' ? cell.row === row : row.test(cell.row)),
    );
    if (!first) throw new Error(`${benchmark}.md has no row "${row}" under "${column}"`);
    return [first, ...others];
  }

  function cell(benchmark: string, row: string | RegExp, column: string): Cell {
    const [first, second] = cells(benchmark, row, column);
    if (second) throw new Error(`${benchmark}.md has several rows "${row}" under "${column}"`);
    return first;
  }

  /** The first group of a pattern, in a benchmark's prose. */
  function quote(benchmark: string, pattern: RegExp): string {
    const found = pattern.exec(read(benchmark))?.[1];
    if (!found) throw new Error(`${benchmark}.md has nothing like ${pattern}`);
    return found;
  }

  return { cell, cells, quote, misses: all.filter(({ missed }) => missed !== undefined) };
}
