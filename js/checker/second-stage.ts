// What `checkAsync` adds to `explain`: the caller's `confirm` and `secondStage`.
import { unlessAborted } from '../abort.js';
import { requireType } from '../arguments.js';
import { BREACHED, CLEARED } from './binding.js';
import type { Explanation, LoadOptions, Lookup, Verdict } from './types.js';

type Stages = Pick<LoadOptions, 'confirm' | 'secondStage'>;

export function requireStages({ confirm, secondStage }: Stages): void {
  for (const [name, lookup] of Object.entries({ confirm, secondStage })) {
    requireType(lookup === undefined || typeof lookup === 'function', name, 'a function');
  }
}

const isHit = ({ reason }: Verdict): boolean => reason === 'common' || reason === 'breached';

/** `judge` gives the local verdict on the password, in the light of the flags. */
export async function consult(
  { confirm, secondStage }: Stages,
  password: string,
  signal: AbortSignal | undefined,
  judge: (flags: number) => Explanation,
): Promise<Explanation> {
  let verdict = judge(0);

  async function ask(lookup: Lookup): Promise<boolean> {
    try {
      const found = await unlessAborted(signal, () => lookup(password, { signal }));
      // Or a callback that forgot to return would clear every hit.
      requireType(typeof found === 'boolean', 'answer', 'a boolean');
      signal?.throwIfAborted();
      return found;
    } catch (cause) {
      signal?.throwIfAborted();
      const error = Object.assign(new Error('could not check'), { name: 'LookupError', cause });
      // Not enumerable, so that logging the error does not log the password's pieces.
      throw Object.defineProperty(error, 'verdict', { value: verdict });
    }
  }

  if (confirm && isHit(verdict)) {
    // What is banned stays a hit, so asking would give away part of its hash for nothing.
    const cleared = judge(CLEARED);
    if (!isHit(cleared) && !(await ask(confirm))) verdict = cleared;
  }
  if (verdict.ok && secondStage && (await ask(secondStage))) verdict = judge(CLEARED | BREACHED);
  return verdict;
}
