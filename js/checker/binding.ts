// Moves text into wasm/checker.c, and verdicts and explanations out of it.

import { compose, fold, typedOffsets } from '../fold.js';
import {
  bytesAt,
  type Module,
  readString,
  refuse,
  requireMemory,
  writeAscii,
  writeUtf8,
} from '../wasm/binding.js';
import type { Rules } from './options.js';
import type { FilterFile } from './sources.js';
import type {
  Explanation,
  Limits,
  Piece,
  PieceKind,
  Reason,
  Score,
  Suggestion,
  Verdict,
  Warning,
} from './types.js';

export interface Exports extends Module {
  start(fileCount: number, maxLength: number): void;
  reserve(size: number, foldedSize: number): number;
  keepFilter(size: number, isBanned: boolean | undefined): number;
  listsPasswords(): number;
  keepTerm(size: number): void;
  indexTerms(): void;
  keepContext(size: number): void;
  has(exactSize: number, foldedSize: number): number;
  check(
    contextSize: number,
    previousSize: number,
    composedSize: number,
    exactSize: number,
    foldedSize: number,
    flags: number,
    minLength: number,
    minScore: number,
    minGuessesLog: number,
  ): number;
  pieceKind(kind: number): number;
  adviceKey(advice: number): number;
}

export interface Binding {
  /** Whether any of the files holds passwords. */
  hasList: boolean;
  has(password: string): boolean;
  /** The hints are folded. With `EXPLAINED`, the verdict is an `Explanation`. */
  judge(
    password: string,
    context: string,
    previous: string,
    flags: number,
    limits: Limits,
  ): Verdict;
}

/** Flags of `Binding.judge`: see `pws_question`. */
export const BREACHED = 1;
export const CLEARED = 2;
export const BANNED = 4;
export const EXPLAINED = 8;

const COSTS_PER_BIT = 8;
const LOG10_PER_COST = Math.log10(2) / COSTS_PER_BIT;
/** So that a password passes at a `minGuesses` that is taken from its own verdict. */
const ROUNDING = 1e-6;

