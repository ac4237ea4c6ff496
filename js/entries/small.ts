import readPreset from '../../filters/presets/small.pwsf';
import { loadChecker } from '../checker.js';
import type { ExplainingChecker, LoadOptions } from '../types.js';

export type * from '../types.js';

/** Starts a checker with the small preset. */
export function load(options?: LoadOptions): Promise<ExplainingChecker> {
  return loadChecker(options, readPreset());
}
