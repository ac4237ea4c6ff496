// Everything that `attach` hears from the page, and the way back.

export interface Listeners {
  /** The field itself is in use. */
  onUse(): void;
  /** Something happened that may have changed the field, or the fields that are its context. */
  onActivity(event: Event): void;
  /** A script asks whether the form is valid. */
  onValidate(): void;
  /** A submit is tried, and the browser has yet to validate the form. */
  onAttempt(): void;
  onSubmit(event: SubmitEvent): void;
}

export interface Watcher {
  /** Follows the field into the trees and the form that it is now part of. */
  refresh(): void;
  remove(): void;
}

const rootOf = (node: Node) => node.getRootNode() as Node & Partial<ShadowRoot>;

/** Also while the window is in the background, unlike `:focus`. */
export const hasFocus = (input: Element): boolean => rootOf(input).activeElement === input;

/** The field's form or, for a field inside a custom element, that element's. */
export function formOf(element: Element): HTMLFormElement | null {
  const root = rootOf(element);
  const id = element.getAttribute('form');
  return (
    (element as HTMLInputElement).form ??
    (id ? root.getElementById?.(id) : element)?.closest('form') ??
    (root.host ? formOf(root.host) : null)
  );
}

/** Runs after the event's last listener, and again after its default action. */
export function afterDispatch(event: Event, run: () => void): void {
  const last = event.bubbles ? event.composedPath().pop() : event.target;
  const listener = (heard: Event): unknown => heard === event && run();
  last?.addEventListener(event.type, listener);
  setTimeout(() => {
    last?.removeEventListener(event.type, listener);
    run();
  });
}

export function watch(input: HTMLInputElement, listeners: Listeners): Watcher {
  const { onUse, onActivity, onValidate, onAttempt, onSubmit } = listeners;
  const undo: (() => void)[] = [];
  const roots = new WeakSet<Node>();
  const forms = new WeakSet<HTMLFormElement>();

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
    // A script can change a value without any event, so a click or `invalid` is a time to look.
    listen(root, ['input', 'change', 'focusout', 'click', 'invalid', 'reset'], onActivity);
    listen(root, ['click'], onClick);
    listen(root, ['submit'], onSubmit);
  }

  function refresh(): void {
    // A submit does not leave its shadow tree.
    for (let node: Node | undefined = input; node; node = rootOf(node).host) {
      watchRoot(rootOf(node));
    }
    const form = formOf(input);
    if (!form || forms.has(form)) return;
    forms.add(form);
    precede(form, 'requestSubmit', onAttempt);
    precede(form, 'checkValidity', onValidate);
    precede(form, 'reportValidity', onValidate);
  }

  listen(input, ['focus', 'input', 'change'], onUse);
  listen(input, ['keypress'], ({ key }: KeyboardEvent) => key === 'Enter' && onAttempt());
  listen(input.ownerDocument.defaultView, ['pageshow'], onActivity);
  watchRoot(input.ownerDocument); // which the field may join later
  refresh();

  return {
    refresh,
    remove() {
      for (const step of undo.splice(0)) step();
    },
  };
}
