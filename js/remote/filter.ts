// Reads a SHA-1 filter from a static host, by Range requests. The filter's own checksums tell a
// wrong piece from the right one, so this needs no reply header that CORS would hide.
import { type Piece, type Reader, startReader, type Walk } from '../breach/reader.js';
import { requireType } from '../options.js';
import type { Lookup } from '../types.js';
import { type RemoteOptions, readBody, readHost } from './http.js';

function findFault({ status, headers }: Response): string | undefined {
  if ((headers.get('Content-Encoding') ?? 'identity') !== 'identity' && status < 300) {
    return 'the server compresses the file, which defeats Range requests';
  }
  if (status === 200) return 'the server ignores Range requests';
  if (status === 416) return 'filter is truncated, or was replaced after it was opened';
  return status === 206 ? undefined : `HTTP status ${status}`;
}

/** Looks passwords up in the SHA-1 filter at `url`. Nothing is fetched until the first lookup. */
export function remoteFilter(url: string | URL, options: RemoteOptions = {}): Lookup {
  const host = readHost(url, options);
  let opening: Promise<Reader> | undefined;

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

  /** Lookups share this, so it does not heed any one's signal. */
  function open(): Promise<Reader> {
    const opened = host.limit(undefined, async (signal) => {
      const reader = await startReader(host.name);
      await run(reader.open(), signal);
      return reader;
    });
    opened.catch(() => forget(opened));
    return opened;
  }

  function forget(stale: Promise<Reader>): void {
    if (opening === stale) opening = undefined;
  }

  return async (password, { signal } = {}) => {
    requireType(typeof password === 'string', 'password', 'a string');
    signal?.throwIfAborted();
    opening ??= open();
    const opened = opening;
    try {
      return await host.limit(signal, async (own) => run((await opened).find(password), own));
    } catch (error) {
      if (!signal?.aborted) forget(opened); // the next lookup may find a new file
      throw error;
    }
  };
}
