// Ties the message to the input. `aria-describedby` cannot reach into a shadow tree, so it names a
// hidden copy, or the page's own status if there is one.

import { outputsOf } from '../attributes/enhance.js';
import { createView, HINT, type View } from '../form/view.js';

const CLASS = 'pwsieve-description';

/** It leaves the page alone until there is a verdict, as React may yet have to hydrate it. */
export function createDescription(host: HTMLElement, input: HTMLInputElement): View {
  /** It may have come with a clone. */
  const findCopy = () => host.querySelector<HTMLElement>(`.${CLASS}`);
  const [status, meter] = outputsOf(input);
  let view: View | undefined;

  function start(): View {
    if (status) return createView(input, status, meter);
    const copy = findCopy() ?? host.appendChild(document.createElement('span'));
    return createView(input, copy, meter, { class: CLASS, hidden: '' });
  }

  return {
    render(shown) {
      if (shown.text || shown.verdict || status?.hasAttribute(HINT) || findCopy()) view ??= start();
      view?.render(shown);
    },
    isTold: () => !!view?.isTold(),
    remove() {
      const copy = findCopy();
      view?.remove();
      copy?.remove();
    },
  };
}
