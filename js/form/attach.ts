// When to load, when to check, and when to hold a submit back.
import type { Checker, Verdict } from '../types.js';
import { describe, en, type Messages } from './messages.js';
import { createView } from './view.js';

/** A word, or a field whose value is one. */
export type ContextItem = string | { value: string } | null | undefined;

export interface AttachOptions {
  /** Called once, at the first focus, input or submit. */
  load: () => Checker | PromiseLike<Checker>;
  /** Read at each check. */
  context?: Iterable<ContextItem> | (() => Iterable<ContextItem>) | undefined;
  /** Replaces some or all of the English ones. */
  messages?: Partial<Messages> | undefined;
  /** Holds the message. By default a new element, after the field. */
  status?: HTMLElement | null | undefined;
  /** Shows the score. */
  meter?: HTMLMeterElement | null | undefined;
  /** Hears each new verdict, and `null` when there is none any more. */
  onVerdict?: ((verdict: Verdict | null) => void) | undefined;
  /** Hears that loading or checking failed, in which case the form submits. Default: the console. */
  onError?: ((error: unknown) => void) | undefined;
}

export interface Handle {
  /** Leaves the page as `attach` found it. */
  detach(): void;
}

/** Milliseconds for which a submit waits on a download or a lookup that neither ends nor fails. */
const PATIENCE = 10_000;

/** Makes a weak password in the field stop its form's submit, and says why. */
export function attach(input: HTMLInputElement, options: AttachOptions): Handle {
  if (input?.localName !== 'input') throw new TypeError('input must be an <input> element');
  if (typeof options?.load !== 'function') throw new TypeError('load must be a function');
  const { load, context = [], messages, onVerdict, onError = console.error } = options;
  if (
    typeof context !== 'function' &&
    !(typeof context === 'object' && Symbol.iterator in context)
  ) {
    throw new TypeError('context must be a list, or a function that gives one');
  }
  const view = createView(input, options.status, options.meter);
  const listeners: [EventTarget, string, (event: Event) => void][] = [];

  let attached = true;
  let started = false;
  let checker: Checker | undefined;
  let verdict: Verdict | undefined;
  /** The password and context that were last checked, and last looked up. */
  let checked: string | undefined;
  let lookedUp: string | undefined;
  /** The download or lookup under way. */
  let pending: Promise<void> | undefined;
  /** The submit that waits for it. */
  let held: SubmitEvent | undefined;

  function readContext(): (string | undefined)[] {
    const items = typeof context === 'function' ? context() : context;
    return Array.from(items, (item) => (typeof item === 'string' ? item : item?.value));
  }

  function show(next: Verdict | undefined): void {
    const waiting = held && (messages?.checking ?? en.checking);
    view.show(waiting ?? (next ? describe(next, messages) : ''), next);
    if (next === verdict) return;
    verdict = next;
    onVerdict?.(next ?? null);
  }

  /** An empty field is left to `required`, as with the browser's own constraints. */
  function check(): void {
    if (!attached || !checker) return;
    try {
      const words = readContext();
      const question = JSON.stringify([input.value, words]);
      if (question === checked) return;
      checked = question;
      lookedUp = undefined;
      show(input.value ? checker.check(input.value, { context: words }) : undefined);
    } catch (error) {
      show(undefined); // or the last verdict would stand for another password
      onError(error);
    }
  }

  /** The second stage may use the network, so it is asked about finished entries, not at each key. */
  async function lookUp(): Promise<void> {
    if (!attached || !checker || !input.value || lookedUp === checked) return;
    const question = checked;
    lookedUp = question;
    const answer = await checker.checkAsync(input.value, { context: readContext() });
    if (attached && question === checked && answer.reason !== verdict?.reason) show(answer);
  }

  function track(work: Promise<void>): void {
    const done = work
      .catch((error) => {
        if (attached) onError(error);
      })
      .finally(() => {
        if (pending === done) pending = undefined;
      });
    pending = done;
  }

  function start(): void {
    if (started) return;
    started = true;
    track(
      (async () => {
        const loaded = await load();
        if (typeof loaded?.check !== 'function') throw new TypeError('load must give a checker');
        checker = loaded;
        check();
        if (held || !input.matches(':focus')) await lookUp();
      })(),
    );
  }

  function stop(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** Puts the submit off, unseen by the page's own listeners, until the work has ended. */
  async function hold(event: SubmitEvent, work: Promise<void>): Promise<void> {
    stop(event);
    held = event;
    show(verdict);
    const { form, value } = input;
    // Through a timer either way: a form ignores a submit that comes during its submit event.
    await new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE);
      work.finally(() => {
        clearTimeout(timer);
        setTimeout(resolve);
      });
    });
    if (held !== event) return;
    held = undefined;
    if (attached) show(verdict);
    if (input.value !== value) return;
    if (pending === work) pending = undefined;
    form?.requestSubmit(event.submitter?.isConnected ? event.submitter : undefined);
  }

  function onSubmit(event: SubmitEvent): void {
    const { form } = input;
    const exempt = event.submitter?.hasAttribute('formnovalidate') || !input.willValidate;
    if (event.target !== form || exempt || !input.value) return;
    start();
    check();
    // A script can submit with no change event before it.
    if (checker?.hasLookups && lookedUp !== checked) track(lookUp());
    if (pending) hold(event, pending);
    else if (verdict?.ok === false) {
      // With `novalidate`, the page's own listeners show the errors, so they must still run.
      if (form?.noValidate) event.preventDefault();
      else {
        stop(event);
        input.reportValidity();
      }
    }
  }

  function listen(target: EventTarget, type: string, listener: (event: never) => void): void {
    listeners.push([target, type, listener as EventListener]);
    target.addEventListener(type, listener as EventListener, true);
  }

  for (const type of ['focus', 'input', 'change']) listen(input, type, start);
  // Above the form, to come before its listeners and to hear the context's fields. Events do not
  // leave a shadow tree, and a field may join the document later.
  for (const root of new Set([input.ownerDocument, input.getRootNode()])) {
    // A script can change a value without any event; a click comes before the browser validates.
    for (const type of ['input', 'click', 'invalid']) listen(root, type, check);
    listen(root, 'change', () => {
      check();
      if (checker && lookedUp !== checked) track(lookUp());
    });
    listen(root, 'reset', () => setTimeout(check));
    listen(root, 'submit', onSubmit);
  }
  if (input.matches(':focus')) start();

  return {
    detach() {
      if (!attached) return;
      attached = false;
      for (const [target, type, listener] of listeners) {
        target.removeEventListener(type, listener, true);
      }
      view.remove();
    },
  };
}
