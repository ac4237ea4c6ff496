import { MODULES } from '#modules';
import { isRecord, requireOptions, requireType } from '../arguments.js';
import { LOAD_OPTIONS } from '../checker/options.js';
import { requireStages } from '../checker/second-stage.js';
import type { Checker, Lookup } from '../checker/types.js';
import { lookupFor } from './breaches.js';
import { beneath, downloadPack, entryOf, merge, needingPacks } from './parts.js';
import { readPolicy } from './read.js';
import type { Download, PolicyOptions, PolicySource, Preset } from './types.js';

export const download: Download = (name) => MODULES[name]?.() as Promise<never>;

/** The second is asked unless the first has the password, or has given no proper answer. */
function either(first: Lookup | undefined, second: Lookup | undefined): Lookup | undefined {
  if (!first || !second) return first ?? second;
  return async (password, options) => {
    const found = await first(password, options);
    return found === false ? second(password, options) : found;
  };
}

/**
 * Starts the checker that a policy describes, and imports only what the policy names. `options` adds
 * what a page must not see, or what JSON cannot hold.
 */
export async function loadPolicy(
  source: PolicySource,
  options: PolicyOptions = {},
): Promise<Checker> {
  requireType(isRecord(options), 'options', 'an object');
  requireOptions(options, [...LOAD_OPTIONS, 'preset', 'breaches']);
  requireStages(options);
  requireType(Array.isArray(options.languages ?? []), 'languages', 'an array');
  const policy = beneath(options, await readPolicy(source));
  const { preset, languages, breaches, ...rest } = merge<PolicyOptions>([policy, options]);

  const toPack = (pack: string | Uint8Array) =>
    typeof pack === 'string' ? downloadPack(pack, download) : pack;
  const [{ load }, packs, lookup] = await Promise.all([
    download<Preset>(entryOf(preset)),
    Promise.all(needingPacks(languages).map(toPack)),
    breaches === undefined ? undefined : lookupFor(breaches, download),
  ]);
  return load({ ...rest, languages: packs, secondStage: either(options.secondStage, lookup) });
}
