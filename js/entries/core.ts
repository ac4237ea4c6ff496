import { loadChecker } from '../checker.js';
import type { Checker, LoadOptions } from '../types.js';

export type * from '../types.js';

/** Starts a checker over the given filters alone. */
export function load(
  options: LoadOptions & { filters: NonNullable<LoadOptions['filters']> },
): Promise<Checker> {
  return loadChecker(options);
}
