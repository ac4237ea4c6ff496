import { MODULES } from '#field-modules';
import { defineField, type PwsieveField } from '../element/element.js';
import type { Feedback } from '../locales/describe.js';

export type { PwsieveField } from '../element/element.js';
export type { Texts as FieldMessages } from '../element/labels.js';

declare global {
  interface HTMLElementTagNameMap {
    'pwsieve-field': PwsieveField;
  }
  interface GlobalEventHandlersEventMap {
    'pwsieve:verdict': CustomEvent<Feedback | null>;
    'pwsieve:error': CustomEvent<unknown>;
  }
}

defineField((name) => MODULES[name]?.() as Promise<never>);
