import type { Checker, CheckOptions, ExplainingChecker, Verdict } from '../types.js';
import type { Feedback } from './messages.js';

/** One that `load` gave, or a user's own, which need not explain. */
export type AnyChecker = Checker & Partial<Omit<ExplainingChecker, keyof Checker>>;

/**
 * Adds what `explain` says, if it is about the same fault. The verdict has the last word: a lookup
 * may have cleared a hit or found a breach, and a site may have wrapped `check`.
 */
export function explained(
  checker: AnyChecker,
  verdict: Verdict,
  password: string,
  options: CheckOptions,
): Feedback {
  const explanation = checker.explain?.(password, options);
  return explanation?.reason === verdict.reason ? { ...explanation, ...verdict } : verdict;
}
