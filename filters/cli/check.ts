import type { Checker, CheckOptions, Explanation, Verdict } from '../../js/checker/types.js';
import { FileError, namingEach } from '../files/errors.js';
import { command, type Flags, type Values } from './command.js';
import { ENCODING_FLAG, listOptions, TABLE_FLAGS } from './list-flags.js';
import {
  aligned,
  asCell,
  asJson,
  grouped,
  percent,
  print,
  ReaderGone,
  tell,
  warn,
} from './output.js';
import { STDIN } from './passwords.js';
import { checkerFor, POLICY_FLAGS } from './policy-flags.js';
import { askLines, type Question, type Questions } from './questions.js';
import { oneOf, titleOrNumber } from './values.js';
import { verdictOn } from './verdict.js';

type Answer =
  Explanation | (Pick<Verdict, 'ok'> & { reason: Verdict['reason'] | 'invalid' | 'empty' });

type Judge = (password: string, options: CheckOptions) => Answer | Promise<Answer>;

/** How many answers there were of `ok` and of each reason. */
type Tally = Map<string, number>;

const FLAGS = {
  ...POLICY_FLAGS,
  explain: { help: 'Add the pieces, the warning, the suggestions and the attack' },
  listed: { help: 'Ask only whether each whole password is listed; -f then replaces the preset' },
  format: { value: oneOf('plain', 'csv'), help: 'plain judges each line, whatever it looks like' },
  ...TABLE_FLAGS,
  'context-column': {
    value: ['COLUMN', titleOrNumber],
    multiple: true,
    help: "CSV column of context, such as the user's name; may be repeated",
  },
  'label-column': {
    value: ['COLUMN', titleOrNumber],
    multiple: true,
    help: "CSV column to print with each verdict, such as the site's name; may be repeated",
  },
  ...ENCODING_FLAG,
  json: { help: 'Print each verdict as a line of JSON' },
} as const satisfies Flags;

const INVALID: Answer = { ok: false, reason: 'invalid' };

/** A row with no password, such as a secure note or a passkey. */
const EMPTY: Answer = { ok: true, reason: 'empty' };

const PADDED = 'most passwords have a space or tab at one end, which is judged as part of them';

const inAWord = ({ reason }: Answer): string => reason ?? 'ok';

/** The answer in a word, and then its explanation if it has one. */
function fieldsOf(answer: Answer): string[] {
  if (!('pieces' in answer)) return [inAWord(answer)];
  const { pieces, warning, suggestions, guessesLog10 } = answer;
  const described = pieces.map((p) => `${p.kind} ${p.start}-${p.end} (${p.bits.toFixed(1)} bits)`);
  return [
    inAWord(answer),
    described.join(', ') || 'no pieces',
    `warning: ${warning ?? 'none'}`,
    `suggestions: ${suggestions.join(', ') || 'none'}`,
    `attack: 10^${guessesLog10.toFixed(1)} guesses`,
  ];
}

/** Scripts get the row's number only if they ask for labels. A person always does. */
function inALine(answer: Answer, { row, labels = [] }: Question): string {
  const { isTTY } = process.stdout;
  const fields = fieldsOf(answer);
  if (row !== undefined && (isTTY || labels.length > 0)) {
    if (isTTY) fields[0] = inAWord(answer).padEnd('too-short'.length);
    fields.push(`row ${row}`, ...labels.map((label) => asCell(label ?? '(withheld)')));
  }
  return `${fields.join('\t')}\n`;
}

const inJson = (answer: Answer, { row, labels }: Question): string =>
  asJson({ row, labels: labels?.length ? labels : undefined, ...answer });

function lookUp(checker: Checker, password: string): Answer {
  if (!checker.has(password)) return { ok: true, reason: null };
  const breached = checker.check(password).reason === 'breached';
  return { ok: false, reason: breached ? 'breached' : 'common' };
}

