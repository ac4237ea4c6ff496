import { MAX_LENGTH } from '../../js/options.js';
import type {
  Checker,
  CheckOptions,
  ExplainingChecker,
  Explanation,
  Verdict,
} from '../../js/types.js';
import { FileError, namingEach } from '../builder/errors.js';
import { command, type Flags, type Values } from './command.js';
import { ENCODING_FLAG, listOptions, TABLE_FLAGS } from './list-flags.js';
import { aligned, grouped, percent, print, ReaderGone, tell } from './output.js';
import { STDIN } from './passwords.js';
import { loadPolicy, POLICY_FLAGS } from './policy-flags.js';
import { askLines, askRows, type Questions } from './questions.js';
import { titleOrNumber } from './values.js';

type Answer = Explanation | (Pick<Verdict, 'ok'> & { reason: Verdict['reason'] | 'invalid' });

type Judge = (password: string, options: CheckOptions) => Answer;

/** How many answers there were of `ok` and of each reason. */
type Tally = Map<string, number>;

const FLAGS = {
  ...POLICY_FLAGS,
  explain: { help: 'Add the pieces, the warning, the suggestions and the attack' },
  listed: { help: 'Ask only whether each whole password is in a list' },
  ...TABLE_FLAGS,
  'context-column': {
    value: ['COLUMN', titleOrNumber],
    multiple: true,
    help: "CSV column of context, such as the user's name; may be repeated",
  },
  ...ENCODING_FLAG,
  json: { help: 'Print each verdict as a line of JSON' },
} as const satisfies Flags;

/** A policy that leaves a hit no other reason than the kind of its list. */
const LISTS_ONLY = { 'min-length': 0, 'max-length': MAX_LENGTH, context: [], term: [], terms: [] };

const INVALID: Answer = { ok: false, reason: 'invalid' };

const inAWord = ({ reason }: Answer): string => reason ?? 'ok';

/** Fields between tabs, of which the first is the answer in a word. */
function inALine(answer: Answer): string {
  if (!('pieces' in answer)) return inAWord(answer);
  const { pieces, warning, suggestions, attack } = answer;
  const described = pieces.map((p) => `${p.kind} ${p.start}-${p.end} (${p.bits.toFixed(1)} bits)`);
  return [
    inAWord(answer),
    described.join(', ') || 'no pieces',
    `warning: ${warning ?? 'none'}`,
    `suggestions: ${suggestions.join(', ') || 'none'}`,
    `attack: 10^${attack.guessesLog10.toFixed(1)} guesses`,
  ].join('\t');
}

function lookUp(checker: Checker, password: string): Answer {
  if (!checker.has(password)) return { ok: true, reason: null };
  const breached = checker.check(password).reason === 'breached';
  return { ok: false, reason: breached ? 'breached' : 'common' };
}

function judgeFor(checker: ExplainingChecker, { listed, explain }: Values<typeof FLAGS>): Judge {
  if (listed && explain) throw new Error('give --listed or --explain, not both');
  if (listed) return (password) => lookUp(checker, password);
  return explain ? checker.explain : checker.check;
}

function questionsFor(values: Values<typeof FLAGS>): Questions {
  if (values.column !== undefined) return askRows(listOptions(values), values['context-column']);
  const stray = ['context-column', ...Object.keys(TABLE_FLAGS)].find((flag) => flag in values);
  if (stray) throw new Error(`--${stray} is for a table: give its passwords with --column`);
  return askLines(values.encoding);
}

async function answerAll(
  questions: Questions,
  judge: Judge,
  show: (answer: Answer, row: number | undefined) => string,
  tally: Tally,
): Promise<void> {
  let firstInvalid = 0;
  for await (const some of namingEach(STDIN, questions)) {
    let text = '';
    for (const { password, line, row, context } of some) {
      if (password === undefined) firstInvalid ||= line;
      const answer = password === undefined ? INVALID : judge(password, { context });
      tally.set(inAWord(answer), (tally.get(inAWord(answer)) ?? 0) + 1);
      text += `${show(answer, row)}\n`;
    }
    if (text) await print(text);
  }
  if (firstInvalid) {
    throw new FileError(STDIN, 'not UTF-8: give the encoding with --encoding', firstInvalid);
  }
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
  usage: '[-f FILE]... [--preset NAME] [--column COLUMN] [options] < PASSWORDS',
  about: `Reads passwords from standard input, one to a line, and prints a line for each: ok, or
too-short, too-long, common, context, guessable or breached. With --column, standard input
is a table, such as a password manager's export, and each row below the titles gets a line.
Exits 0 when all pass, 1 when any is rejected, and 2 on an error.`,
  flags: FLAGS,
  async run(values, operands) {
    if (operands.length > 0) {
      throw new Error('check takes passwords on standard input only, and filters with -f');
    }
    const questions = questionsFor(values);
    const checker = await loadPolicy(values.listed ? { ...values, ...LISTS_ONLY } : values);
    const tally: Tally = new Map();
    const anyRejected = (): boolean => [...tally.keys()].some((answer) => answer !== 'ok');
    try {
      await answerAll(
        questions,
        judgeFor(checker, values),
        values.json ? (answer, row) => JSON.stringify({ row, ...answer }) : inALine,
        tally,
      );
    } catch (error) {
      // One rejection settles the status, whatever the lines that are left.
      if (error instanceof ReaderGone && anyRejected()) return 1;
      throw error;
    }
    if (values.column !== undefined && process.stderr.isTTY) await tell(summary(tally));
    return anyRejected() ? 1 : 0;
  },
});
