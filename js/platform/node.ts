// `#platform` on Node, Deno and Bun.
import { readFile } from 'node:fs/promises';

export function decodeBase64(base64: string): Uint8Array<ArrayBuffer> {
  return Buffer.from(base64, 'base64');
}

/** The file's bytes, or `undefined` if the location is one to fetch. */
export function readLocalFile(location: string | URL): Promise<Uint8Array> | undefined {
  const text = `${location}`;
  if (/^(https?|data|blob):/i.test(text)) return undefined;
  return readFile(/^file:/i.test(text) ? new URL(text) : text);
}
