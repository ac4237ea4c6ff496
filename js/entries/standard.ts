import readPreset from '../../filters/presets/standard.pwsf';
import { loadChecker } from '../checker/checker.js';
import type { Checker, LoadOptions } from '../checker/types.js';

export type * from '../checker/types.js';

/** Starts a checker with the standard preset. */
export function load(options?: LoadOptions): Promise<Checker> {
  return loadChecker(options, readPreset());
}
