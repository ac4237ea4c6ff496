// When to load, when to check, what to show, and when to hold a submit back.
import type { Checker } from '../types.js';
import { afterDispatch, formOf, hasFocus, watch } from './events.js';
import { type AnyChecker, explained } from './feedback.js';
import { createReader, type Fields } from './fields.js';
import { describe, en, type Feedback, type Messages } from './messages.js';
import { createView } from './view.js';

export interface AttachOptions extends Fields {
  /** Called at the first focus, input or submit, and again only if it failed. */
  load: () => Checker | PromiseLike<Checker>;
  /** Replaces some or all of the English ones. */
  messages?: Partial<Messages> | undefined;
  /** Holds the message. By default a new element, after the field. */
  status?: HTMLElement | null | undefined;
  /** Shows the score. */
  meter?: HTMLMeterElement | null | undefined;
  /** Hears each new verdict, and `null` when there is none any more. */
  onVerdict?: ((verdict: Feedback | null) => void) | undefined;
  /** Hears that loading or checking failed, in which case the form submits. Default: the console. */
  onError?: ((error: unknown) => void) | undefined;
}

export interface Handle {
  /** Leaves the page as `attach` found it. */
  detach(): void;
}

/** Milliseconds for which a submit waits on a download or a lookup that neither ends nor fails. */
const PATIENCE = 10_000;
/** Milliseconds without a key that make a pause in typing. */
const PAUSE = 500;

