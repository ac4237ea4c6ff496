import { newPasswordTest } from '../form/fields.js';
import { formOf, rootOf } from '../form/tree.js';

/** As typing does. React takes no notice of a value that has gone through its own setter. */
function enter(field: HTMLInputElement, value: string): void {
  Reflect.set(HTMLInputElement.prototype, 'value', value, field);
  for (const type of ['input', 'change']) {
    field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  }
}

/** Gives a function that puts a password in the input, and in its confirmation if it has one. */
export function createFill(input: HTMLInputElement): (password: string) => void {
  const holdsNewPassword = newPasswordTest(input);
  return (password) => {
    const fields = [...rootOf(input).querySelectorAll('input')];
    const confirmation = fields
      .slice(fields.indexOf(input) + 1)
      .find((field) => formOf(field) === formOf(input) && holdsNewPassword(field));
    enter(input, password);
    if (confirmation && !confirmation.matches(':disabled,[readonly]'))
      enter(confirmation, password);
  };
}
