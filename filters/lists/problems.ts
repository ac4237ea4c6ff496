// The statuses of core/lists, in words.
import type { Binding } from './binding.js';
import type { ListFormat } from './types.js';

export interface Problem {
  cause: string;
  /** The format that reads such a file. */
  format?: ListFormat;
  /** What to do about it, if there is no such format. */
  cure?: string;
  /** It is a guess about the whole file, which the user may overrule. */
  isGuess?: true;
}

const looksLike = (what: string, remedy: Pick<Problem, 'format' | 'cure'>): Problem => ({
  cause: `looks like ${what}`,
  ...remedy,
  isGuess: true,
});

export const NO_COUNT: Problem = {
  cause: 'expected a password and a count, as on the other lines',
  cure: 'for a spreadsheet, give --format csv',
};

export const LOGINS = looksLike('user:password pairs or URL:user:password lines', {
  cure: 'cut out the passwords',
});

export const JOINED = looksLike('several passwords on one line', {
  cure: 'put each on a line of its own',
});

/** In the order of `pws_list_status`. */
export const PROBLEMS: readonly (Problem | undefined)[] = [
  undefined,
  { cause: 'out of memory' },
  { cause: 'more than 50,000,000 distinct entries' },
  { cause: 'the line is longer than 65,536 bytes', cure: 'put each password on a line of its own' },
  NO_COUNT,
  { cause: 'expected a number and a password, as --format numbered has on every line' },
  { cause: 'is not UTF-8 text', cure: 'if it is UTF-16, give --encoding utf-16le or utf-16be' },
  looksLike('hashes', { cure: 'give --format sha1 if they are SHA-1' }),
  looksLike('passwords with counts', { format: 'counts' }),
  looksLike('a table', { format: 'csv' }),
  LOGINS,
  looksLike('a numbered list, whose numbers are ranks and not counts', { format: 'numbered' }),
  looksLike('a Hunspell dictionary, with flags after its words', { format: 'hunspell' }),
  looksLike('passwords with a number, a bullet or other markup beside each', {
    cure: 'cut that off',
  }),
  looksLike('counts that run into numeric passwords', {
    cure: 'put a tab between the two and give --format counts',
  }),
  JOINED,
  {
    cause: 'some counts may go on in thousands, which were left in the password',
    cure: 'put a tab between the two and give --format counts',
  },
];

const DRAWN_TABLE = new RegExp(
  [
    // A line of cells, and a rule with a joint below it. Between quotation marks, it is a CSV's note.
    /^(?:[^"]|"[^"]*")*[|│║][^"|│║\r\n]*\r?\n(?=.*[|+┼┤╣╢])[ |+├╠╟]*:?[-─═][- :|+─═┼╬╫┤╣╢]*(?:[\r\n]|$)/,
    // PostgreSQL's single column, and MySQL's rows under \G.
    /^ \S.*\r?\n-{4,}\r?\n \S|^\*{20,} 1\. row /,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** How files start that are text, but no list and no table. */
const DOCUMENTS = [
  [/^[\s[]*(?:\{\s*["'][\w$ .-]+["']\s*:|\[\s*["'].+["']\s*[,\]])/, 'JSON', 'export it as CSV'],
  [
    /^\s*(?:<!doctype |<html[\s>]|<\?xml |\{\\rtf|%PDF-\d)/i,
    'a web page, XML or a document',
    'export it as CSV or as plain text',
  ],
  [/^\s*```[a-z]*[\r\n]/, 'a Markdown code block', 'delete the lines of backticks'],
  [
    DRAWN_TABLE,
    'a table that is drawn for reading, as by Markdown or MySQL',
    'export it as CSV, or put each password on a line of its own',
  ],
] as const;

/** How many characters tell what a document is. */
export const DOCUMENT_START = 2048;

export function findDocument(start: string): Problem | undefined {
  const found = DOCUMENTS.find(([pattern]) => pattern.test(start.slice(0, DOCUMENT_START)));
  return found && looksLike(found[1], { cure: found[2] });
}

/** What speaks against these lines as a plain list. They have a character for each byte. */
export const surveyLines = ({ wasm, scratch, put }: Binding, lines: string): Problem | undefined =>
  PROBLEMS[wasm.survey(scratch, put(lines))];

export function explain({ cause, format, cure, isGuess }: Problem): string {
  const advice = format ? `give --format ${format}` : cure;
  const orPlain = isGuess
    ? `, or ${format ? '' : 'give '}--format plain if each whole line is a password`
    : '';
  return advice ? `${cause}: ${advice}${orPlain}` : cause;
}
