// When to load, when to check, and when to hold a submit back.
import type { Checker, CheckOptions } from '../types.js';
import { type Display, display } from './display.js';
import { watch } from './events.js';
import { type AnyChecker, explained } from './feedback.js';
import { createReader, type Fields } from './fields.js';
import type { Feedback, Messages } from './messages.js';
import * as steps from './state.js';
import { type Report, tolerant } from './tolerant.js';
import { formOf, hasFocus } from './tree.js';
import { createValidity } from './validity.js';

export interface GuardOptions extends Fields {
  /** Called at the first focus, value or submit, and again only if it failed. */
  load: () => Checker | PromiseLike<Checker>;
  /** Replaces some or all of the English ones. */
  messages?: Partial<Messages> | undefined;
  /** Hears each new verdict, and `null` when there is none any more. */
  onVerdict?: ((verdict: Feedback | null) => void) | undefined;
  /** Hears each failure. If there is then no verdict, the form submits. Default: the console. */
  onError?: Report | undefined;
}

export interface Guard {
  /** Checks afresh, and loads first if that is due. */
  check(): void;
  /** Calls `load` again, unless it has yet to be called. The old checker serves meanwhile. */
  reload(): void;
  /** Renders again, as after a change of `messages`. */
  update(): void;
  checker(): Checker | undefined;
  /** The context and the previous password, as they are now. */
  read(): CheckOptions;
  detach(): void;
}

