// The one script tag: defines <pwsieve-field>, and attaches to each other <input> that asks for it.
import { defineField } from '../element/element.js';
import { en } from '../form/messages.js';
import { createView } from '../form/view.js';
import { download } from './downloads.js';
import { enhance, outputsOf } from './enhance.js';
import { whenParsed } from './parsed.js';
import { POLICY } from './settings.js';

/** Each field, and how to detach from it. */
const attached = new Map<HTMLInputElement, () => void>();

function attach(input: HTMLInputElement): () => void {
  const view = createView(input, ...outputsOf(input));
  const guarded = enhance(input, { download, folder: 'locales', english: en, render: view.render });
  return () => {
    guarded.detach();
    view.remove();
  };
}

function sweep(): void {
  for (const [input, detach] of attached) {
    if (!input.isConnected && attached.delete(input)) detach();
  }
  for (const input of document.querySelectorAll<HTMLInputElement>(
    `input:is([data-pwsieve], [${POLICY}])`,
  )) {
    if (!attached.has(input) && !input.closest('pwsieve-field')) attached.set(input, attach(input));
  }
}

defineField(download);
whenParsed(() => {
  sweep();
  new MutationObserver(sweep).observe(document, { childList: true, subtree: true });
});
