// Shows the password in its input, and hides it again before a browser could keep it as plain text.
import { createHooks } from '../form/hooks.js';
import { formOf, rootOf, rootsOf } from '../form/tree.js';
import { sheetOf } from './create.js';

export interface Reveal {
  set(isShown: boolean): void;
  /** Unless it is the page that shows it. */
  hide(): void;
  remove(): void;
}

/** These may change the text, or send it to a server. */
const WRITING_AIDS = {
  spellcheck: 'false',
  autocapitalize: 'none',
  autocorrect: 'off',
  writingsuggestions: 'false',
};

/** Edge's own button. No rule in our shadow tree can reach it. */
let noSecondButton: CSSStyleSheet | undefined;

/** `onLeave` hears that the form was submitted or reset, or that its dialog or page is being left. */
export function createReveal(input: HTMLInputElement, onLeave: () => void): Reveal {
  const hooks = createHooks();
  const whileShown = createHooks();
  let isOurs = false;

  function set(isShown: boolean): void {
    whileShown.remove();
    isOurs = isShown;
    if (isShown) for (const aid of Object.entries(WRITING_AIDS)) input.setAttribute(...aid);
    input.type = isShown ? 'text' : 'password';
    if (!isShown) return;
    whileShown.intercept(input, 'type', () => 'text'); // React sets it again at each key
    const form = formOf(input);
    if (form) whileShown.precede(form, 'submit', leave);
  }

  function hide(): void {
    if (isOurs) set(false);
  }

  function leave(): void {
    hide();
    onLeave();
  }

  for (const target of [window, ...rootsOf(input)]) {
    hooks.listen(target, ['submit', 'reset', 'close', 'pagehide'], ({ type, target }: Event) => {
      const isAround =
        type === 'close' ? (target as Node).contains?.(input) : target === formOf(input);
      if (isAround || type === 'pagehide') leave();
    });
  }

  noSecondButton ??= sheetOf('pwsieve-field:not([without*=show]) ::-ms-reveal{display:none}');
  const root = rootOf(input) as ShadowRoot;
  if (!root.adoptedStyleSheets.includes(noSecondButton))
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, noSecondButton];

  return {
    set,
    hide,
    remove() {
      hide();
      hooks.remove();
    },
  };
}
