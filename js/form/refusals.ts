// How a server's refusal reaches the store: by a call, or by an attribute.
import { attributeOf, holdersOf, REFUSAL } from './attributes.js';
import type { Refusal } from './state.js';
import { PAUSE, type Store } from './store.js';

export interface Refusals {
  refuse: Store['refuse'];
  /** Call it after the store has been given the input's value. */
  read(): void;
  /** The user has typed, so the refusal has been seen. */
  onInput(): void;
}

export function watchRefusals(input: HTMLInputElement, store: Store): Refusals {
  /** The text of the attribute, when it was last read. */
  let served: string | undefined;
  /** One that has only just come. A page may now empty its form, as React does after an action. */
  let fresh: { refusal: Refusal | null | undefined } | undefined;

  function refuse(refusal: Refusal | null | undefined): void {
    const mine = { refusal };
    fresh = undefined;
    store.refuse(refusal);
    fresh = mine;
    setTimeout(() => {
      if (fresh === mine) fresh = undefined;
    }, PAUSE);
  }

  return {
    refuse,
    read() {
      const text = attributeOf(input, REFUSAL) || undefined;
      if (text !== served) refuse(text);
      else if (fresh && !input.value) store.refuse(fresh.refusal);
      // The attribute goes with its refusal, so that a page which is patched can give the same again.
      served = store.report().refusal ? text : undefined;
      if (text && !served) for (const holder of holdersOf(input)) holder.removeAttribute(REFUSAL);
    },
    onInput() {
      fresh = undefined;
    },
  };
}
