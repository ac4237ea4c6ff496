// Listeners and wrappers on the page's own objects, which can all be taken off again.

export interface Hooks {
  /** In the capture phase, to come before the page's own listeners. */
  listen(target: EventTarget | null, types: string[], listener: (event: never) => unknown): void;
  /** Calls the listener before a method that no event precedes. */
  precede<Target extends object>(target: Target, name: keyof Target, listener: () => void): void;
  /**
   * Passes each value that a script gives the property through `filter`. React has an accessor of its
   * own on the input, which stays in use.
   */
  intercept(
    input: HTMLInputElement,
    name: 'value' | 'type',
    filter: (value: string) => string,
  ): void;
  remove(): void;
}

export function createHooks(): Hooks {
  const undo: (() => void)[] = [];

  /** Another wrapper may be around ours by the time it is removed, so it can also lie idle. */
  function replace(target: object, name: PropertyKey, ours: PropertyDescriptor, idle: () => void) {
    const before = Object.getOwnPropertyDescriptor(target, name);
    Object.defineProperty(target, name, { ...ours, enumerable: false, configurable: true });
    undo.push(() => {
      idle();
      const now = Object.getOwnPropertyDescriptor(target, name);
      if (now?.set !== ours.set || now?.value !== ours.value) return;
      if (before) Object.defineProperty(target, name, before);
      else Reflect.deleteProperty(target, name);
    });
  }

  return {
    listen(target, types, listener) {
      for (const type of types) {
        target?.addEventListener(type, listener as EventListener, true);
        undo.push(() => target?.removeEventListener(type, listener as EventListener, true));
      }
    },

    precede(target, name, listener) {
      const method = target[name];
      // A form's control hides the method that it is named after.
      if (typeof method !== 'function') return;
      const value = (...args: unknown[]): unknown => {
        listener();
        return method.apply(target, args);
      };
      replace(target, name, { value, writable: true }, () => {
        listener = () => {};
      });
    },

    intercept(input, name, filter) {
      const native = Object.getPrototypeOf(input.ownerDocument.createElement('input'));
      const inner =
        Object.getOwnPropertyDescriptor(input, name) ??
        Object.getOwnPropertyDescriptor(native, name);
      const set = (value: string): void => inner?.set?.call(input, filter(value));
      replace(input, name, { ...inner, set }, () => {
        filter = (value) => value;
      });
    },

    remove() {
      for (const step of undo.splice(0)) step();
    },
  };
}
