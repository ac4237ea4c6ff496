// From the names in a policy to what `load` takes. `loadPolicy` and the password field share this.
import { LANGUAGES } from '#codes';
import { hasPassMark } from '../checker/options.js';
import type { PassMark } from '../checker/types.js';
import type { Download } from './types.js';

export const PRESETS = ['small', 'standard', 'large'];

/** The module whose `load` has the preset. */
export function entryOf(preset = 'standard'): string {
  if (preset === 'none') return 'core';
  if (PRESETS.includes(preset)) return preset;
  throw new RangeError(`preset must be one of ${PRESETS.join(', ')}, none`);
}

/** Each language once. The presets know English, so it has no pack. */
export const needingPacks = <Code>(codes: readonly Code[] = []): Code[] =>
  [...new Set(codes)].filter((code) => code !== 'en');

export function packOf(code: string): string {
  if (LANGUAGES.includes(code)) return `languages/${code}`;
  throw new RangeError(`languages must be among ${LANGUAGES.join(', ')}, and "${code}" is not`);
}

export const downloadPack = async (code: string, download: Download): Promise<Uint8Array> =>
  (await download<{ default: Uint8Array }>(packOf(code))).default;

/** A pass mark of either kind in `top` replaces one of either kind in the policy. */
export const beneath = <Base extends PassMark>(top: PassMark, policy: Base): Base =>
  hasPassMark(top) ? { ...policy, minScore: undefined, minGuesses: undefined } : policy;

/** Joins the lists. For any other key, the last that has a value wins. */
export function merge<Options extends object>(all: readonly Options[]): Options {
  const merged: Record<string, unknown> = {};
  for (const [key, value] of all.flatMap((options) => Object.entries(options))) {
    merged[key] = Array.isArray(value) ? [merged[key] ?? [], value].flat() : (value ?? merged[key]);
  }
  return merged as Options;
}
