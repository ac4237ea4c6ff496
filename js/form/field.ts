import { requireOptions, requireType } from '../arguments.js';
import { MAX_CONTEXT, readContext } from '../checker/options.js';
import { createStore, type Field, type FieldOptions } from './store.js';

export const FIELD_OPTIONS = ['load', 'messages', 'onError'];
const INPUT_OPTIONS = ['context', 'previous', 'minLength', 'minScore', 'minGuesses'];

export function requireFieldOptions(options: FieldOptions, known: readonly string[]): void {
  requireOptions(options, known);
  requireType(typeof options?.load === 'function', 'load', 'a function');
  requireType(typeof (options.messages ?? {}) === 'object', 'messages', 'an object');
}

/** A password field's state, for an input that a framework or a design system renders. */
export function createField(options: FieldOptions): Field {
  requireFieldOptions(options, FIELD_OPTIONS);
  const { getState, subscribe, focus, input, blur, submit, refuse } = createStore(options);
  return {
    getState,
    subscribe,
    focus,
    input(password, given) {
      requireType(typeof password === 'string', 'password', 'a string');
      requireOptions(given, INPUT_OPTIONS);
      const context = readContext(given?.context, MAX_CONTEXT);
      requireType(typeof (given?.previous ?? '') === 'string', 'previous', 'a string');
      input(password, { ...given, context });
    },
    blur,
    submit,
    refuse,
  };
}