/** Milliseconds for which a user waits on a download or a lookup that neither ends nor fails. */
export const PATIENCE = 10_000;
/** Milliseconds without a key that make a pause in typing. A tap's click comes sooner than this. */
const PAUSE = 500;

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guard(
  input: HTMLInputElement,
  options: GuardOptions,
  render: (shown: Display) => void,
): Guard {
  const { load, onVerdict, onError = console.error } = options;
  const read = createReader(input, options, onError);
  const setError = createValidity(input);
  const word = tolerant(display, onError);
  const announce = tolerant((verdict?: Feedback) => onVerdict?.(verdict ?? null), onError);
  const judge = tolerant(
    (checker: AnyChecker, value: string, about: CheckOptions) =>
      explained(checker, checker.check(value, about), value, about),
    onError,
  );

  let state: steps.State = { status: {} };
  const take = (step: steps.Step): void => {
    state = steps.advance(state, step);
  };

  /** Takes the step, and brings everything up to date. It costs little if nothing has changed. */
  function update(step?: steps.Step): void {
    if (step) take(step);
    if (state.isDetached) return;
    watcher.refresh();
    const { value } = input;
    if (!value) take(steps.empty);
    else if (!hasFocus(input)) take(steps.finish);

    if (state.checker) {
      const about = read();
      const question = JSON.stringify([value, about]);
      // An empty field is left to `required`, as with the browser's own constraints.
      if (question !== state.question) {
        take(steps.judge(question, value ? judge(state.checker, value, about) : undefined));
      }
    }
    const shown = word(state, options.messages) ?? display(state);
    setError(shown.error);
    render(shown);

    // A framework that rendered before it had read the event would put the old value back.
    if (state.verdict === state.announced || watcher.isDispatching()) return;
    take(steps.announce);
    announce(state.verdict);
  }

  /** The second stage may use the network, so it is asked about finished entries, not at each key. */
  async function lookUp(): Promise<void> {
    const { checker, question, isLookedUp, isDetached } = state;
    if (isDetached || !checker || !input.value || isLookedUp) return;
    take(steps.ask);
    take(steps.answer(question, await checker.checkAsync(input.value, read())));
  }

  function track(begun: Promise<void>): void {
    const work = begun
      .catch((error) => {
        if (!state.isDetached) onError(error);
      })
      .finally(() => update(steps.end('work', work)));
    take(steps.begin('work', work));
  }

  async function use(checker: AnyChecker): Promise<void> {
    update(steps.use(checker));
    if (state.held || !hasFocus(input)) await lookUp();
  }

  async function download(): Promise<void> {
    const call = {};
    take(steps.begin('loading', call));
    try {
      const loaded = await load();
      if (typeof loaded?.check !== 'function') throw new TypeError('load must give a checker');
      if (state.loading === call) return use(loaded);
    } catch (error) {
      take(steps.fail(call));
      throw error;
    }
  }

  function onUse(): void {
    if (!state.loading || state.loading === 'failed') track(download());
  }

  /** Puts the submit off, unseen by the page's own listeners, until the work has ended. */
  async function hold(event: SubmitEvent, work: Promise<void>): Promise<void> {
    const { target: form, submitter } = event;
    const { value } = input;
    stop(event);
    update(steps.begin('held', event));
    // Through a timer either way: a form ignores a submit that comes during its submit event.
    await new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE);
      work.finally(() => {
        clearTimeout(timer);
        setTimeout(resolve);
      });
    });
    if (state.held !== event) return;
    const isUnchanged = input.value === value;
    if (isUnchanged) take(steps.end('work', work));
    update(steps.end('held'));
    if (!isUnchanged) return;
    // Past `watch`: this is no new attempt, so a failed download is not tried again for it.
    const { requestSubmit } = Object.getPrototypeOf(form) as HTMLFormElement;
    requestSubmit.call(form, submitter?.isConnected ? submitter : undefined);
  }

  function onAttempt(): void {
    update(steps.attempt);
    setTimeout(onValidate);
  }

  function onValidate(): void {
    update(steps.endAttempt);
  }

  function onSubmit(event: SubmitEvent): void {
    const form = formOf(input);
    const exempt = event.submitter?.hasAttribute('formnovalidate') || !input.willValidate;
    if (event.target !== form || exempt || !input.value) return;
    if (!state.loading) onUse();
    take(steps.finish);
    onValidate();
    // A script can submit with no change event before it.
    if (state.checker?.hasLookups && !state.isLookedUp) track(lookUp());
    if (state.work) return void hold(event, state.work);
    if (state.verdict?.ok !== false) return;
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

  function endSoon(name: 'key' | 'press'): void {
    const token = state[name];
    if (token) setTimeout(() => update(steps.end(name, token)), PAUSE);
  }

  function onActivity(event: Event): void {
    const { type } = event;
    if (event.isTrusted && (type === 'click' || type === 'input')) take(steps.end('press'));
    if (event.isTrusted && (type === 'change' || type === 'focusout') && !hasFocus(input)) {
      take(steps.leave(!!(event as FocusEvent).relatedTarget));
      setTimeout(update, 0, steps.leave(true));
    }
    if (type === 'input' && hasFocus(input)) {
      take(steps.begin('key', event));
      endSoon('key');
    }
    // WebKit empties the field after Back, with no event, in a task that a prompt timer may precede.
    if (type === 'pageshow') setTimeout(() => update(), PAUSE);
    if (type === 'reset' && event.target === formOf(input)) take(steps.end('held'));
    update();
    if (type === 'change' && state.checker && !state.isLookedUp) track(lookUp());
  }

  const watcher = watch(input, {
    onUse,
    onValue() {
      // Not after a failure, or an `onError` that renders the field would be called without end.
      if (input.value && !state.loading && !state.isDetached) onUse();
      update();
    },
    onActivity,
    onChange: update,
    onPress: (event) => take(steps.begin('press', event)),
    onRelease: () => endSoon('press'),
    onValidate,
    onAttempt,
    onSubmit,
  });
  if (hasFocus(input)) onUse();

  return {
    check() {
      if (state.checker) track(use(state.checker));
      else if (!state.isDetached) onUse();
    },
    reload: () => state.loading && !state.isDetached && track(download()),
    update,
    checker: () => state.checker,
    read,
    detach() {
      take(steps.detach);
      watcher.remove();
      setError('');
    },
  };
}
