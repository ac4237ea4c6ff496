// What `check` is asked without `--column`: the lines of standard input.
import { encode } from '../lists/lines.js';
import { explain, findDocument, PROBLEMS } from '../lists/problems.js';
import { doubtLines } from '../lists/survey.js';
import { isRowOfTitles } from '../lists/titles.js';
import { warn } from './output.js';
import { readPasswords, STDIN } from './passwords.js';

export interface Question {
  /** Undefined if it is not text. */
  password: string | undefined;
  line: number;
  /** These three in a table. A label is null if it may give a password away. */
  row?: number;
  context?: string[];
  labels?: (string | null)[];
}

/** Some at a time, as soon as they come. */
export type Questions = AsyncIterable<Question[]>;

const LINES_TO_SURVEY = 20;

/** Why these first lines may not be passwords, if they may not. A document is an error. */
function doubt(lines: readonly string[]): string | undefined {
  const text = lines.join('\n');
  const document = findDocument(Buffer.from(text));
  if (document) throw new Error(explain(document));
  if (!/[,;\t|:@]/.test(text)) return undefined;

  const problem = doubtLines(encode(text));
  if (problem === PROBLEMS.logins)
    return `${problem.cause}: each whole line is judged, so ${problem.cure}`;
  const hasCells = problem?.format && lines.filter((line) => /[,;\t|]/.test(line)).length > 2;
  if (!hasCells && !lines.slice(0, 3).some(isRowOfTitles)) return undefined;
  return 'looks like a table: to judge one of its columns in place of whole lines, give --column';
}

/** Unless the lines are `plain`, the first are surveyed. */
export async function* askLines(encoding: string | undefined, plain: boolean): Questions {
  let line = 0;
  const first: string[] = [];
  let isSettled = plain || process.stdin.isTTY;
  for await (const passwords of readPasswords(encoding)) {
    if (!isSettled && line < LINES_TO_SURVEY) {
      first.push(...passwords.slice(0, LINES_TO_SURVEY - line).map((text) => text ?? ''));
      const warning = doubt(first);
      if (warning) await warn([`${STDIN} ${warning}`]);
      isSettled = warning !== undefined;
    }
    yield passwords.map((password) => ({ password, line: ++line }));
  }
}
