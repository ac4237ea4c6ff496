import { loadChecker } from '../checker/checker.js';
import type { Checker, LoadOptions } from '../checker/types.js';

export type * from '../checker/types.js';

/** Starts a checker over the given filters alone. */
export function load(
  options: LoadOptions & { filters: NonNullable<LoadOptions['filters']> },
): Promise<Checker> {
  return loadChecker(options);
}
