// What can be wrong with a list, in words.
import type { ListFormat } from './types.js';

export interface Problem {
  cause: string;
  cure?: string;
  /** The format that reads such a file. */
  format?: ListFormat;
  /** It is a guess about the whole file, which the user may overrule. */
  isGuess?: true;
}

function looksLike(what: string, cure: string): Problem {
  return { cause: `looks like ${what}`, cure, isGuess: true };
}

function hasFormat(what: string, format: ListFormat): Problem {
  return { ...looksLike(what, `give --format ${format}`), format };
}

const OWN_LINES = 'put each password on a line of its own';
const USE_TABS = 'put a tab between the two and give --format counts';

export const PROBLEMS = {
  tooLong: { cause: 'the line is longer than 65,536 bytes', cure: OWN_LINES },
  noCount: {
    cause: 'expected a password and a count, as on the other lines',
    cure: 'for a spreadsheet, give --format csv',
  },
  noRank: { cause: 'expected a number and a password, as --format numbered has on every line' },
  binary: {
    cause: 'is not UTF-8 text',
    cure: 'if it is UTF-16, give --encoding utf-16le or utf-16be',
  },
  ambiguousCounts: {
    cause: 'some counts may go on in thousands, which were left in the password',
    cure: USE_TABS,
  },
  hashes: looksLike('hashes', 'give --format sha1 if they are SHA-1'),
  logins: looksLike('user:password pairs or URL:user:password lines', 'cut out the passwords'),
  markup: looksLike(
    'passwords with a number, a bullet or other markup beside each',
    'cut that off',
  ),
  runTogether: looksLike('counts that run into numeric passwords', USE_TABS),
  joined: looksLike('several passwords on one line', 'put each on a line of its own'),
  counts: hasFormat('passwords with counts', 'counts'),
  table: hasFormat('a table', 'csv'),
  numbered: hasFormat('a numbered list, whose numbers are ranks and not counts', 'numbered'),
  hunspell: hasFormat('a Hunspell dictionary, with flags after its words', 'hunspell'),
} satisfies Record<string, Problem>;

const JSON_START = /^[\s[]*(?:\{\s*["'][\w$ .-]+["']\s*:|\[\s*["'].+["']\s*[,\]])/;
const MARKUP_START = /^\s*(?:<!doctype |<html[\s>]|<\?xml |\{\\rtf|%PDF-\d)/i;
/** A line of cells, and a rule with a joint below it. Between quotation marks, it is a CSV's note. */
const RULED_TABLE =
  /^(?:[^"]|"[^"]*")*[|│║][^"|│║\r\n]*\r?\n(?=.*[|+┼┤╣╢])[ |+├╠╟]*:?[-─═][- :|+─═┼╬╫┤╣╢]*(?:[\r\n]|$)/;
/** PostgreSQL's single column, and MySQL's rows under \G. */
const QUERY_RESULT = /^ \S.*\r?\n-{4,}\r?\n \S|^\*{20,} 1\. row /;
const DRAWN = 'a table that is drawn for reading, as by Markdown or MySQL';

/** How files start that are text, but no list and no table. */
const DOCUMENTS = [
  [JSON_START, 'JSON', 'export it as CSV'],
  [MARKUP_START, 'a web page, XML or a document', 'export it as CSV or as plain text'],
  [/^\s*```[a-z]*[\r\n]/, 'a Markdown code block', 'delete the lines of backticks'],
  [RULED_TABLE, DRAWN, `export it as CSV, or ${OWN_LINES}`],
  [QUERY_RESULT, DRAWN, `export it as CSV, or ${OWN_LINES}`],
] as const;

export function findDocument(head: Buffer): Problem | undefined {
  const start = head.toString('utf8', 0, 8192).slice(0, 2048);
  const found = DOCUMENTS.find(([pattern]) => pattern.test(start));
  return found && looksLike(found[1], found[2]);
}

export function explain({ cause, cure, format, isGuess }: Problem): string {
  const orPlain = `, or ${format ? '' : 'give '}--format plain if each whole line is a password`;
  return cure ? `${cause}: ${cure}${isGuess ? orPlain : ''}` : cause;
}
