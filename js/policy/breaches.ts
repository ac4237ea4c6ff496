// A policy's `breaches`, as a lookup. A filter on disk is one too, although it could answer at once,
// so that the page and the server ask in the same order and give the same reasons.
import { readLocalFile } from '#platform';
import { requireType } from '../arguments.js';
import { blame } from '../blame.js';
import type { Lookup } from '../checker/types.js';
import type { remoteFilter } from '../remote/filter.js';
import type { pwnedPasswords } from '../remote/pwned-passwords.js';
import { PWNED_PASSWORDS } from './read.js';
import type { Download } from './types.js';

type Remote = { pwnedPasswords: typeof pwnedPasswords; remoteFilter: typeof remoteFilter };

export async function lookupFor(breaches: string, download: Download): Promise<Lookup> {
  requireType(typeof breaches === 'string', 'breaches', 'a string');
  const remote = () => download<Remote>('remote');
  if (breaches === PWNED_PASSWORDS) return (await remote()).pwnedPasswords();
  const local = await readLocalFile(breaches)?.catch((error) => {
    throw blame(`breaches is neither ${PWNED_PASSWORDS} nor a filter that opens`, error);
  });
  if (!local) return (await remote()).remoteFilter(breaches);
  if ('has' in local) return (password) => local.has(password);
  throw new TypeError(`breaches must be ${PWNED_PASSWORDS} or a SHA-1 filter: ${breaches} is not`);
}
