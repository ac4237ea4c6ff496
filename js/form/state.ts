// What is known of a field, and how each step changes it. Nothing here touches the page.
import type { AnyChecker } from './feedback.js';
import type { Feedback } from './messages.js';

/** What the user is told: that a submit waits, how to go on, or the verdict. */
export type Status =
  | { kind?: 'checking' | undefined; verdict?: undefined }
  | { kind: 'guidance' | 'verdict'; verdict: Feedback };

/** An `object` is a token, by which a timer or a promise knows that it is still the latest. */
export interface State {
  /** The latest call of `load`. There is none while one is due. */
  loading?: object | 'failed' | undefined;
  checker?: AnyChecker;
  /** The password and its context that were last checked. */
  question?: string | undefined;
  verdict?: Feedback | undefined;
  /** The verdict that the page last heard of. */
  announced?: Feedback | undefined;
  /** Whether the checker's lookups have been asked that question. */
  isLookedUp?: boolean;
  /** The download or lookup under way. */
  work?: Promise<void> | undefined;
  /** The submit that waits for it. */
  held?: object | undefined;
  /** The last key, until typing pauses. */
  key?: object | undefined;
  /** The mouse button or finger that is down, until its click. */
  press?: object | undefined;
  /** Whether the user has left the field or tried to submit, since it was last empty. */
  isFinished?: boolean;
  /** Whether the browser is about to validate the form for a submit. */
  isSubmitting?: boolean;
  isDetached?: boolean;
  status: Status;
}

/** Gives the parts of the state that it changes. */
export type Step = (state: State) => Partial<State> | false;

/** These last from `begin` to `end`. Given a token, `end` is in vain if a later one has begun. */
type Lasting = 'loading' | 'work' | 'held' | 'key' | 'press';
export const begin =
  <Name extends Lasting>(name: Name, token: State[Name]): Step =>
  () => ({ [name]: token });
export const end =
  (name: Lasting, token?: object): Step =>
  (state) =>
    (!token || token === state[name]) && { [name]: undefined };

export const fail =
  (call: object): Step =>
  ({ loading }) =>
    loading === call && { loading: 'failed' };
export const use =
  (checker: AnyChecker): Step =>
  () => ({ checker, question: undefined });
export const judge =
  (question: string, verdict: Feedback | undefined): Step =>
  () => ({ question, verdict, isLookedUp: false });
export const announce: Step = ({ verdict }) => ({ announced: verdict });

export const ask: Step = () => ({ isLookedUp: true });
/** An answer that changes nothing would only take the explanation away. */
export const answer =
  (question: string | undefined, verdict: Feedback): Step =>
  (state) =>
    question === state.question && verdict.reason !== state.verdict?.reason && { verdict };

const LEAVING = {};
/** Until it is known where the focus goes, a press in a frame may be taking it. */
export const leave =
  (isKnown: boolean): Step =>
  ({ press = LEAVING }) =>
    press === LEAVING && { press: isKnown ? undefined : press };

export const empty: Step = () => ({ isFinished: false, held: undefined, key: undefined });
export const finish: Step = () => ({ isFinished: true, key: undefined });
/** A submit is tried, so a download that failed is due again. */
export const attempt: Step = (state) => ({
  ...finish(state),
  isSubmitting: true,
  loading: state.loading === 'failed' ? undefined : state.loading,
});
export const endAttempt: Step = () => ({ isSubmitting: false });
export const detach: Step = () => ({ isDetached: true });

/** Whether `confirm` may yet clear the hit that refuses the password. */
export const isInDoubt = ({ checker, verdict, isLookedUp, work }: State): boolean =>
  !!checker?.hasLookups &&
  (verdict?.reason === 'common' || verdict?.reason === 'breached') &&
  (!isLookedUp || !!work);

function nextStatus(state: State): Status {
  const { status, verdict } = state;
  // Text that grew or shrank now would move what is being pressed, and the click would miss it.
  if (state.press) return status;
  if (state.held || (state.work && isInDoubt(state))) return { kind: 'checking' };
  if (!verdict) return {};
  // A screen reader speaks each change. So between keys, all that happens is that a pass which no
  // longer holds is taken away, or that a refusal gives way to a pass.
  if (state.key) {
    if (status.verdict?.ok) return verdict.ok ? status : {};
    if (status.kind !== 'verdict' || !verdict.ok) return status;
  }
  return { kind: verdict.ok || state.isFinished ? 'verdict' : 'guidance', verdict };
}

export function advance(state: State, step: Step): State {
  const next = { ...state, ...step(state) };
  return { ...next, status: nextStatus(next) };
}
