// Everything that the commands write, and the forms that figures take in it.
import { fstatSync, writeFileSync } from 'node:fs';
import { causeOf, FileError } from '../files/errors.js';

const STDOUT = 1;

/** A stream reports a failed write twice: to the callback, and as an event that must be heard. */
function write(stream: NodeJS.WriteStream, text: string): Promise<void> {
  if (stream.listenerCount('error') === 0) stream.on('error', () => {});
  return new Promise((resolve, reject) => {
    stream.write(text, (error) => (error ? reject(error) : resolve()));
  });
}

/** Nobody reads standard output any more. The job is left undone, but nobody needs telling. */
export class ReaderGone extends Error {}

/** Resolves when all of the text is written. */
export async function print(text: string): Promise<void> {
  try {
    // Node's stream takes a short write to a file, as on a full disk, for a whole one.
    if (fstatSync(STDOUT).isFile()) writeFileSync(STDOUT, text);
    else await write(process.stdout, text);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') throw new ReaderGone();
    throw new FileError('standard output', causeOf(error));
  }
}

/** To standard error. If that fails, there is nowhere left to say so. */
export const tell = (text: string): Promise<void> => write(process.stderr, text).catch(() => {});

/** Escapes what a terminal would obey or reorder, as a file's name may hold anything. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Text that a spreadsheet would take for a formula, or for a quoted cell, gets its mark for text. */
export const asCell = (text: string): string =>
  printable(text).replace(/^(?=\s*[-+=@"\uff0b\uff0d\uff1d\uff20])/, "'");

export const complain = (message: string): Promise<void> =>
  tell(`pwsieve: ${printable(message)}\n`);

export async function warn(warnings: readonly string[]): Promise<void> {
  for (const warning of warnings) await complain(`warning: ${warning}`);
}

export const asJson = (value: unknown): string => `${printable(JSON.stringify(value))}\n`;

/** By hand, as `toLocaleString` takes longer to start than a small filter takes to build. */
export const grouped = (count: number): string => `${count}`.replace(/\B(?=(\d{3})+$)/g, ',');

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export const rate = (value: number): string => (value ? value.toExponential(1) : '0');

export type Row = readonly string[];

/** Lines up the cells in columns. Those after the first are set to the right if `figures`. */
export function aligned(rows: readonly Row[], { figures = false } = {}): string {
  const width = (column: number): number => Math.max(...rows.map((r) => r[column]?.length ?? 0));
  const pad = (cell: string, column: number): string =>
    figures && column > 0 ? cell.padStart(width(column)) : cell.padEnd(width(column));
  return rows.map((row) => `${row.map(pad).join('  ').trimEnd()}\n`).join('');
}
