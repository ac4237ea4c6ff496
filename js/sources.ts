// Fetches or reads what `load` was given as `filters`.
import { readLocalFile } from '#platform';
import { isBreachFile } from './breach/kind.js';
import { requireType } from './options.js';
import type { FilterSource } from './types.js';

/** A filter for the checker's own module. `name` is for error messages. */
export interface FilterFile {
  name: string;
  bytes: Uint8Array;
}

/** A SHA-1 filter, which answers for itself. */
export interface BreachList {
  has(password: string): boolean;
}

async function read(source: FilterSource, name: string): Promise<Uint8Array | BreachList> {
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  }
  if (typeof source === 'string' || source instanceof URL) {
    const fail = (cause: unknown): never => {
      throw Object.assign(new Error(`${name}: could not be fetched`), { cause });
    };
    return (await readLocalFile(source)) ?? read(await fetch(source).catch(fail), name);
  }
  // By shape, as `instanceof` fails on objects from another realm, such as a test runner's.
  requireType(
    typeof source === 'object' && source !== null && ('ok' in source || 'byteLength' in source),
    name,
    'bytes, a URL or a Response',
  );
  if (!('ok' in source)) return new Uint8Array(source);
  if (!source.ok) throw new Error(`${name}: HTTP status ${source.status}`);
  return new Uint8Array(await source.arrayBuffer());
}

export async function openSource(
  pending: FilterSource | PromiseLike<FilterSource>,
  index: number,
): Promise<FilterFile | BreachList> {
  const source = await pending;
  const located = typeof source === 'string' || source instanceof URL;
  // A query may hold a token, and a data: URL holds the whole file.
  const name = (located && `${source}`.replace(/^data:.*|\?.*/s, '')) || `filters[${index}]`;
  const bytes = await read(source, name);
  if ('has' in bytes) return bytes;
  if (isBreachFile(bytes)) return (await import('./breach/bytes.js')).openBreachBytes(name, bytes);
  return { name, bytes };
}
