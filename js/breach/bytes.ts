// A SHA-1 filter in memory.
import type { BreachList } from '../sources.js';
import { type Piece, startReader, walkSync } from './reader.js';

/** Checks the whole file, and keeps it. */
export async function openBreachBytes(name: string, file: Uint8Array): Promise<BreachList> {
  const bytes = new Uint8Array(file); // a copy, as the caller may reuse the buffer
  const read = ({ offset, size }: Piece) => bytes.subarray(offset, offset + size);
  const reader = await startReader(name);
  walkSync(reader.open(bytes.length), read);
  walkSync(reader.verify(), read);
  return { has: (password) => walkSync(reader.find(password), read) };
}
