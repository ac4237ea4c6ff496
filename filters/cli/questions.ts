// What `check` is asked: the lines of standard input, or the rows of a table there.
import { encodingNamed, openText } from '../lists/text.js';
import { looksLikeTable } from '../lists/titles.js';
import type { ListOptions } from '../lists/types.js';
import { warn } from './output.js';
import { decodePassword, readPasswords, STDIN, standardInput } from './passwords.js';

export interface Question {
  /** Undefined if it is not text. */
  password: string | undefined;
  line: number;
  /** These two in a table. */
  row?: number;
  context?: string[];
}

/** Some at a time, as soon as they come. */
export type Questions = AsyncIterable<Question[]>;

const LINES_TO_SURVEY = 20;

export async function* askLines(encoding: string | undefined): Questions {
  let line = 0;
  const first: string[] = [];
  let hasWarned = false;
  for await (const passwords of readPasswords(encoding)) {
    if (!hasWarned && line < LINES_TO_SURVEY) {
      first.push(...passwords.slice(0, LINES_TO_SURVEY - line).map((text) => text ?? ''));
      hasWarned = looksLikeTable(first);
      const cure = 'to judge one of its columns in place of whole lines, give --column';
      if (hasWarned) await warn([`${STDIN} looks like a table: ${cure}`]);
    }
    yield passwords.map((password) => ({ password, line: ++line }));
  }
}

export async function* askRows(
  options: ListOptions,
  contextColumns: readonly (string | number)[] | undefined,
): Questions {
  const { openTable } = await import('../lists/csv.js');
  const { decode, isEmpty } = await import('../lists/csv-syntax.js');
  const text = await openText(standardInput(), encodingNamed(options.encoding));
  const { locate } = await import('../lists/csv-head.js');
  const { head, rows, warnings } = await openTable(STDIN, text, {
    ...options,
    otherColumns: contextColumns,
  });
  const password = locate(head, options.column ?? 1, '--column');
  const context = (contextColumns ?? []).map((choice) => locate(head, choice, '--context-column'));
  for await (const some of rows(password)) {
    yield some
      .filter(({ cells }) => !isEmpty(cells))
      .map(({ cells, line, number }) => ({
        password: decodePassword(cells[password] as string),
        line,
        row: number,
        context: context.map((column) => decode(cells[column] ?? '')),
      }));
  }
  await warn(head.rows.length > 0 ? [...warnings] : [`${STDIN} has no rows to judge`]);
}
