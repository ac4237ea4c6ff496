// Everything that a field hears from the page, and the way back.
import { createHooks } from './hooks.js';
import { formOf, rootsOf } from './tree.js';

export interface Listeners {
  /** The field itself is in use. */
  onUse(): void;
  /** Something happened that may have changed the field, or the fields that are its context. */
  onActivity(event: Event): void;
  /** A script may have changed them, or an event has been dispatched. */
  onChange(): void;
  /** A key or a mouse button is pressed in the field, or the focus leaves it. */
  onKeyboard(event: KeyboardEvent): void;
  /** Text is about to go into it. */
  onInsert(event: InputEvent): void;
  /** A mouse button or a finger goes down. */
  onPress(event: Event): void;
  /** It comes up, and a click may follow. */
  onRelease(): void;
  /** A script asks whether the form is valid. */
  onValidate(): void;
  /** It asks the browser to tell the user what is not. */
  onReport(): void;
  /** A submit is tried, and the browser has yet to validate the form. */
  onAttempt(): void;
  /** Any control is found invalid. */
  onInvalid(event: Event): void;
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
  const { onChange, onPress, onRelease, onAttempt } = listeners;
  const { listen, precede, intercept, remove } = createHooks();
  const roots = new WeakSet<Node>();
  const forms = new WeakSet<HTMLFormElement>();
  let unseen: Event | undefined;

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

  /** A framework sets the value or an error with no event, in the midst of its rendering. */
  function onScript<Value>(value?: Value): Value {
    queueMicrotask(onChange);
    return value as Value;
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
    listen(root, ['invalid'], listeners.onInvalid);
    listen(root, ['submit'], listeners.onSubmit);
  }

  function refresh(): void {
    rootsOf(input).forEach(watchRoot); // a submit does not leave its shadow tree
    const form = formOf(input);
    if (!form || forms.has(form)) return;
    forms.add(form);
    precede(form, 'requestSubmit', onAttempt);
    precede(form, 'checkValidity', listeners.onValidate);
    precede(form, 'reportValidity', listeners.onReport);
  }

  const view = input.ownerDocument.defaultView;
  listen(input, ['focus', 'change'], listeners.onUse);
  listen(input, ['keydown', 'keyup', 'click', 'blur'], listeners.onKeyboard);
  listen(input, ['beforeinput'], listeners.onInsert);
  listen(input, ['keypress'], ({ key }: KeyboardEvent) => key === 'Enter' && onAttempt());
  listen(view, ['pageshow'], onActivity);
  listen(view, ['pointerdown'], onPress);
  listen(view, ['pointerup', 'pointercancel', 'contextmenu'], onRelease);
  listen(view, ['blur'], onBlur);
  intercept(input, 'value', onScript);
  precede(input, 'setCustomValidity', onScript);
  watchRoot(input.ownerDocument); // which the field may join later
  refresh();

  return { refresh, isDispatching: () => !!unseen?.eventPhase, remove };
}
