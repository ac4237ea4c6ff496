// Hands the passwords of a list to core/lists, less any totals, and accounts for every line.
import { readString } from '../../js/wasm/binding.js';
import { FileError } from '../files/errors.js';
import { type Binding, ROOM_SIZE } from './binding.js';
import { MAX_LINE_SIZE } from './lines.js';
import { Series } from './numbers.js';
import { explain, PROBLEMS } from './problems.js';
import type { ListOptions, ListSummary } from './types.js';

/** What the lists of one build share. */
export interface Job {
  binding: Binding;
  options: ListOptions & { keepCase: boolean };
  summary: ListSummary;
  /** Whether the options or the lists so far call for counts, or rule them out. */
  wantsCounts: boolean | undefined;
}

export function startTally(job: Job, name: string, numbers: 'counts' | 'ranks' | undefined) {
  const { binding, options, summary } = job;
  const { wasm, room } = binding;
  const hasCounts = numbers === 'counts';
  job.wantsCounts ??= hasCounts;
  if (hasCounts !== job.wantsCounts) {
    const unlike = 'lists with counts and lists without cannot be merged: see --count-column';
    const needed = '--min-count needs counts: see --format counts and --count-column';
    throw new Error(summary.lists.length > 0 ? unlike : needed);
  }
  wasm.startList(hasCounts, numbers === 'ranks', options.minLength ?? 0, options.keepCase);
  const keysBefore = wasm.keyCount();
  const counts = new Series();
  const totals: number[] = [];
  /** A row that is a total unless another follows. */
  let held: Parameters<typeof put> | undefined;
  let bytes = binding.view(room, ROOM_SIZE);

  function check(problem: number): void {
    if (problem) throw new FileError(name, readString(wasm, problem), wasm.line());
    if (bytes.length === 0) bytes = binding.view(room, ROOM_SIZE);
  }

  /** Takes a block of a plain list, and gives the number of its last line. */
  function addLines(block: Buffer): number {
    bytes.set(block);
    check(wasm.addLines(room, block.length));
    return wasm.line();
  }

  function put(password: string, line: number, number?: number): void {
    if (password.length > MAX_LINE_SIZE) throw new FileError(name, explain(PROBLEMS.tooLong), line);
    if (number !== undefined) counts.add(number);
    for (let i = 0; i < password.length; i++) bytes[i] = password.charCodeAt(i);
    check(wasm.add(room, password.length, number ?? 0, line));
  }

  /** `number` is its rank or its count. A table that ranks by position may have counts too. */
  function add(password: string, line: number, number?: number): void {
    if (!password) {
      counts.sum += number ?? 0; // a total includes those who had no password
      skip('blank');
      return;
    }
    if (held) put(...held);
    const total = number && numbers !== 'ranks' && counts.totalKind(password, number);
    held = total === 'if last' ? [password, line, number] : undefined;
    if (total === 'sure') totals.push(line);
    else if (!held) put(password, line, number);
  }

  function skip(cause: keyof ListSummary['skipped'], lines = 1): void {
    summary.lines += lines;
    summary.skipped[cause] += lines;
  }

  function warn(count: number, first: number | undefined, what: string): void {
    const lines = `${count} line${count === 1 ? '' : 's'}`;
    if (count > 0) summary.warnings.push(`${name}: ${lines}, first at line ${first}, ${what}`);
  }

  function finish(): void {
    if (held) totals.push(held[1]);
    check(wasm.finishList());
    if (wasm.notUtf8Count() > wasm.entryCount() + wasm.tooShortCount()) {
      const problem = 'most lines are not UTF-8: give the encoding with --encoding';
      throw new FileError(name, problem, wasm.notUtf8First());
    }
    const cure = 'if the whole file is not, give --encoding (for ANSI, windows-1252)';
    warn(wasm.notUtf8Count(), wasm.notUtf8First(), `left out as not UTF-8; ${cure}`);
    warn(totals.length, totals[0], 'left out as the total of the counts above');
    const padded = 'with a space or tab at one end, which is kept as part of the password';
    warn(wasm.paddedCount(), wasm.paddedFirst(), padded);

    summary.lines += wasm.entryCount();
    summary.duplicates += wasm.entryCount() - (wasm.keyCount() - keysBefore);
    skip('header', totals.length);
    for (const cause of ['blank', 'comment', 'notUtf8', 'tooShort'] as const) {
      skip(cause, wasm[`${cause}Count`]());
    }
  }

  return { counts, addLines, add, skip, finish };
}
