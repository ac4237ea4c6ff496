// What the two remote lookups share: their options, a deadline and a bounded read.
import { unlessAborted } from '../abort.js';
import { requireOptions, requireType } from '../arguments.js';
import { formsOf } from '../breach/filter.js';
import type { Lookup } from '../checker/types.js';

export interface RemoteOptions {
  /** The time limit for a whole lookup, with all its requests, in milliseconds. Default 10,000. */
  timeout?: number | undefined;
  /** Replaces the global `fetch`, to add headers or go through a proxy. */
  fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
}

export interface Host {
  /** For error messages: the URL without its query, which may hold a token. */
  name: string;
  timeout: number;
  get(url: string, headers: Record<string, string>, signal: AbortSignal): Promise<Response>;
  /** Aborts the work on timeout or on the caller's signal, and any request still open after it. */
  limit<T>(signal: AbortSignal | undefined, work: (signal: AbortSignal) => Promise<T>): Promise<T>;
}

/** Timers take 31 bits. */
const MAX_TIMEOUT = 2 ** 31 - 1;

/**
 * A cache would keep a trace of the password's hash, and might mix two versions of a file.
 * Cloudflare Workers with an older compatibility date throw if they are given this option.
 */
function uncached(): RequestInit {
  return globalThis.Request && !('cache' in Request.prototype) ? {} : { cache: 'no-store' };
}

/** `more` are the caller's own options. */
export function readHost(url: string | URL, options: RemoteOptions, ...more: string[]): Host {
  requireOptions(options, ['timeout', 'fetch', ...more]);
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
    get: (target, headers, signal) =>
      (ownFetch ?? fetch)(target, { headers, signal, ...uncached() }),

    async limit(signal, work) {
      const controller = new AbortController();
      const own = controller.signal;
      const timer = setTimeout(() => {
        controller.abort(new DOMException(`${name}: no answer in ${timeout} ms`, 'TimeoutError'));
      }, timeout);
      try {
        return await unlessAborted(signal, () => unlessAborted(own, () => work(own)));
      } finally {
        clearTimeout(timer);
        controller.abort(signal?.reason); // which ends the download of any body that was refused
      }
    },
  };
}

/** Makes a `Lookup` from a search for exact text. It asks for every form, even after a match. */
export function lookupOf(find: (text: string, signal?: AbortSignal) => Promise<boolean>): Lookup {
  return async (password, options = {}) => {
    requireType(typeof password === 'string', 'password', 'a string');
    requireOptions(options, ['signal']);
    const { signal } = options;
    signal?.throwIfAborted();
    const found = await Promise.all(formsOf(password).map((form) => find(form, signal)));
    return found.includes(true);
  };
}

/** Stops reading as soon as the body proves longer than `maxSize`. */
export async function readBody(host: Host, response: Response, maxSize: number) {
  // An empty body is `null`. React Native's `fetch` gives none at all, whatever was sent.
  requireType(response.body !== undefined, 'fetch', 'one whose responses have a `body`');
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