/** Makes a weak password in the field stop its form's submit, and says why. */
export function attach(input: HTMLInputElement, options: AttachOptions): Handle {
  if (input?.localName !== 'input') throw new TypeError('input must be an <input> element');
  if (typeof options?.load !== 'function') throw new TypeError('load must be a function');
  const { load, messages, onVerdict, onError = console.error } = options;
  const read = createReader(input, options);
  const view = createView(input, options.status, options.meter);

  let attached = true;
  let loading: 'due' | 'begun' | 'failed' = 'due';
  let checker: AnyChecker | undefined;
  let verdict: Feedback | undefined;
  /** The verdict that `onVerdict` last heard. */
  let reported: Feedback | undefined;
  /** The password and its context that were last checked, and last looked up. */
  let checked: string | undefined;
  let lookedUp: string | undefined;
  /** The download or lookup under way. */
  let pending: Promise<void> | undefined;
  /** The submit that waits for it. */
  let held: SubmitEvent | undefined;
  /** Whether the user has left the field or tried to submit, since it was last empty. */
  let finished = false;
  /** The timer that runs until typing pauses. */
  let keying: unknown;
  /** Whether the browser is about to validate the form for a submit. */
  let submitting = false;
  /** The event that the page's own listeners have yet to see. */
  let unseen: Event | undefined;

  /** An empty field is left to `required`, as with the browser's own constraints. */
  function check(): void {
    if (!checker) return;
    const { value } = input;
    const about = read();
    const question = JSON.stringify([value, about]);
    if (question === checked) return;
    checked = question;
    lookedUp = undefined;
    verdict = value ? explained(checker, checker.check(value, about), value, about) : undefined;
  }

  function show(): void {
    const word = (typing: boolean): string =>
      verdict ? describe(verdict, messages, { minLength: checker?.minLength, typing }) : '';
    const rejected = verdict?.ok === false;
    // `confirm` may yet clear a hit, so the submit must get as far as `onSubmit`, to be held there.
    const inDoubt =
      checker?.hasLookups &&
      (verdict?.reason === 'common' || verdict?.reason === 'breached') &&
      (lookedUp !== checked || pending);
    // An empty message would make the field valid.
    view.setError(rejected && !(inDoubt && submitting) ? word(false) || ' ' : '');
    view.setScore(verdict);
    if (held || (inDoubt && pending)) view.say(messages?.checking ?? en.checking);
    else view.say(word(!finished), rejected && !finished ? undefined : verdict, !!keying);
  }

  /** Brings everything up to date with the field. It costs little if nothing has changed. */
  function update(): void {
    if (!attached) return;
    watcher.refresh();
    if (!input.value) [finished, held, keying] = [false, undefined, undefined];
    else if (!hasFocus(input)) finish();
    try {
      check();
      show();
    } catch (error) {
      verdict = undefined; // or the last verdict would stand for another password
      show();
      onError(error);
    }
    // A framework that rendered before it had read the event would put the old value back.
    if (verdict === reported || unseen?.eventPhase) return;
    reported = verdict;
    try {
      onVerdict?.(verdict ?? null);
    } catch (error) {
      onError(error);
    }
  }

  function finish(): void {
    finished = true;
    keying = undefined;
  }

  /** The second stage may use the network, so it is asked about finished entries, not at each key. */
  async function lookUp(): Promise<void> {
    const { value } = input;
    if (!attached || !checker || !value || lookedUp === checked) return;
    const question = checked;
    lookedUp = question;
    const about = read();
    const answer = await checker.checkAsync(value, about);
    if (question === checked && answer.reason !== verdict?.reason) verdict = answer;
  }

  function track(work: Promise<void>): void {
    const done = work
      .catch((error) => {
        if (attached) onError(error);
      })
      .finally(() => {
        if (pending === done) pending = undefined;
        update();
      });
    pending = done;
  }

  async function download(): Promise<void> {
    loading = 'begun';
    try {
      const loaded = await load();
      if (typeof loaded?.check !== 'function') throw new TypeError('load must give a checker');
      checker = loaded;
    } catch (error) {
      loading = 'failed';
      throw error;
    }
    update();
    if (held || !hasFocus(input)) await lookUp();
  }

  function start(): void {
    if (loading !== 'begun') track(download());
  }

  function stop(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** Puts the submit off, unseen by the page's own listeners, until the work has ended. */
  async function hold(event: SubmitEvent, work: Promise<void>): Promise<void> {
    const { target: form, submitter } = event;
    const { value } = input;
    stop(event);
    held = event;
    update();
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
    const isUnchanged = input.value === value;
    if (isUnchanged && pending === work) pending = undefined;
    update();
    if (!isUnchanged) return;
    // Past `watch`: this is no new attempt, so a failed download is not tried again for it.
    const { requestSubmit } = Object.getPrototypeOf(form) as HTMLFormElement;
    requestSubmit.call(form, submitter?.isConnected ? submitter : undefined);
  }

  function onAttempt(): void {
    if (loading === 'failed') loading = 'due';
    finish();
    submitting = true;
    update();
    setTimeout(endAttempt);
  }

  function endAttempt(): void {
    submitting = false;
    update();
  }

  function onSubmit(event: SubmitEvent): void {
    const form = formOf(input);
    const exempt = event.submitter?.hasAttribute('formnovalidate') || !input.willValidate;
    if (event.target !== form || exempt || !input.value) return;
    if (loading === 'due') start();
    finish();
    endAttempt();
    // A script can submit with no change event before it.
    if (checker?.hasLookups && lookedUp !== checked) track(lookUp());
    if (pending) return void hold(event, pending);
    if (verdict?.ok !== false) return;
    if (form?.noValidate) {
      // The form's own listeners show such a form's errors, so they still run. Those above it do
      // not: React's are there, and its form libraries take no notice of a cancelled event.
      event.preventDefault();
      form.addEventListener('submit', () => event.stopPropagation(), { once: true });
      input.focus();
    } else {
      stop(event);
      input.reportValidity();
    }
  }

  function onActivity(event: Event): void {
    if (event.type === 'input' && hasFocus(input)) {
      const timer = setTimeout(() => {
        if (keying !== timer) return;
        keying = undefined;
        update();
      }, PAUSE);
      keying = timer;
    }
    // WebKit empties the field after Back, with no event, in a task that a prompt timer may precede.
    if (event.type === 'pageshow') setTimeout(update, PAUSE);
    if (event.type === 'reset' && event.target === formOf(input)) held = undefined;
    if (!unseen?.eventPhase) unseen = event;
    afterDispatch(event, () => {
      if (unseen === event) unseen = undefined;
      update();
    });
    update();
    if (event.type === 'change' && checker && lookedUp !== checked) track(lookUp());
  }

  const watcher = watch(input, {
    onUse: start,
    onActivity,
    onValidate: endAttempt,
    onAttempt,
    onSubmit,
  });
  if (hasFocus(input)) start();

  return {
    detach() {
      attached = false;
      watcher.remove();
      view.remove();
    },
  };
}
