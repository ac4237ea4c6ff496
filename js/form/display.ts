// From a field's state to what the page should show. Nothing here touches the page.
import { describe, en, type Feedback, languageOf, type Messages } from './messages.js';
import { isInDoubt, type State } from './state.js';

export interface Display {
  /** Why the field is invalid, or '' if it is valid. */
  error: string;
  /** The verdict on the password as it stands. */
  verdict: Feedback | undefined;
  /** For a meter. A password can be hard to guess and still too short, so a refusal has 2 at most. */
  score: number;
  /** The message, which waits for a pause in typing and for the end of a press. */
  text: string;
  /** The language of the message, if it is known. */
  lang: string | undefined;
  /** The verdict that the message gives. There is none for a neutral message. */
  told: Feedback | undefined;
}

export function display(state: State, messages?: Partial<Messages>): Display {
  const { verdict, status } = state;
  const word = (feedback: Feedback | undefined, typing?: boolean): string =>
    feedback ? describe(feedback, messages, { minLength: state.checker?.minLength, typing }) : '';
  const text =
    status.kind === 'checking'
      ? (messages?.checking ?? en.checking)
      : word(status.verdict, status.kind === 'guidance');
  // A submit in doubt must get past the browser's validation, to be held for the lookup.
  const isInvalid = verdict?.ok === false && !(state.isSubmitting && isInDoubt(state));
  return {
    error: isInvalid ? word(verdict) || ' ' : '', // an empty message would make the field valid
    verdict,
    score: Math.min(verdict?.score ?? 0, verdict?.ok ? 4 : 2),
    text,
    lang: languageOf(text, messages),
    told: status.kind === 'verdict' ? status.verdict : undefined,
  };
}
