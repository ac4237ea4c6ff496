// Shows the password in its input, and hides it again before a browser could keep it as plain text.
import { intercept } from '../form/intercept.js';
import { formOf, rootsOf } from '../form/tree.js';

export interface Reveal {
  set(isShown: boolean): void;
  remove(): void;
}

/** `onLeave` hears that the form was submitted or reset, or that the page is being left. */
export function createReveal(input: HTMLInputElement, onLeave: () => void): Reveal {
  /** Set while this shows the password. */
  let release: (() => void) | undefined;

  function set(isShown: boolean): void {
    release?.();
    // A spell checker may send the text to a server.
    if (isShown) Object.assign(input, { spellcheck: false, autocapitalize: 'none' });
    input.type = isShown ? 'text' : 'password';
    // React sets the type again at each key.
    release = isShown ? intercept(input, 'type', () => 'text') : undefined;
  }

  function leave({ type, target }: Event): void {
    if (type !== 'pagehide' && target !== formOf(input)) return;
    if (release) set(false);
    onLeave();
  }

  const undo: (() => void)[] = [];
  for (const target of [window, ...rootsOf(input)]) {
    for (const type of ['submit', 'reset', 'pagehide']) {
      target.addEventListener(type, leave, true);
      undo.push(() => target.removeEventListener(type, leave, true));
    }
  }

  return {
    set,
    remove() {
      if (release) set(false);
      for (const step of undo) step();
    },
  };
}
