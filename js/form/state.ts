// What a field tells its user, given what is known of the password. Nothing here waits or loads.
import type { Explanation } from '../checker/types.js';
import type { Feedback } from '../locales/describe.js';

export type Status = 'empty' | 'typing' | 'checking' | 'refused' | 'ok' | 'unchecked';

export interface FieldState {
  readonly status: Status;
  /** What to show under the input. It and the status wait for a pause in typing. */
  readonly message: string;
  /** From 0 to 4, for a meter. A password can be hard to guess and too short, so a refusal has 2 at most. */
  readonly score: number;
  /** The verdict on the password as it stands, with its explanation. */
  readonly verdict: Feedback | null;
}

/** A server's explanation, or its own words. */
export type Refusal = Feedback | string;

export interface Facts {
  isEmpty: boolean;
  verdict: Explanation | undefined;
  refusal: Refusal | undefined;
  /** Whether the last key has yet to be followed by a pause. */
  isTyping: boolean;
  /** Whether the user has left the field or tried to submit, since it was last empty. */
  isFinished: boolean;
  /** Whether a submit waits. */
  isAwaited: boolean;
  isLoading: boolean;
  isLookingUp: boolean;
  hasLookupFailed: boolean;
}

/** What is on show, before it is put into words. */
export interface Report {
  status: Status;
  /** The verdict that the message gives or, while typing, advises on. */
  about?: Explanation | undefined;
  refusal?: Refusal;
  /** Whether the message asks the user to wait. */
  isWaiting?: boolean;
}

/** Between keys. A screen reader speaks each change, so only what has become false is changed. */
function carriedOver(last: Report, { ok }: Explanation): Report | undefined {
  if (!last.about || (last.about.ok && !ok)) return { status: 'typing' };
  return last.status === 'refused' && ok ? undefined : last;
}

export function nextReport(last: Report, facts: Facts): Report {
  const { verdict, refusal, isTyping, isLookingUp } = facts;
  if (refusal) return { status: 'refused', refusal };
  if (facts.isEmpty && !facts.isFinished) return { status: 'empty' };
  if (facts.isAwaited || (isLookingUp && !verdict?.ok))
    return { status: 'checking', isWaiting: true };
  if (!verdict) {
    if (!facts.isLoading) return { status: 'unchecked' };
    return { status: isTyping ? 'typing' : 'checking' };
  }
  const carried = isTyping && carriedOver(last, verdict);
  if (carried) return carried;
  if (!verdict.ok) return { status: facts.isFinished ? 'refused' : 'typing', about: verdict };
  if (facts.hasLookupFailed) return { status: 'unchecked' };
  return { status: isLookingUp ? 'checking' : 'ok', about: verdict };
}
