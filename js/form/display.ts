// From the store's state to what the page shows, given what only the input knows.

import type { Explanation, Reason } from '../checker/types.js';
import { type Feedback, join, languageOf, type Messages } from '../locales/describe.js';
import type { Store } from './store.js';

export interface Words {
  text: string;
  /** The language of the text, if it is known. */
  lang?: string | undefined;
  /** What the text says of the password: `refused` is in a server's or the page's words. None if it is neutral. */
  mark?: Reason | 'refused' | 'ok' | undefined;
  /** The checker's verdict that the text gives. Between keys, it may be on an earlier password. */
  told?: Explanation | undefined;
}

export interface Display extends Words {
  /** The verdict on the password as it stands. */
  verdict: Feedback | null;
  score: number;
}

export interface Conditions {
  /** Why the browser would stop a submit, or ''. */
  error: string;
  capsLock: string;
  cut: string;
}

/** Only what the input would submit, and as the user meant it, is praised. */
function mainWords(store: Store, { error, cut }: Conditions): Words {
  const { status, message, verdict } = store.getState();
  const { about, refusal, isWaiting } = store.report();
  if (refusal) return { text: message, mark: verdict?.reason ?? 'refused' };
  if (status === 'refused') return { text: message, mark: about?.reason ?? 'refused', told: about };
  if (cut) return { text: cut };
  const isFinished = store.isFinished();
  // The input's own error also stands in for a verdict, which the browser's bubble would cover.
  const lacksVerdict = isFinished && !verdict && !isWaiting;
  if (error && (about?.ok || lacksVerdict))
    return { text: error, mark: isFinished ? 'refused' : undefined };
  return about?.ok ? { text: message, mark: 'ok', told: about } : { text: message };
}

export function wordsFor(
  store: Store,
  conditions: Conditions,
  messages: Partial<Messages> | undefined,
): Words {
  const main = mainWords(store, conditions);
  const { capsLock } = conditions;
  return {
    ...main,
    text: join([capsLock, main.text]),
    lang: main.mark === 'refused' ? undefined : languageOf(main.text || capsLock, messages),
  };
}
