// Builds, extends and describes Bloom filters, from the entries of lists.
import { readFile, writeFile } from 'node:fs/promises';
import type { Entries } from '../lists/entries.js';
import { replaceFile } from '../replace.js';
import { type FilterSize, filterSize } from '../size.js';
import { addToBloom, type BloomDescription, buildBloom, describeBloom } from './file.js';

export type BloomInfo = BloomDescription & FilterSize;

export async function describeBloomFile(file: Uint8Array): Promise<BloomInfo> {
  const description = await describeBloom(file);
  return { ...description, ...filterSize(description.entries, file.length) };
}

export async function buildBloomFile(
  { count, keys }: Entries,
  fpr: number | undefined,
  capacity = count,
): Promise<{ file: Uint8Array; info: BloomInfo }> {
  if (capacity < count) throw new RangeError(`--capacity is less than the ${count} entries`);
  const file = await buildBloom(keys(), { capacity, fpr });
  return { file, info: await describeBloomFile(file) };
}

/** The entries are exact, as the file says whether to fold them. */
export function addToBloomFile(
  path: string,
  { keys }: Entries,
): Promise<BloomInfo & { added: number }> {
  function* passwords(): Iterable<string> {
    for (const key of keys()) yield key.toString();
  }
  async function write(temporary: string) {
    const { bytes, ...description } = await addToBloom(await readFile(path), passwords());
    await writeFile(temporary, bytes);
    return { ...description, ...filterSize(description.entries, bytes.length) };
  }
  return replaceFile(path, write, { inTurn: true });
}
