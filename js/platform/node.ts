// `#platform` on Node, Deno and Bun.
import type { BreachFilter } from '../breach/filter.js';

export function decodeBase64(base64: string): Uint8Array<ArrayBuffer> {
  return Buffer.from(base64, 'base64');
}

const isFetched = (location: string): boolean => /^(https?|data|blob):/i.test(location);
const isFileUrl = (location: string): boolean => /^file:/i.test(location);

/** Where `name` is, if `file` refers to it. */
export async function beside(file: string | URL, name: string): Promise<string> {
  if (isFetched(`${file}`)) return new URL(name, file).href;
  if (isFetched(name) || isFileUrl(name)) return name;
  const { dirname, resolve } = await import('node:path');
  const { fileURLToPath } = await import('node:url');
  return resolve(dirname(isFileUrl(`${file}`) ? fileURLToPath(file) : `${file}`), name);
}

/** The file's bytes, a SHA-1 filter that stays on disk, or `undefined` for a location to fetch. */
export async function readLocalFile(
  location: string | URL,
): Promise<Uint8Array | BreachFilter | undefined> {
  const text = `${location}`;
  if (isFetched(text)) return undefined;
  const path = isFileUrl(text) ? new URL(text) : text;
  // Only now, as importing the file system's modules would slow every start-up.
  const { readFile } = await import('node:fs/promises');
  const { openBreachFile } = await import('../breach/file.js');
  try {
    return (await openBreachFile(path)) ?? (await readFile(path));
  } catch (error) {
    const failure = error as NodeJS.ErrnoException;
    if (failure.syscall && !failure.path) failure.message = `${text}: ${failure.message}`;
    throw failure;
  }
}
