// Fetches or reads what `load` was given as `filters`, `banned` or `languages`.
import { readLocalFile } from '#platform';
import { requireType } from '../arguments.js';
import { type BreachFilter, isBreachFile } from '../breach/filter.js';
import type { FilterSource } from './types.js';

/** A filter for the checker's own module. `name` is for error messages. */
export interface FilterFile {
  name: string;
  bytes: Uint8Array;
}

type Pending = FilterSource | PromiseLike<FilterSource>;

async function read(source: FilterSource, name: string): Promise<Uint8Array | BreachFilter> {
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

async function open(pending: Pending, place: string): Promise<FilterFile | BreachFilter> {
  const source = await pending;
  const located = typeof source === 'string' || source instanceof URL;
  // A query may hold a token, and a data: URL holds the whole file.
  const name = (located && `${source}`.replace(/^data:.*|\?.*/s, '')) || place;
  const bytes = await read(source, name);
  if ('has' in bytes) return bytes;
  if (isBreachFile(bytes)) return (await import('../breach/bytes.js')).openBreachBytes(name, bytes);
  return { name, bytes };
}

/** A SHA-1 filter answers for itself. Errors name the `option` that the sources were given as. */
export function openSources(
  sources: readonly Pending[],
  option: string,
): Promise<(FilterFile | BreachFilter)[]> {
  requireType(Array.isArray(sources), option, 'an array');
  return Promise.all(sources.map((source, index) => open(source, `${option}[${index}]`)));
}
