// What `checkAsync` adds to `check`: the caller's `confirm` and `secondStage`.
import { BREACHED, CLEARED } from './engine.js';
import type { LoadOptions, Verdict } from './types.js';

/** `judge` gives the local verdict on the password, in the light of the flags. */
export async function consult(
  { confirm, secondStage }: Pick<LoadOptions, 'confirm' | 'secondStage'>,
  password: string,
  signal: AbortSignal | undefined,
  judge: (flags: number) => Verdict,
): Promise<Verdict> {
  signal?.throwIfAborted();
  let verdict = judge(0);
  const hit = verdict.reason === 'common' || verdict.reason === 'breached';
  if (hit && confirm && !(await confirm(password, { signal }))) verdict = judge(CLEARED);
  if (verdict.ok && secondStage && (await secondStage(password, { signal }))) {
    verdict = judge(CLEARED | BREACHED);
  }
  return verdict;
}
