// Binds wasm/builder.c, and lends it the folding that the checker uses.
import { isUtf8 } from 'node:buffer';
import { type Module, requireMemory } from '../../js/wasm/binding.js';
import instantiate from '../../wasm/builder.wasm';

interface Exports extends Module {
  allocate(size: number): number;
  startList(format: number, counted: boolean, minLength: number, keepCase: boolean): number;
  feed(chunk: number, size: number): number;
  addRow(cells: number, size: number, countAt: number, line: number): number;
  finishList(): number;
  survey(text: number, size: number): number;
  surveyColumn(cells: number, size: number): number;
  fieldMark(isRank: boolean): number;
  fieldIsFirst(isRank: boolean): number;
  fieldWidth(isRank: boolean): number;
  warning(): number;
  countsRise(): number;
  line(): number;
  lineCount(fate: number): number;
  firstLine(fate: number): number;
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
  /** The address of `SCRATCH_SIZE` bytes for a call's input. */
  scratch: number;
  /** Writes text with a character for each byte there, and returns its size. */
  put(text: string): number;
}

export const SCRATCH_SIZE = 1 << 20;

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
  const scratch = allocate(SCRATCH_SIZE);
  let room = view(scratch, SCRATCH_SIZE);
  function put(text: string): number {
    if (room.length === 0) room = view(scratch, SCRATCH_SIZE);
    return room.write(text, 'latin1');
  }
  return { wasm, allocate, view, scratch, put };
}
