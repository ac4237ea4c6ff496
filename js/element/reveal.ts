// Shows the password in its input, and hides it again before a browser could keep it as plain text.
import { intercept } from '../form/intercept.js';
import { formOf, rootsOf } from '../form/tree.js';

export interface Reveal {
  set(isShown: boolean): void;
  /** Unless it is the page that shows it. */
  hide(): void;
  remove(): void;
}

/** `onLeave` hears that the form was submitted or reset, or that its dialog or page is being left. */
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

  function hide(): void {
    if (release) set(false);
  }

  function leave({ type, target }: Event): void {
    const isOurs = type === 'close' ? (target as Node).contains?.(input) : target === formOf(input);
    if (!isOurs && type !== 'pagehide') return;
    hide();
    onLeave();
  }

  const undo: (() => void)[] = [];
  for (const target of [window, ...rootsOf(input)]) {
    for (const type of ['submit', 'reset', 'close', 'pagehide']) {
      target.addEventListener(type, leave, true);
      undo.push(() => target.removeEventListener(type, leave, true));
    }
  }

  return {
    set,
    hide,
    remove() {
      hide();
      for (const step of undo) step();
    },
  };
}
