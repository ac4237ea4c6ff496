// The one script tag: defines <pwsieve-field>, and attaches to each other <input> that asks for it.

import { enhance, outputsOf } from '../attributes/enhance.js';
import { reporterOf } from '../attributes/events.js';
import { POLICY } from '../attributes/read.js';
import { defineField } from '../element/element.js';
import { NO_INPUT } from '../element/input.js';
import { whenParsed } from '../element/parsed.js';
import { PREFIX } from '../form/attributes.js';
import { createView } from '../form/view.js';
import { en } from '../locales/describe.js';
import { download } from './downloads.js';

/** Each element that asks for it, and how to detach from it. */
const attached = new Map<Element, (() => void) | undefined>();

function attach(input: Element): (() => void) | undefined {
  if (!(input instanceof HTMLInputElement))
    return void reporterOf(input)(new TypeError(`${PREFIX}: ${NO_INPUT}`));
  const view = createView(input, ...outputsOf(input));
  const field = enhance(input, { download, folder: 'locales', english: en, ...view });
  field.update();
  return () => {
    field.detach();
    view.remove();
  };
}

function sweep(): void {
  for (const [input, detach] of attached) {
    if (!input.isConnected && attached.delete(input)) detach?.();
  }
  for (const input of document.querySelectorAll(`[${PREFIX}], [${POLICY}]`)) {
    if (!attached.has(input) && !input.closest('pwsieve-field')) attached.set(input, attach(input));
  }
}

defineField(download);
whenParsed(() => {
  sweep();
  new MutationObserver(sweep).observe(document, { childList: true, subtree: true });
});
