import type { Checker, CheckOptions, Verdict } from '../../js/checker/types.js';

/** The verdict after any lookup, which here is in a policy's SHA-1 filter. It spares the explanation. */
export async function verdictOn(
  checker: Checker,
  password: string,
  options?: CheckOptions,
): Promise<Verdict> {
  if (!checker.hasLookups) return checker.check(password, options);
  const { ok, reason, score, guessesLog10, rank } = await checker.checkAsync(password, options);
  return { ok, reason, score, guessesLog10, rank };
}
