// Reads a SHA-1 filter from a static host, by Range requests. The filter's own checksums tell a
// wrong piece from the right one, so this needs no reply header that CORS would hide.
import { type Binding, bind, type Piece, type Walk } from '../breach/binding.js';
import type { Lookup } from '../checker/types.js';
import { lookupOf, type RemoteOptions, readBody, readHost } from './http.js';

/** Stores also put `aws-chunked`, or nothing, in `Content-Encoding`, and send the bytes as they are. */
const COMPRESSED = /\b(gzip|deflate|compress|br|zstd)\b/i;

function findFault({ status, headers }: Response): string | undefined {
  if (COMPRESSED.test(headers.get('Content-Encoding') ?? '') && status < 300) {
    return 'the server compresses the file, which defeats Range requests';
  }
  if (status === 200) return 'the server ignores Range requests';
  if (status === 416) return 'filter is truncated, or was replaced after it was opened';
  return status === 206 ? undefined : `HTTP status ${status}`;
}

/**
 * Looks passwords up in the SHA-1 filter at `url`. Nothing is fetched until the first lookup. Two
 * requests then open the file, and two more serve each password. Replies stay under 17 kB up to
 * about four billion hashes. If the file is replaced, one lookup fails before the new one is read.
 */
export function remoteFilter(url: string | URL, options: RemoteOptions = {}): Lookup {
  const host = readHost(url, options);
  let opening: Promise<Binding> | undefined;

  async function fetchPiece({ offset, size }: Piece, signal: AbortSignal): Promise<Uint8Array> {
    const range = `bytes=${offset}-${offset + size - 1}`;
    const response = await host.get(`${url}`, { Range: range }, signal);
    const fault = findFault(response);
    if (fault) throw new Error(`${host.name}: ${fault}`);
    return readBody(host, response, size);
  }

  async function run<Result>(walk: Walk<Result>, signal: AbortSignal): Promise<Result> {
    let step = walk.next();
    while (!step.done) step = walk.next(await fetchPiece(step.value, signal));
    return step.value;
  }

  /** All lookups share the opening, so no single lookup's signal may abort it. */
  function open(): Promise<Binding> {
    const opened = host.limit(undefined, async (signal) => {
      const binding = await bind(host.name);
      await run(binding.open(), signal);
      return binding;
    });
    opened.catch(() => forget(opened));
    return opened;
  }

  function forget(stale: Promise<Binding>): void {
    if (opening === stale) opening = undefined;
  }

  return lookupOf(async (text, signal) => {
    opening ??= open();
    const opened = opening;
    try {
      return await host.limit(signal, async (own) => run((await opened).find(text), own));
    } catch (error) {
      if (!signal?.aborted) forget(opened); // the next lookup may find a new file
      throw error;
    }
  });
}
