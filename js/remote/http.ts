// What the two remote lookups share: their options, a deadline and a bounded read.
import { requireType } from '../options.js';

export interface RemoteOptions {
  /** Milliseconds for a whole lookup, with all its requests. Default 10,000. */
  timeout?: number | undefined;
  /** Replaces the global `fetch`, to add headers or go through a proxy. */
  fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
}

export interface Host {
  /** For error messages: the URL without its query, which may hold a token. */
  name: string;
  timeout: number;
  get(url: string, headers: Record<string, string>, signal: AbortSignal): Promise<Response>;
  /** Aborts the work at the timeout or the caller's signal, and whatever is left when it ends. */
  limit<T>(signal: AbortSignal | undefined, work: (signal: AbortSignal) => Promise<T>): Promise<T>;
}

/** Timers take 31 bits. */
const MAX_TIMEOUT = 2 ** 31 - 1;

export function readHost(url: string | URL, options: RemoteOptions): Host {
  const { timeout = 10_000, fetch: ownFetch } = options;
  requireType(typeof url === 'string' || url instanceof URL, 'url', 'a string or a URL');
  requireType(ownFetch === undefined || typeof ownFetch === 'function', 'fetch', 'a function');
  requireType(typeof timeout === 'number', 'timeout', 'a number');
  if (!(timeout > 0 && timeout <= MAX_TIMEOUT)) {
    throw new RangeError(`timeout must be above 0 and at most ${MAX_TIMEOUT}`);
  }
  const name = `${url}`.replace(/[?#].*/, '');

  return {
    name,
    timeout,
    // A cache would keep a trace of the password's hash, and might mix two versions of a file.
    get: (target, headers, signal) =>
      (ownFetch ?? fetch)(target, { headers, signal, cache: 'no-store' }),

    async limit(signal, work) {
      signal?.throwIfAborted();
      const controller = new AbortController();
      const abort = (): void => controller.abort(signal?.reason);
      signal?.addEventListener('abort', abort);
      const timer = setTimeout(() => {
        controller.abort(new DOMException(`${name}: no answer in ${timeout} ms`, 'TimeoutError'));
      }, timeout);
      try {
        return await new Promise((resolve, reject) => {
          controller.signal.addEventListener('abort', () => reject(controller.signal.reason));
          work(controller.signal).then(resolve, reject);
        });
      } finally {
        clearTimeout(timer);
        signal?.removeEventListener('abort', abort);
        controller.abort(); // which ends the download of any body that was refused
      }
    },
  };
}

/** Stops reading as soon as the body proves longer than `maxSize`. */
export async function readBody(host: Host, response: Response, maxSize: number) {
  const bytes = new Uint8Array(maxSize);
  let size = 0;
  const reader = response.body?.getReader();
  while (reader) {
    const { done, value } = await reader.read().catch((cause) => {
      throw new Error(`${host.name}: the reply was cut short`, { cause });
    });
    if (done) break;
    if (size + value.length > maxSize) throw new Error(`${host.name}: the reply is too long`);
    bytes.set(value, size);
    size += value.length;
  }
  return bytes.subarray(0, size);
}
