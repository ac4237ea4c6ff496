// Reads the terms of `--term` and `--terms`. Several that were taken for one would ban none of them.
import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { FileError, naming } from '../files/errors.js';
import { openText } from '../lists/text.js';

/** What parts one term from another. */
const COMMA = /[,;\t，、；،]/;
/** What parts a term from a remark on it, or from the next cell of a table. */
const ASIDE = /[|=([]|#\p{L}|:\s|\s[-–—/]+\s|\s\s/u;
const BULLET = /^(?:[-*•]|\d+[.)])\s+/;
const COMMENT = /(?:^|\s)(?:#+(?:\s|$)|#!comment:|\/\/).*/;
const JSON_START = /^\s*(?:\[\s*["'\]{[]|\{)/;

/** Punctuation at either end does no harm. */
const bare = (term: string): string => term.replace(/^[\s\p{P}|]+|[\s\p{P}|]+$/gu, '');

const isSeveral = (line: string): boolean => COMMA.test(bare(line)) || ASIDE.test(bare(line));

export function term(value: string, flag: string): string {
  if (!COMMA.test(bare(value))) return value;
  throw new Error(`${flag} takes one term: repeat it for each, or leave out the punctuation`);
}

function fromJson(text: string): string[] {
  try {
    const terms: unknown[] = JSON.parse(text);
    if (terms.every((item) => typeof item === 'string')) return terms;
  } catch {
    // The parser's message would quote the file.
  }
  throw new Error(
    'looks like JSON, but is not a valid array of strings. A policy goes with --policy',
  );
}

function fromLines(path: string, text: string): string[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line) => line.trim().replace(COMMENT, '').replace(BULLET, ''));
  const several = lines.findIndex(isSeveral);
  if (several >= 0) {
    const problem =
      'has several terms or cells: put each term on a line of its own, with no punctuation inside it';
    throw new FileError(path, problem, several + 1);
  }
  return lines.filter(Boolean).filter((line, at) => at > 0 || !/^"?terms?"?:?$/i.test(line));
}

/** A JSON array, or a term on each line, below the title `terms` if there is one. */
export function readTerms(path: string): Promise<string[]> {
  return naming(path, async () => {
    const bytes = await buffer(await openText(createReadStream(path)));
    if (!isUtf8(bytes) || bytes.includes(0)) throw new Error('is not UTF-8: save it so');
    const text = new TextDecoder().decode(bytes);
    const terms = JSON_START.test(text) ? fromJson(text) : fromLines(path, text);
    if (terms.length === 0) throw new Error('has no terms');
    return terms;
  });
}
