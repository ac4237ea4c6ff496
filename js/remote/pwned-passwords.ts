// A client of the Pwned Passwords range protocol: send five digits of a SHA-1, and search the reply
// for the other 35.
import { requireType } from '../arguments.js';
import type { Lookup } from '../checker/types.js';
import { lookupOf, type RemoteOptions, readBody, readHost } from './http.js';

export interface PwnedPasswordsOptions extends RemoteOptions {
  /** The server's URL, before `/range/PREFIX`. Default `https://api.pwnedpasswords.com`. */
  baseUrl?: string | URL | undefined;
  /**
   * Asks for dummy rows that hide the reply's size from an eavesdropper. Default true. It costs a
   * CORS preflight.
   */
  padding?: boolean | undefined;
  /** Ignores passwords that were seen fewer times than this. Default 1. */
  minCount?: number | undefined;
}

/** Ten times a real reply. */
const MAX_REPLY_SIZE = 2 ** 20;
const MAX_RETRIES = 2;
const DEFAULT_DELAY = 1000;
const ROW = /^([0-9A-F]{35}):(\d+)$/;

async function sha1(password: string): Promise<string> {
  if (!globalThis.crypto?.subtle) throw new Error('SHA-1 needs a secure context: use HTTPS');
  const digest = await crypto.subtle.digest('SHA-1', new TextEncoder().encode(password));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0'))
    .join('')
    .toUpperCase();
}

/** In milliseconds. The header holds seconds or a date, and CORS may hide it. */
function retryDelay({ headers }: Response): number {
  const value = headers.get('Retry-After') ?? '';
  const delay = /^[\d.]+$/.test(value) ? 1000 * Number(value) : Date.parse(value) - Date.now();
  return Number.isNaN(delay) ? DEFAULT_DELAY : Math.max(delay, 0);
}

function sleep(delay: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const timer = setTimeout(resolve, delay);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      reject(signal.reason);
    });
  });
}

/** `undefined` unless every line is a row: an error page must not pass for "not found". */
function countIn(reply: string, suffix: string): number | undefined {
  let count = 0;
  for (const line of reply.toUpperCase().match(/\S+/g) ?? []) {
    const row = ROW.exec(line);
    if (!row) return undefined;
    if (row[1] === suffix) count += Number(row[2]);
  }
  return count;
}

/**
 * Looks passwords up in Pwned Passwords, or in a mirror that speaks its protocol. After status 429
 * it retries up to twice, within the timeout. Any other status but 200 is an error, as is a
 * malformed reply.
 */
export function pwnedPasswords(options: PwnedPasswordsOptions = {}): Lookup {
  // A URL in place of the options would otherwise send hashes to the default host.
  requireType(typeof options === 'object' && !(options instanceof URL), 'options', 'an object');
  const { baseUrl = 'https://api.pwnedpasswords.com', padding = true, minCount = 1 } = options;
  const host = readHost(baseUrl, options, 'baseUrl', 'padding', 'minCount');
  requireType(typeof padding === 'boolean', 'padding', 'a boolean');
  requireType(typeof minCount === 'number', 'minCount', 'a number');
  if (!(minCount >= 1)) throw new RangeError('minCount must be at least 1');
  const headers: Record<string, string> = padding ? { 'Add-Padding': 'true' } : {};
  // The API requires a User-Agent. A browser sends its own, and overriding it costs a preflight.
  if (!globalThis.location) headers['User-Agent'] = 'pwsieve';

  async function fetchRange(prefix: string, signal: AbortSignal): Promise<string> {
    const url = `${baseUrl}`.replace(/\/*(?=\?|$)/, `/range/${prefix}`);
    const deadline = Date.now() + host.timeout;
    for (let retries = 0; ; retries++) {
      const response = await host.get(url, headers, signal);
      if (response.status === 200) {
        return new TextDecoder().decode(await readBody(host, response, MAX_REPLY_SIZE));
      }
      const delay = retryDelay(response);
      if (response.status !== 429 || retries === MAX_RETRIES || Date.now() + delay >= deadline) {
        throw new Error(`${host.name}: HTTP status ${response.status}`);
      }
      await sleep(delay, signal);
    }
  }

  return lookupOf(async (text, signal) => {
    const hash = await sha1(text);
    const reply = await host.limit(signal, (own) => fetchRange(hash.slice(0, 5), own));
    if (padding && !reply.trim()) throw new Error(`${host.name}: the reply is empty, not padded`);
    const count = countIn(reply, hash.slice(5));
    if (count === undefined) throw new Error(`${host.name}: the reply is not SUFFIX:COUNT lines`);
    return count >= minCount;
  });
}
