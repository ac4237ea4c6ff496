// Drives core/lists/reader.c over one list at a time, and gives an account of each.
import { readString } from '../../js/wasm/binding.js';
import { FileError, naming } from '../files/errors.js';
import { type Binding, SCRATCH_SIZE } from './binding.js';
import { DOCUMENT_START, explain, findDocument, PROBLEMS } from './problems.js';
import type { OpenList } from './sources.js';
import { type Chunks, openText, peek } from './text.js';
import { COUNT_HINT } from './titles.js';
import type { ListColumn, ListOptions, ListReading, ListSummary } from './types.js';

/** In the order of `pws_list_format` and `pws_line_fate`. */
const FORMATS = [undefined, 'plain', 'counts', 'numbered', 'hunspell'] as const;
const FATES = [
  'entry',
  'blank',
  'comment',
  'header',
  'total',
  'notUtf8',
  'tooShort',
  'padded',
] as const;

type LineFormat = (typeof FORMATS)[number];
type Fate = (typeof FATES)[number];
type Layout = Pick<ListReading, 'columns' | 'delimiter' | 'quotes'>;

const SKIPPED = ['blank', 'comment', 'header', 'notUtf8', 'tooShort'] as const;

const WARNINGS: readonly (readonly [Fate, string])[] = [
  [
    'notUtf8',
    'left out as not UTF-8; if the whole file is not, give --encoding (for ANSI, windows-1252)',
  ],
  ['total', 'left out as the total of the counts above'],
  ['padded', 'with a space or tab at one end, which is kept as part of the password'],
];

/** The columns of the lines that the module has just read, from left to right. */
function layoutOf({ wasm }: Binding): Layout {
  const holds: ListColumn['holds'][] = ['passwords'];
  let delimiter: string | null = null;
  for (const isRank of [false, true]) {
    const mark = readString(wasm, wasm.fieldMark(isRank));
    if (!mark) continue;
    holds[wasm.fieldIsFirst(isRank) ? 'unshift' : 'push'](isRank ? 'ranks' : 'counts');
    delimiter ??= wasm.fieldWidth(isRank) ? '' : mark;
  }
  return { columns: holds.map((what, i) => ({ number: i + 1, holds: what })), delimiter };
}

/** Returns a function that adds a list to the module's tally, and its lines to the summary. */
export function listReader(
  binding: Binding,
  options: ListOptions & { keepCase: boolean },
  summary: ListSummary,
): (list: OpenList) => Promise<void> {
  const { wasm, scratch, view } = binding;
  let listsAreCounted: boolean | undefined;

  const lines = (fate: Fate): number => wasm.lineCount(FATES.indexOf(fate));
  const firstLine = (fate: Fate): number => wasm.firstLine(FATES.indexOf(fate));

  function check(name: string, status: number): void {
    const problem = PROBLEMS[status];
    if (problem) throw new FileError(name, explain(problem), wasm.line());
  }

  function start(name: string, format: LineFormat, counted: boolean): void {
    listsAreCounted ??= counted;
    if (counted !== listsAreCounted) {
      throw new Error('lists with counts and lists without cannot be merged: see --count-column');
    }
    if (!counted && options.minCount !== undefined) {
      throw new Error('--min-count needs counts: see --format counts and --count-column');
    }
    const { minLength = 0, keepCase } = options;
    check(name, wasm.startList(FORMATS.indexOf(format), counted, minLength, keepCase));
  }

  async function readLines(name: string, text: Chunks, format: LineFormat): Promise<Layout> {
    start(name, format, format === 'counts');
    const [head, whole] = await peek(text, ({ length }) => length >= DOCUMENT_START);
    const document =
      format === 'plain' ? undefined : findDocument(head.toString('utf8', 0, DOCUMENT_START));
    for await (const chunk of whole) {
      if (document) throw new Error(explain(document)); // from inside, to close the file
      for (let at = 0; at < chunk.length; at += SCRATCH_SIZE) {
        const part = chunk.subarray(at, at + SCRATCH_SIZE);
        view(scratch, part.length).set(part);
        check(name, wasm.feed(scratch, part.length));
      }
    }
    check(name, wasm.finishList());
    const warning = PROBLEMS[wasm.warning()];
    if (warning) summary.warnings.push(`${name}: ${explain(warning)}`);
    const top = head.toString('latin1', 0, 256).toLowerCase().split('\n')[firstLine('header') - 1];
    if (format === 'counts' && top !== undefined && !COUNT_HINT.test(top.trim())) {
      summary.warnings.push(
        `${name}:${firstLine('header')}: has no count, and was taken as titles`,
      );
    }
    return layoutOf(binding);
  }

  async function readCsv(name: string, text: Chunks): Promise<Layout> {
    const { readTable } = await import('./csv-list.js');
    const wantsCounts = options.minCount === undefined ? listsAreCounted : true;
    const begin = (counted: boolean): void => start(name, 'plain', counted);
    const table = await readTable(binding, name, text, { ...options, wantsCounts }, begin);
    check(name, wasm.finishList());
    summary.lines += table.headerRows;
    summary.skipped.header += table.headerRows;
    summary.warnings.push(...table.warnings);
    return table.layout;
  }

  function account(name: string, newEntries: number): void {
    if (lines('notUtf8') > lines('entry') + lines('tooShort')) {
      const problem = 'most lines are not UTF-8: give the encoding with --encoding';
      throw new FileError(name, problem, firstLine('notUtf8'));
    }
    for (const [fate, what] of WARNINGS.filter(([fate]) => lines(fate) > 0)) {
      const count = `${lines(fate)} line${lines(fate) === 1 ? '' : 's'}`;
      summary.warnings.push(`${name}: ${count}, first at line ${firstLine(fate)}, ${what}`);
    }
    summary.lines += lines('entry') + lines('total');
    summary.duplicates += lines('entry') - newEntries;
    summary.skipped.header += lines('total');
    for (const cause of SKIPPED) {
      summary.lines += lines(cause);
      summary.skipped[cause] += lines(cause);
    }
  }

  return ({ name, isFolder, bytes }) =>
    naming(name, async () => {
      if (isFolder) throw new Error('is a directory, which only --format sha1 reads');
      const before = wasm.keyCount();
      const text = await openText(bytes, options.encoding);
      const format = options.format ?? (/\.[ct]sv(\.gz)?$/i.test(name) ? 'csv' : undefined);
      const layout = await (format === 'csv' ? readCsv(name, text) : readLines(name, text, format));
      account(name, wasm.keyCount() - before);
      summary.lists.push({ name, format: format ?? 'plain', encoding: text.encoding, ...layout });
    });
}
