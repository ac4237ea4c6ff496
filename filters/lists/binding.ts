// Binds wasm/builder.c, and lends it the folding that the checker uses.
import { isUtf8 } from 'node:buffer';
import { type Module, requireMemory } from '../../js/wasm/binding.js';
import instantiate from '../../wasm/builder.wasm';
import { MAX_LINE_SIZE } from './lines.js';

type LineKind = 'entry' | 'blank' | 'comment' | 'notUtf8' | 'tooShort' | 'padded';

interface Exports extends Module, Record<`${LineKind}${'Count' | 'First'}`, () => number> {
  allocate(size: number): number;
  startList(hasCounts: boolean, hasRanks: boolean, minLength: number, keepCase: boolean): void;
  addLines(text: number, size: number): number;
  add(password: number, size: number, number: number, line: number): number;
  finishList(): number;
  line(): number;
  rank(minCount: number): number;
  keyCount(): number;
  keyBytes(index: number): number;
  keySize(index: number): number;
  keyWeight(index: number): number;
  build(count: number, width: number, maxSize: number): number;
  builtSize(): number;
  openHeader(file: number, size: number): number;
  open(file: number, size: number): number;
  version(file: number): number;
  fileSize(file: number): number;
  nextPart(pack: number, part: number): number;
  kind(): number;
  entries(): number;
  hiddenUnits(): number;
  spellings(): number;
  holdsWords(): number;
  minWidth(): number;
  maxWidth(): number;
  tierCount(): number;
  tierRank(tier: number): number;
  humanRate(): number;
  randomRate(length: number): number;
}

export interface Binding {
  wasm: Exports;
  allocate(size: number): number;
  /** Part of the memory. Any call that allocates may leave it empty. */
  view(address: number, size: number): Buffer;
  /** The address of `ROOM_SIZE` bytes for a call's input. */
  room: number;
}

/** The longest line, with its end. */
export const ROOM_SIZE = MAX_LINE_SIZE + 2;

/** `toKey` is asked only about passwords that are not all ASCII. */
export async function bind(toKey = (password: string): string => password): Promise<Binding> {
  const view = (address: number, size: number): Buffer =>
    Buffer.from(wasm.memory.buffer, address >>> 0, size >>> 0);

  function fold(key: number, room: number, address: number, size: number): number {
    const password = view(address, size);
    return isUtf8(password) ? view(key, room).write(toKey(password.toString())) : 0;
  }

  const allocate = (size: number): number => requireMemory(wasm.allocate(size));
  const wasm: Exports = await instantiate<Exports>({ host: { fold } });
  return { wasm, allocate, view, room: allocate(ROOM_SIZE) };
}
