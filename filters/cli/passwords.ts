// The passwords on standard input, a line each, exactly as they are, as soon as they come.
import { isUtf8 } from 'node:buffer';
import { fstatSync } from 'node:fs';
import { MAX_LENGTH } from '../../js/checker/options.js';
import { FileError } from '../files/errors.js';
import { LINE_END } from '../lists/lines.js';
import { type Chunks, encodingNamed, openText } from '../lists/text.js';

export const STDIN = 'standard input';

/** A line of more bytes is too long under any policy, so the rest of it need not be kept. */
const MAX_LINE_SIZE = 4 * MAX_LENGTH + 3;

/** A line of UTF-16 that had no byte-order mark. */
const WIDE = /^\0?(?:[^\0]\0){2,}[^\0]?$/;

/** `line` has a character for each byte. Undefined if it is not text. */
export function decodePassword(line: string): string | undefined {
  if (!/[^ -~]/.test(line) || line.length > MAX_LINE_SIZE) return line;
  const bytes = Buffer.from(line, 'latin1');
  if (!isUtf8(bytes) || WIDE.test(line.slice(0, 64))) return undefined;
  return bytes.toString().replace(/^\ufeff/, '');
}

/** What a person types, with the terminal's echo off. */
async function* typed(): Chunks {
  const { createInterface } = await import('node:readline');
  const lines = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  lines.on('SIGINT', () => {
    lines.close();
    process.kill(process.pid, 'SIGINT');
  });
  process.stderr.write('Type passwords, one to a line. They are not shown. Ctrl-D ends.\n');
  for await (const line of lines) yield Buffer.from(`${line}\n`);
}

/** Node would read a folder as an empty stream. */
export function rawStandardInput(): Chunks {
  if (fstatSync(0).isDirectory()) throw new FileError(STDIN, 'is a directory');
  return process.stdin;
}

export const standardInput = (): Chunks => (process.stdin.isTTY ? typed() : rawStandardInput());

/** Yields the lines of each chunk. `undefined` stands for one that is not text. */
export async function* readPasswords(encoding?: string): AsyncIterable<(string | undefined)[]> {
  const name = encodingNamed(encoding);
  let unfinished = '';
  let afterReturn = false;
  for await (const chunk of await openText(standardInput(), name)) {
    if (chunk.length === 0) continue;
    const text = Buffer.from(chunk).toString('latin1', afterReturn && chunk[0] === 10 ? 1 : 0);
    afterReturn = text.endsWith('\r');
    const lines = text.split(LINE_END);
    lines[0] = unfinished.length > MAX_LINE_SIZE ? unfinished : unfinished + lines[0];
    unfinished = lines.pop() as string;
    if (lines.length > 0) yield lines.map(decodePassword);
  }
  if (unfinished && decodePassword(unfinished) !== '') yield [decodePassword(unfinished)];
}