export function bind(
  wasm: Exports,
  rules: Rules,
  files: readonly (FilterFile & { isBanned?: boolean })[],
): Binding {
  const { has, check } = wasm;
  // Growing the memory detaches its views, so `reserve` makes them anew before each use.
  let scratch: Uint8Array;
  let words: Uint32Array;
  let room = 0;
  let foldedRoom = 0;

  function reserve(size: number, foldedSize = 0): Uint8Array {
    scratch = bytesAt(wasm, requireMemory(wasm.reserve(size, foldedSize)));
    words = new Uint32Array(scratch.buffer);
    room = size;
    foldedRoom = foldedSize;
    return scratch;
  }

  // The sizes of what `write` last wrote.
  let contextSize = 0;
  let previousSize = 0;
  let composedSize = 0;
  let exactSize = 0;
  let foldedSize = 0;

  /** The module folds ASCII itself. Nothing is written until there is room for all. */
  function write(password: string, context: string, previous: string, composes?: boolean): void {
    const folded = /[^\0-\x7f]/.test(password) ? fold(password) : '';
    const composed = composes && folded ? compose(password) : '';
    const size =
      3 * (context.length + previous.length + composed.length + password.length + folded.length);
    const judged = 3 * folded.length || password.length;
    if (size > room || judged > foldedRoom) reserve(size, judged);
    contextSize = writeUtf8(scratch, 0, context);
    previousSize = writeUtf8(scratch, contextSize, previous);
    composedSize = writeUtf8(scratch, contextSize + previousSize, composed);
    const at = contextSize + previousSize + composedSize;
    exactSize = writeUtf8(scratch, at, password);
    foldedSize = writeUtf8(scratch, at + exactSize, folded);
  }

  const word = (at: number): number => words[at] as number;
  const names: Record<number, string> = {};
  const name = (address: number): string => (names[address] ??= readString(wasm, address));
  const keys: string[] = [];
  const key = (advice: number): string => (keys[advice] ??= name(wasm.adviceKey(advice)));

  /** A character that folds to several may be in more than one piece, and is given to the last. */
  function readPieces(password: string, first: number, count: number): Piece[] {
    const offsets = foldedSize ? typedOffsets(password) : [];
    const pieces: Piece[] = [];
    let start = 0;
    let bits = 0;
    for (let at = first; at < first + 4 * count; at += 4) {
      const end = offsets[word(at + 1)] ?? word(at + 1);
      bits += word(at + 3) / COSTS_PER_BIT;
      if (end === start) continue;
      pieces.push({
        start,
        end,
        kind: name(wasm.pieceKind(word(at + 2))) as PieceKind,
        bits,
      });
      start = end;
      bits = 0;
    }
    words.fill(0, first, first + 4 * count);
    return pieces;
  }

  /** From a `pws_explanation`. */
  function explain(verdict: Verdict, password: string, limits: Limits, at: number): Explanation {
    const { guessesLog10 } = verdict;
    const guesses = Math.min(10 ** guessesLog10, 1e300); // so that the seconds are finite
    const suggestions: Suggestion[] = [];
    for (let i = 0; i < word(at + 3); i++) suggestions.push(key(word(at + 4 + i)) as Suggestion);
    // Not a spread, which would take V8 longer than the check did.
    return Object.assign(verdict, {
      pieces: readPieces(password, word(at) / 4, word(at + 1)),
      warning: (key(word(at + 2)) as Warning) || null,
      suggestions,
      limits: { ...limits },
      attack: {
        guessesLog10,
        seconds: {
          throttled: guesses * 36,
          online: guesses / 10,
          slowHash: guesses / 1e4,
          fastHash: guesses / 1e10,
        },
      },
    });
  }

  wasm.start(files.length, rules.limits.maxLength);
  let hasList = false;
  for (const { name, bytes, isBanned } of files) {
    reserve(bytes.length).set(bytes);
    refuse(wasm, wasm.keepFilter(bytes.length, isBanned), `${name}: `);
    hasList ||= wasm.listsPasswords() !== 0;
  }
  for (const term of rules.terms) {
    wasm.keepTerm(writeUtf8(reserve(3 * term.length, 3 * term.length), 0, term));
  }
  wasm.indexTerms();
  wasm.keepContext(writeUtf8(reserve(3 * rules.context.length), 0, rules.context));
  reserve(0);

  return {
    hasList,
    has(password) {
      if (3 * password.length <= room && writeAscii(scratch, 0, password))
        return has(password.length, 0) !== 0;
      scratch.fill(0, 0, Math.min(password.length, room)); // in case there is no room for the rest
      write(password, '', '');
      return has(exactSize, foldedSize) !== 0;
    },
    judge(password, context, previous, flags, limits) {
      write(password, context, previous, true);
      const minGuessesLog = Math.ceil(Math.log2(limits.minGuesses ?? 1) * COSTS_PER_BIT - ROUNDING);
      const at =
        check(
          contextSize,
          previousSize,
          composedSize,
          exactSize,
          foldedSize,
          flags,
          limits.minLength,
          limits.minScore ?? 0,
          minGuessesLog,
        ) / 4;
      const verdict = {
        ok: !word(at),
        reason: (key(word(at)) as Reason) || null,
        score: word(at + 1) as Score,
        guessesLog10: word(at + 2) * LOG10_PER_COST,
        rank: word(at + 3) || null,
      };
      if (flags & EXPLAINED) return explain(verdict, password, limits, at + 4);
      if (verdict.reason !== 'too-short') return verdict;
      // For `describe` to quote. It is not enumerable, as a verdict has the same fields every time.
      return Object.defineProperty(verdict, 'limits', { value: { ...limits } });
    },
  };
}
