// The field's way to a policy. It is a file of its own, which a page that has no policy never loads.

import type { LoadOptions, Lookup } from '../checker/types.js';
import type { OnError } from '../form/tolerant.js';
import { lookupFor } from '../policy/breaches.js';
import { readPolicy } from '../policy/read.js';
import type { Download, Policy, PolicySource } from '../policy/types.js';

export type FieldPolicy = Policy & Pick<LoadOptions, 'secondStage'>;

/** The code for `breaches` is downloaded at the first lookup, and again after a failure. */
export async function readFieldPolicy(
  source: PolicySource,
  download: Download,
  onFault: OnError,
): Promise<FieldPolicy> {
  const { breaches, ...policy } = await readPolicy(source, onFault);
  if (breaches === undefined) return policy;
  let lookup: Lookup | undefined;
  return {
    ...policy,
    async secondStage(password, options) {
      lookup ??= await lookupFor(breaches, download);
      return lookup(password, options);
    },
  };
}
