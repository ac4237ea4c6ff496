import readPreset from '../../filters/presets/small.pwsf';
import { loadWith } from '../checker.js';
import { leanEngine } from '../lean.js';
import type { ExplainingChecker, LoadOptions } from '../types.js';

export type * from '../types.js';

/** Starts a checker with the small preset. */
export function load(options?: LoadOptions): Promise<ExplainingChecker> {
  return loadWith(leanEngine, options, readPreset());
}
