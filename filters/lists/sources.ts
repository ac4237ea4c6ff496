// Opens what was given as lists, and counts the bytes that come out of them.
import { open, stat } from 'node:fs/promises';
import { Stream } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { isUint8Array } from 'node:util/types';
import { requireType } from '../../js/arguments.js';
import { naming } from '../files/errors.js';
import type { Chunks } from './text.js';
import type { ListData, ListSource, OnProgress } from './types.js';

export interface OpenList {
  name: string;
  /** Unknown for a stream. */
  size: number | undefined;
  isFolder: boolean;
  /** No file is opened until this is read. */
  bytes: Chunks;
}

const CHUNK_SIZE = 1 << 20;

async function* readFile(path: string): Chunks {
  yield* (await open(path)).createReadStream({ highWaterMark: CHUNK_SIZE });
}

async function* readData(data: ListData): Chunks {
  if (isUint8Array(data)) {
    for (let at = 0; at < data.length; at += CHUNK_SIZE) yield data.subarray(at, at + CHUNK_SIZE);
    return;
  }
  for await (const chunk of data) {
    requireType(isUint8Array(chunk), 'each chunk', 'bytes');
    yield chunk;
  }
}

export const isPath = (source: ListSource): source is string | URL =>
  typeof source === 'string' || source instanceof URL;

const isData = (value: unknown): value is ListData =>
  isUint8Array(value) || Symbol.asyncIterator in Object(value);

export const dataOf = (source: ListSource): unknown =>
  isData(source) ? source : (source as { data?: unknown } | null)?.data;

export const asPath = (location: string | URL): string =>
  location instanceof URL ? fileURLToPath(location) : location;

async function openList(source: ListSource, index: number): Promise<OpenList> {
  if (isPath(source)) {
    const name = asPath(source);
    const file = await naming(name, () => stat(name));
    const size = file.isFile() ? file.size : undefined;
    return { name, size, isFolder: file.isDirectory(), bytes: readFile(name) };
  }
  const { name, data } = isData(source) ? { name: `lists[${index}]`, data: source } : { ...source };
  requireType(isData(data), `lists[${index}]`, 'a path, a URL, a Uint8Array or a stream');
  const size = isUint8Array(data) ? data.length : undefined;
  return { name, size, isFolder: false, bytes: readData(data) };
}

/** Fails on a missing file before any is read. */
export function openLists(sources: readonly ListSource[]): Promise<OpenList[]> {
  return Promise.all(sources.map(openList));
}

/** Unknown if any one is. */
export function totalSize(parts: readonly { size: number | undefined }[]): number | undefined {
  const total = parts.reduce((sum, { size }) => sum + (size ?? Number.NaN), 0);
  return Number.isNaN(total) ? undefined : total;
}

/** Returns a function that passes streams through, and reports the bytes of them all. */
export function countProgress(
  total: number | undefined,
  onProgress: OnProgress | undefined,
): (bytes: Chunks) => Chunks {
  let done = 0;
  return async function* (bytes) {
    for await (const chunk of bytes) {
      yield chunk;
      done += chunk.length;
      onProgress?.(done, total ? Math.max(done, total) : undefined, 'reading');
    }
  };
}

/** Call it before any `await`: a stream that fails with no listener ends the process. */
export function asSources(lists: ListSource | readonly ListSource[]): ListSource[] {
  const sources = [lists].flat();
  requireType(sources.length > 0, 'lists', 'one list or more');
  for (const data of sources.map(dataOf)) {
    if (data instanceof Stream) data.on('error', () => {}); // reading it throws the error again
  }
  return sources;
}
