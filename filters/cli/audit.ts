// What `check --column` is asked: the rows of a table, such as a password manager's export.
import { unescape as percentDecode } from 'node:querystring';
import { fold } from '../../js/fold.js';
import { openTable } from '../lists/csv.js';
import { type Choice, locate } from '../lists/csv-head.js';
import { type Cells, isEmpty } from '../lists/csv-syntax.js';
import { decode } from '../lists/lines.js';
import { encodingNamed, openText } from '../lists/text.js';
import type { ListOptions } from '../lists/types.js';
import { decodePassword, STDIN, standardInput } from './passwords.js';
import type { Questions } from './questions.js';

export interface AuditOptions extends ListOptions {
  column: Choice;
  contextColumns: readonly Choice[];
  labelColumns: readonly Choice[];
}

/** Columns in which people keep secrets. Zoho Vault's `Password Name` is not one. */
const SECRET_TITLE = /(?:pass|pwd|secret|otp|\bpin\b|note|comment|extra|field)(?!.*(?:name|url)$)/;

/** A URL with a password in it, or several lines, which may be rows that a stray quote joined. */
const REVEALING = /:\/\/[^/:]*:[^/]*@|[\r\n]/;

const MAX_URL_DEPTH = 5;

/** A URL may have the password percent-encoded, with + for a space, and may be in another URL. */
function holds(label: string, password: string): boolean {
  const plain = (text: string): string => fold(text).replaceAll('+', ' ');
  const secret = plain(password.trim());
  let text = label;
  for (let depth = 0; secret && depth < MAX_URL_DEPTH; depth++, text = percentDecode(text)) {
    // An older site encodes a character as one byte.
    if ([text, unescape(text)].some((form) => plain(form).includes(secret))) return true;
  }
  return false;
}

/**
 * A cell to show, or null if it may give a password away. In a row with too many cells or too few,
 * the password may have moved by as many columns.
 */
function labelIn(cells: Cells, column: number, password: number, width: number): string | null {
  const moved = password + cells.length - width;
  if (column >= Math.min(password, moved) && column <= Math.max(password, moved)) return null;
  const label = decode(cells[column] ?? '');
  return holds(label, decode(cells[password] ?? '')) || REVEALING.test(label) ? null : label;
}

export async function* askRows(options: AuditOptions, warnings: string[]): Questions {
  const { column, contextColumns, labelColumns } = options;
  const text = await openText(standardInput(), encodingNamed(options.encoding));
  const otherColumns = [...contextColumns, ...labelColumns];
  const table = await openTable(STDIN, text, { ...options, otherColumns }, warnings);
  const { head } = table;
  if (head.rows.length === 0) warnings.push(`${STDIN} has no rows to judge`);

  const password = locate(head, column, '--column');
  const context = contextColumns.map((choice) => locate(head, choice, '--context-column'));
  const labels = labelColumns.map((choice) => locate(head, choice, '--label-column'));
  const isSecret = (i: number): boolean =>
    i === password || SECRET_TITLE.test(head.titles[i] ?? '');
  if (head.titles.length + head.rows.length > 0 && labels.some(isSecret)) {
    throw new Error('--label-column names a column that may hold passwords: give a name or a URL');
  }

  let hasPasswords = false;
  for await (const some of table.rows(password)) {
    const rows = some.filter(({ cells }) => !isEmpty(cells));
    hasPasswords ||= rows.some(({ cells }) => cells[password]);
    yield rows.map(({ cells, line, number }) => ({
      password: decodePassword(cells[password] ?? ''),
      line,
      row: number,
      context: context.map((i) => decode(cells[i] ?? '')),
      labels: labels.map((i) => labelIn(cells, i, password, head.width)),
    }));
  }
  if (head.rows.length > 0 && !hasPasswords) {
    warnings.push(`${STDIN}: column ${password + 1} is empty in every row: see --column`);
  }
}
