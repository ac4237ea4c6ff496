// Joins an <input> to a store: what happens in the page goes in, and what to show comes out.
import type { Feedback } from '../locales/describe.js';
import { attributeOf, limitOf } from './attributes.js';
import { type Display, type Words, wordsFor } from './display.js';
import { watch } from './events.js';
import { watchTyping } from './notices.js';
import { watchPress } from './press.js';
import type { Reader } from './reader.js';
import { watchRefusals } from './refusals.js';
import {
  createStore,
  type Field,
  type FieldOptions,
  PAUSE,
  type Store,
  type StoreOptions,
} from './store.js';
import { createGate } from './submit.js';
import { tolerant } from './tolerant.js';
import { formOf, hasFocus } from './tree.js';
import { createValidity, errorOf } from './validity.js';

export interface BindOptions extends FieldOptions {
  /** Hears each new verdict, and `null` when there is none any more. */
  onVerdict?: ((verdict: Feedback | null) => void) | undefined;
}

export interface Screen {
  render(shown: Display): void;
  /** Whether the message can be seen. */
  isTold(): boolean;
  /** The page's own listeners have seen what was rendered, so it is safe to fire events. */
  onSettled?(): void;
}

export interface Handle {
  /** Checks afresh. Call it when `context` or `previous` has changed with no event. */
  check(): void;
  refuse: Field['refuse'];
  /** Leaves the page as `attach` found it. */
  detach(): void;
}

export interface Binding extends Handle {
  readonly store: Store;
  /** Reads the input and renders. It costs little if nothing has changed. */
  update(): void;
}

/** Call `update` on the result to begin. */
export function bind(
  input: HTMLInputElement,
  options: BindOptions & StoreOptions,
  reader: Reader,
  screen: Screen,
): Binding {
  const { onVerdict, onError = console.error } = options;
  const store = createStore(options);
  const setError = createValidity(input);
  const announce = tolerant((verdict: Feedback | null) => onVerdict?.(verdict), onError);
  const gate = createGate(input, store, update, () => (screen.isTold() ? words.text : ''));
  const press = watchPress(input, update);
  const refusals = watchRefusals(input, store);
  const typing = watchTyping(input, update);

  let words: Words = { text: '' };
  let announced: Feedback | null = null;
  let isReading = false;
  let isDetached = false;

  function readInput(): void {
    const { value } = input;
    const isFocused = hasFocus(input);
    const minLength = Number(attributeOf(input, 'minlength')) || 0;
    // Until the field is used, the page may yet be adding the others.
    const about =
      value || isFocused ? { context: reader.context(), previous: reader.previous() } : {};
    store.input(value, about, { minLength, maxLength: limitOf(input) });
    if (isFocused) store.judge.loading.start();
    else store.finish();
    refusals.read();
  }

  function update(): void {
    if (isDetached || isReading) return;
    watcher.refresh();
    isReading = true;
    try {
      readInput();
    } finally {
      isReading = false;
    }
    setError(gate.error());

    const { verdict, score } = store.getState();
    const messages = { ...options.base, ...options.messages };
    const error = errorOf(input);
    if (!press.isDown()) words = wordsFor(store, { error, ...typing.read(messages) }, messages);
    screen.render({ ...words, verdict, score: Math.min(score, error ? 2 : 4) });

    // A framework that rendered before it had read the event would put the old value back.
    if (watcher.isDispatching()) return;
    if (verdict !== announced) {
      announced = verdict;
      announce(verdict);
    }
    screen.onSettled?.();
  }

  function onActivity(event: Event): void {
    const { type, target } = event;
    press.onActivity(event);
    // WebKit empties the field after Back, with no event, in a task that a prompt timer may precede.
    if (type === 'pageshow') setTimeout(update, PAUSE);
    if (type === 'input' && target === input) refusals.onInput();
    if (type === 'reset' && target === formOf(input)) {
      gate.drop();
      if (!input.value) store.refuse(null);
    }
    update();
    if (type === 'change' && (target === input || !hasFocus(input))) store.lookUp();
  }

  function onUse(): void {
    update();
    store.focus();
  }

  const watcher = watch(input, {
    ...gate,
    ...press,
    ...typing,
    onUse,
    onActivity,
    onChange: update,
  });
  store.subscribe(update);

  return {
    store,
    update,
    check() {
      if (isDetached) return;
      onUse();
      if (!hasFocus(input)) store.lookUp();
    },
    refuse(refusal) {
      update();
      refusals.refuse(refusal);
    },
    detach() {
      isDetached = true;
      gate.drop();
      store.input('');
      store.judge.loading.reset();
      watcher.remove();
      setError('');
    },
  };
}
