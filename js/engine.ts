// Moves text into wasm/checker.c and verdicts out of it.
import instantiate from '../wasm/checker.wasm';
import { fold } from './fold.js';
import { readString, writeAscii, writeUtf8 } from './memory.js';
import type { Policy } from './options.js';
import type { FilterFile } from './sources.js';
import type { Score, Verdict } from './types.js';

interface Exports {
  memory: WebAssembly.Memory;
  start(filterCount: number, minLength: number, maxLength: number, minScore: number): void;
  reserve(fileSize: number, textSize: number): number;
  keepFilter(size: number): number;
  keepContext(size: number): void;
  has(exactSize: number, foldedSize: number): number;
  check(contextSize: number, exactSize: number, foldedSize: number, flags: number): number;
}

export interface Engine {
  has(password: string): boolean;
  check(password: string, foldedContext: string, flags: number): Verdict;
}

/** Flags of `Engine.check`: see `pws_evidence`. */
export const BREACHED = 1;
export const CLEARED = 2;

/** In the order of `pws_reason`. */
const REASONS = [
  null,
  'too-short',
  'too-long',
  'common',
  'context',
  'guessable',
  'breached',
] as const;

const LOG10_PER_COST = Math.log10(2) / 8;

export async function startEngine(policy: Policy, files: readonly FilterFile[]): Promise<Engine> {
  const wasm = await instantiate<Exports>();
  const { has, check } = wasm;
  // Growing the memory detaches its views, so `reserve` alone grows it and makes them anew.
  let scratch: Uint8Array;
  let words: Uint32Array;
  let room = 0;

  function reserve(fileSize: number, textSize: number): Uint8Array {
    const address = wasm.reserve(fileSize, textSize) >>> 0;
    if (!address) throw new RangeError('out of memory');
    room = textSize;
    words = new Uint32Array(wasm.memory.buffer);
    scratch = new Uint8Array(wasm.memory.buffer, address);
    return scratch;
  }

  // The sizes of what `write` last wrote.
  let contextSize = 0;
  let exactSize = 0;
  let foldedSize = 0;

  function write(context: string, password: string): void {
    const size = 3 * (context.length + password.length);
    if (size > room) reserve(0, size);
    contextSize = context ? writeUtf8(scratch, 0, context) : 0;
    exactSize = password.length;
    foldedSize = 0;
    if (writeAscii(scratch, contextSize, password)) return;

    scratch.fill(0, contextSize, contextSize + exactSize); // in case there is no room for the rest
    const folded = fold(password);
    if (size + 3 * folded.length > room) reserve(0, size + 3 * folded.length);
    exactSize = writeUtf8(scratch, contextSize, password);
    foldedSize = writeUtf8(scratch, contextSize + exactSize, folded);
  }

  wasm.start(files.length, policy.minLength, policy.maxLength, policy.minScore);
  for (const { name, bytes } of files) {
    reserve(bytes.length, 0).set(bytes);
    const problem = wasm.keepFilter(bytes.length);
    if (problem) throw new Error(`${name}: ${readString(wasm.memory, problem)}`);
  }
  wasm.keepContext(writeUtf8(reserve(3 * policy.context.length, 0), 0, policy.context));
  reserve(0, 0);

  return {
    has(password) {
      if (3 * password.length <= room && writeAscii(scratch, 0, password))
        return has(password.length, 0) !== 0;
      write('', password);
      return has(exactSize, foldedSize) !== 0;
    },
    check(password, context, flags) {
      write(context, password);
      const at = check(contextSize, exactSize, foldedSize, flags) / 4;
      const reason = REASONS[words[at] as number] ?? null;
      return {
        ok: !reason,
        reason,
        score: words[at + 1] as Score,
        guessesLog10: (words[at + 2] as number) * LOG10_PER_COST,
        rank: words[at + 3] || null,
      };
    },
  };
}
