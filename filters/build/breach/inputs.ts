// Finds the texts that a build was given: the lists, with each folder's files in its place.
import { closeSync, openSync, readSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { FileError, naming } from '../../files/errors.js';
import { type OpenList, totalSize } from '../../lists/sources.js';
import type { Chunks } from '../../lists/text.js';

export interface Text {
  name: string;
  /** The name of the file or folder that the user gave, if this is its first text. */
  list: string | undefined;
  /** The first 20 bits of its hashes, if its name is PREFIX.txt. */
  prefix: number | undefined;
  bytes: Chunks;
}

export interface Inputs {
  texts: Iterable<Text>;
  /** In bytes as stored, and estimated for a large folder. Unknown if there is a stream. */
  size: number | undefined;
  warnings: string[];
}

const PREFIX_FILE = /^[0-9a-f]{5}\.txt(\.gz)?$/i;
const SAMPLED_FILES = 256;

const prefixOf = (name: string): number | undefined =>
  PREFIX_FILE.test(name) ? Number.parseInt(name, 16) : undefined;

/** Synchronous reads, as a stream costs several times as much for each of a million small files. */
async function* readSmallFile(path: string, buffer: Uint8Array): Chunks {
  const descriptor = openSync(path, 'r');
  try {
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer)) {
      yield buffer.slice(0, size);
      await setImmediate();
    }
  } finally {
    closeSync(descriptor);
  }
}

async function findInFolder(folder: string): Promise<Inputs> {
  const all = await readdir(folder);
  const names = all.filter((name) => PREFIX_FILE.test(name));
  if (names.length === 0) throw new FileError(folder, 'has no file named PREFIX.txt');
  names.sort((a, b) => Number.parseInt(a, 16) - Number.parseInt(b, 16));
  const others = all.length - names.length;

  const sample = names.filter((_, i) => i % Math.ceil(names.length / SAMPLED_FILES) === 0);
  const files = await Promise.all(sample.map((name) => stat(join(folder, name))));
  const meanSize = files.reduce((sum, file) => sum + file.size, 0) / files.length;

  function* texts(): Iterable<Text> {
    const buffer = new Uint8Array(2 ** 18);
    for (const file of names) {
      const name = join(folder, file);
      const list = file === names[0] ? folder : undefined;
      yield { name, list, prefix: prefixOf(file), bytes: readSmallFile(name, buffer) };
    }
  }
  return {
    texts: texts(),
    size: Math.round(meanSize * names.length),
    warnings: others ? [`${folder}: left out files not named PREFIX.txt: ${others}`] : [],
  };
}

async function find({ name, size, isFolder, bytes }: OpenList): Promise<Inputs> {
  if (isFolder) return naming(name, () => findInFolder(name));
  return {
    texts: [{ name, list: name, prefix: prefixOf(basename(name)), bytes }],
    size,
    warnings: [],
  };
}

export async function findInputs(lists: readonly OpenList[]): Promise<Inputs> {
  const found = await Promise.all(lists.map(find));
  function* texts(): Iterable<Text> {
    for (const inputs of found) yield* inputs.texts;
  }
  return {
    texts: texts(),
    size: totalSize(found),
    warnings: found.flatMap((inputs) => inputs.warnings),
  };
}
