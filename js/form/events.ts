// Everything that a guard hears from the page, and the way back.
import { intercept } from './intercept.js';
import { formOf, rootsOf } from './tree.js';

export interface Listeners {
  /** The field itself is in use. */
  onUse(): void;
  /** A script has given it a value. */
  onValue(): void;
  /** Something happened that may have changed the field, or the fields that are its context. */
  onActivity(event: Event): void;
  /** A script may have changed them, or an event has been dispatched. */
  onChange(): void;
  /** A mouse button or a finger goes down. */
  onPress(event: Event): void;
  /** It comes up, and a click may follow. */
  onRelease(): void;
  /** A script asks whether the form is valid. */
  onValidate(): void;
  /** A submit is tried, and the browser has yet to validate the form. */
  onAttempt(): void;
  onSubmit(event: SubmitEvent): void;
}

export interface Watcher {
  /** Follows the field into the trees and the form that it is now part of. */
  refresh(): void;
  /** Whether the page's own listeners have yet to see the last activity. */
  isDispatching(): boolean;
  remove(): void;
}

export function watch(input: HTMLInputElement, listeners: Listeners): Watcher {
  const { onUse, onChange, onPress, onRelease, onValidate, onAttempt, onSubmit } = listeners;
  const undo: (() => void)[] = [];
  const roots = new WeakSet<Node>();
  const forms = new WeakSet<HTMLFormElement>();
  let unseen: Event | undefined;

  function listen(
    target: EventTarget | null,
    types: string[],
    listener: (event: never) => unknown,
  ): void {
    for (const type of types) {
      target?.addEventListener(type, listener as EventListener, true);
      undo.push(() => target?.removeEventListener(type, listener as EventListener, true));
    }
  }

  /** No event precedes these methods, and the error that they find may be about an earlier value. */
  function precede(
    form: HTMLFormElement,
    name: 'requestSubmit' | 'checkValidity' | 'reportValidity',
    listener: (() => void) | undefined,
  ): void {
    const method = form[name];
    const wrapper = (...args: []): boolean => {
      listener?.();
      return Reflect.apply(method, form, args);
    };
    form[name] = wrapper;
    undo.push(() => {
      listener = undefined; // another wrapper may be around this one by now
      if (form[name] !== wrapper) return;
      if (Reflect.deleteProperty(form, name) && form[name] !== method) form[name] = method as never;
    });
  }

  /** Also tells of a change after the event's last listener, and again after its default action. */
  function onActivity(event: Event): void {
    const last = event.bubbles ? event.composedPath().pop() : event.target;
    function onSeen(seen: Event): void {
      if (seen !== event) return;
      if (unseen === event) unseen = undefined;
      onChange();
    }
    last?.addEventListener(event.type, onSeen);
    setTimeout(() => {
      last?.removeEventListener(event.type, onSeen);
      onSeen(event);
    });
    if (!unseen?.eventPhase) unseen = event;
    listeners.onActivity(event);
  }

  /** A framework sets the value with no event, in the midst of its rendering. */
  function onValue(value: string): string {
    queueMicrotask(listeners.onValue);
    return value;
  }

  /** Of a press in a frame, such as a CAPTCHA's, the page hears only that its window loses the focus. */
  function onBlur(event: Event): void {
    if (event.target !== view) return;
    onPress(event);
    onRelease();
  }

  /** Enter in a field clicks the form's first button too. */
  function onClick(event: Event): void {
    const form = formOf(input);
    const submits = (button: Partial<HTMLInputElement>): boolean =>
      button.form === form && /submit|image/.test(`${button.type}`) && !button.formNoValidate;
    if (form && event.composedPath().some(submits)) onAttempt();
  }

  // Above the form, to come before its listeners and to hear the context's fields.
  function watchRoot(root: Node): void {
    if (roots.has(root)) return;
    roots.add(root);
    // A script can change the context without any event, so a click or `invalid` is a time to look.
    listen(root, ['input', 'change', 'focusout', 'click', 'invalid', 'reset'], onActivity);
    listen(root, ['click'], onClick);
    listen(root, ['submit'], onSubmit);
  }

  function refresh(): void {
    rootsOf(input).forEach(watchRoot); // a submit does not leave its shadow tree
    const form = formOf(input);
    if (!form || forms.has(form)) return;
    forms.add(form);
    precede(form, 'requestSubmit', onAttempt);
    precede(form, 'checkValidity', onValidate);
    precede(form, 'reportValidity', onValidate);
  }

  const view = input.ownerDocument.defaultView;
  listen(input, ['focus', 'input', 'change'], onUse);
  listen(input, ['keypress'], ({ key }: KeyboardEvent) => key === 'Enter' && onAttempt());
  listen(view, ['pageshow'], onActivity);
  listen(view, ['pointerdown'], onPress);
  listen(view, ['pointerup', 'pointercancel', 'contextmenu'], onRelease);
  listen(view, ['blur'], onBlur);
  undo.push(intercept(input, 'value', onValue));
  watchRoot(input.ownerDocument); // which the field may join later
  refresh();

  return {
    refresh,
    isDispatching: () => !!unseen?.eventPhase,
    remove() {
      for (const step of undo.splice(0)) step();
    },
  };
}
