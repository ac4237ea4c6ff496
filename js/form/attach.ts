import { requireOptions, requireType } from '../options.js';
import { type GuardOptions, guard } from './guard.js';
import { createView } from './view.js';

export interface AttachOptions extends GuardOptions {
  /** Holds the message. By default a new element, after the field. */
  status?: HTMLElement | null | undefined;
  /** Shows the score. */
  meter?: HTMLMeterElement | null | undefined;
}

export interface Handle {
  /** Leaves the page as `attach` found it. */
  detach(): void;
}

/** What `attach` gives. */
export interface CheckingHandle extends Handle {
  /** Checks afresh. Call it when `context` or `previous` has changed with no event. */
  check(): void;
}

const OPTIONS = [
  'load',
  'context',
  'previous',
  'messages',
  'status',
  'meter',
  'onVerdict',
  'onError',
];

/** Makes a weak password in the field stop its form's submit, and says why. */
export function attach(input: HTMLInputElement, options: AttachOptions): CheckingHandle {
  requireType(input?.localName === 'input', 'input', 'an <input> element');
  requireOptions(options, OPTIONS);
  requireType(typeof options?.load === 'function', 'load', 'a function');
  const { context = [] } = options;
  requireType(
    typeof context === 'function' || (typeof context === 'object' && Symbol.iterator in context),
    'context',
    'a list, or a function that gives one',
  );
  const view = createView(input, options.status, options.meter);
  const { check, detach } = guard(input, options, view.render);
  return {
    check,
    detach() {
      detach();
      view.remove();
    },
  };
}
