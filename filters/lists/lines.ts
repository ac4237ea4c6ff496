// Cuts text into lines, as core/lists/reader.c does a plain list. Lines and cells stay as bytes, a
// character to each, so that whoever takes one judges whether it is UTF-8.
import type { Chunks } from './text.js';

export const LINE_END = /\r\n|\n|\r/;
export const MAX_LINE_SIZE = 65_536;
const [LF, CR] = [10, 13];

export const encode = (text: string): string => Buffer.from(text).toString('latin1');
export const decode = (bytes: string): string => `${Buffer.from(bytes, 'latin1')}`;

/** Takes off spaces and tabs, where `trim` would also take the last byte of an à. */
export const trimmed = (bytes: string): string => bytes.replace(/^[ \t]+|(?<![ \t])[ \t]+$/g, '');

export const isComment = (line: string): boolean => line.startsWith('#!comment:');
/** `trimEnd` only rules most lines out quickly. */
export const isBlankLine = (line: string): boolean => !line.trimEnd() && !trimmed(line);

/** Any of them may have a byte-order mark, as in files that were joined end to end. */
export function linesOf(text: string): string[] {
  const lines = text.split(text.includes('\r') ? LINE_END : '\n');
  if (lines.at(-1) === '') lines.pop();
  return text.includes('\xef') ? lines.map((line) => line.replace(/^\xef\xbb\xbf/, '')) : lines;
}

/** Up to the last line end within the limit. The very last byte is left, as it may be half a CRLF. */
function blockSize(bytes: Buffer): number {
  const reach = bytes.subarray(0, -1).subarray(0, MAX_LINE_SIZE + 1);
  const end = Math.max(reach.lastIndexOf(LF), reach.lastIndexOf(CR));
  return end + (bytes[end] === CR && bytes[end + 1] === LF ? 2 : 1);
}

/** Hands the text over in blocks of whole lines. False if it stopped at one that is too long. */
export async function takeBlocks(text: Chunks, take: (block: Buffer) => void): Promise<boolean> {
  let rest = Buffer.alloc(0);
  for await (const chunk of text) {
    rest = Buffer.concat([rest, chunk]);
    for (let size = blockSize(rest); size > 0; size = blockSize(rest)) {
      take(rest.subarray(0, size));
      rest = rest.subarray(size);
    }
    const pastLimit = rest[MAX_LINE_SIZE] ?? LF;
    if (pastLimit !== LF && pastLimit !== CR) return false;
  }
  take(rest);
  return true;
}
