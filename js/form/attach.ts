import { requireType } from '../arguments.js';
import { type BindOptions, bind, type Handle } from './bind.js';
import { FIELD_OPTIONS, requireFieldOptions } from './field.js';
import { readSources, type Sources } from './sources.js';
import { createView } from './view.js';

export interface AttachOptions extends BindOptions, Sources {
  /**
   * Holds the message, and shows its own content while there is none. By default a new element,
   * after the input or its enclosing label.
   */
  status?: HTMLElement | null | undefined;
  /** Shows the score, from 0 to 4, and 2 at most for a refused password. Give it a label. */
  meter?: HTMLMeterElement | null | undefined;
}

const OPTIONS = ['context', 'previous', 'status', 'meter', 'onVerdict'];

/** Makes a weak password in the field stop its form's submit, and says why. */
export function attach(input: HTMLInputElement, options: AttachOptions): Handle {
  requireType(input?.localName === 'input', 'input', 'an <input> element');
  requireFieldOptions(options, [...FIELD_OPTIONS, ...OPTIONS]);
  const reader = readSources(input, options, options.onError ?? console.error);
  const view = createView(input, options.status, options.meter);
  const { update, check, refuse, detach } = bind(input, options, reader, view);
  update();
  return {
    check,
    refuse,
    detach() {
      detach();
      view.remove();
    },
  };
}
