// Stops a form's submit while the store objects, and holds it back while the store cannot yet say.
import type { Listeners } from './events.js';
import { neighboursOf } from './neighbours.js';
import type { Store } from './store.js';
import { formOf } from './tree.js';

export interface Gate
  extends Pick<Listeners, 'onValidate' | 'onReport' | 'onAttempt' | 'onInvalid' | 'onSubmit'> {
  /** For `setCustomValidity`. */
  error(): string;
  /** Drops a submit that waits. */
  drop(): void;
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** `update` brings the store and the page up to date. `visible` gives the text that the user can see. */
export function createGate(
  input: HTMLInputElement,
  store: Store,
  update: () => void,
  visible: () => string,
): Gate {
  /** Whether the browser is about to validate the form for a submit. */
  let isSubmitting = false;
  /** Whether it is about to show the first error that it finds. */
  let isReporting = false;
  /** The control that it has found first. */
  let first: EventTarget | null | undefined;
  let held: Event | undefined;

  // An empty input is left to `required`, as with the browser's own constraints.
  const objection = (): string | undefined => (input.value ? store.objection() : undefined);

  function onValidate(): void {
    isSubmitting = false;
    update();
  }

  function beforeReport(forSubmit: boolean): void {
    isReporting = true;
    first = undefined;
    isSubmitting = forSubmit;
    update();
    store.finish();
    setTimeout(() => {
      isReporting = false;
      onValidate();
    });
  }

  /** Puts the submit off, unseen by the page's own listeners. */
  async function hold(event: SubmitEvent): Promise<void> {
    const { target: form, submitter } = event;
    const { value } = input;
    stop(event);
    held = event;
    await store.settle();
    // A form ignores a submit that comes during its submit event.
    await new Promise((resolve) => setTimeout(resolve));
    if (held !== event || input.value !== value) return;
    beforeReport(false);
    // Past our wrapper: this is no new attempt, so what has failed is not tried again for it.
    const { requestSubmit } = Object.getPrototypeOf(form) as HTMLFormElement;
    requestSubmit.call(form, submitter?.isConnected ? submitter : undefined);
  }

  /**
   * A form with `novalidate` shows its own errors, so its listeners still run. Those above it are
   * React's too, whose form libraries take no notice of a cancelled event. They run only if an empty
   * required field is there for them to refuse.
   */
  function cancel(event: SubmitEvent, form: HTMLFormElement): void {
    event.preventDefault();
    input.focus();
    const hasEmptyField = neighboursOf(input).some(
      (field) => field.willValidate && field.validity.valueMissing,
    );
    if (!hasEmptyField)
      form.addEventListener('submit', () => event.stopPropagation(), { once: true });
  }

  return {
    error() {
      const text = objection();
      // A submit that a lookup may clear must get past the browser's validation, to be held.
      if (text === undefined || (isSubmitting && store.judge.isOpen() && !store.report().refusal))
        return '';
      return text || ' '; // an empty message would make the input valid
    },
    drop() {
      held = undefined;
    },
    onValidate,
    onReport: () => beforeReport(false),
    onAttempt() {
      store.retry();
      beforeReport(true);
    },

    // The browser's bubble would repeat the message. Without it, it would go on to the next control.
    onInvalid(event) {
      first ??= event.target;
      const isOurs = first === input || event.target === input;
      if (!isReporting || !isOurs || !visible().includes(input.validationMessage)) return;
      event.preventDefault();
      input.focus();
    },

    onSubmit(event) {
      const form = formOf(input);
      const isExempt = event.submitter?.hasAttribute('formnovalidate') || !input.willValidate;
      if (!form || event.target !== form || isExempt || !input.value) return;
      beforeReport(false);
      if (store.prepare()) return void hold(event);
      if (store.release()) return;
      if (form.noValidate) return cancel(event, form);
      stop(event);
      input.reportValidity();
    },
  };
}