function judgeFor(checker: Checker, { listed, explain }: Values<typeof FLAGS>): Judge {
  if (listed && explain) throw new Error('give --listed or --explain, not both');
  if (listed) return (password) => lookUp(checker, password);
  return explain
    ? checker.checkAsync
    : (password, options) => verdictOn(checker, password, options);
}

async function questionsFor(values: Values<typeof FLAGS>, warnings: string[]): Promise<Questions> {
  const { column, format, encoding } = values;
  if (column === undefined) {
    const tabular = ['context-column', 'label-column', ...Object.keys(TABLE_FLAGS)];
    const stray = format === 'csv' ? 'format csv' : tabular.find((flag) => flag in values);
    if (stray) throw new Error(`--${stray} is for a table: give its passwords with --column`);
    return askLines(encoding, format === 'plain');
  }
  if (format === 'plain') throw new Error('give --format plain or --column, not both');
  const { askRows } = await import('./audit.js');
  const { 'context-column': contextColumns = [], 'label-column': labelColumns = [] } = values;
  return askRows({ ...listOptions(values), column, contextColumns, labelColumns }, warnings);
}

function answerTo({ password, row, context }: Question, judge: Judge): ReturnType<Judge> {
  if (password === undefined) return INVALID;
  return password === '' && row !== undefined ? EMPTY : judge(password, { context });
}

async function answerAll(
  questions: Questions,
  judge: Judge,
  show: (answer: Answer, question: Question) => string,
  tally: Tally,
): Promise<void> {
  let firstInvalid = 0;
  const lines = { padded: 0, bare: 0 };
  for await (const some of namingEach(STDIN, questions)) {
    let text = '';
    for (const question of some) {
      const { password, line } = question;
      if (password === undefined) firstInvalid ||= line;
      if (password) lines[/^[ \t]|[ \t]$/.test(password) ? 'padded' : 'bare']++;
      const answer = await answerTo(question, judge);
      tally.set(inAWord(answer), (tally.get(inAWord(answer)) ?? 0) + 1);
      text += show(answer, question);
    }
    if (text) await print(text);
  }
  if (firstInvalid) {
    throw new FileError(STDIN, 'not UTF-8: give the encoding with --encoding', firstInvalid);
  }
  if (lines.padded > lines.bare) await warn([`${STDIN}: ${PADDED}`]);
}

function summary(tally: Tally): string {
  const total = [...tally.values()].reduce((sum, count) => sum + count, 0);
  const rows = [...tally]
    .sort((a, b) => b[1] - a[1])
    .map(([answer, count]) => [answer, grouped(count), percent(count / total)]);
  return `\n${aligned([...rows, ['rows', grouped(total)]], { figures: true })}`;
}

export default command({
  name: 'check',
  usage: '[--policy FILE] [-f FILE]... [--column COLUMN] [options] < PASSWORDS',
  about: `Reads passwords from standard input, one to a line, and prints a line for each: ok, or
too-short, too-long, common, context, guessable or breached. A line that is not UTF-8 is
invalid, and an error. With --column, standard input is a table, such as a password
manager's export, and each row below the titles gets a line: empty if it has no password.
Exits 0 if none is rejected, 1 if any is, and 2 on an error.`,
  flags: FLAGS,
  async run(values, operands) {
    if (operands.length > 0) {
      throw new Error('check takes passwords on standard input only, and filters with -f');
    }
    const warnings: string[] = [];
    const questions = await questionsFor(values, warnings);
    const checker = await checkerFor(values, values.listed);
    const tally: Tally = new Map();
    const anyRejected = (): boolean =>
      [...tally.keys()].some((answer) => answer !== 'ok' && answer !== 'empty');
    try {
      const show = values.json ? inJson : inALine;
      await answerAll(questions, judgeFor(checker, values), show, tally);
    } catch (error) {
      // One rejection settles the status, whatever the lines that are left.
      if (error instanceof ReaderGone && anyRejected()) return 1;
      throw error;
    }
    await warn(warnings);
    if (values.column !== undefined && process.stderr.isTTY) await tell(summary(tally));
    return anyRejected() ? 1 : 0;
  },
});
