// Puts a generated password in the input, and in its confirmation.
import { secretTest } from '../form/fields.js';
import { tolerant } from '../form/tolerant.js';
import { formOf, rootOf } from '../form/tree.js';
import { attributeOf, select } from '../tag/settings.js';

/** As typing does. React takes no notice of a value that has gone through its own setter. */
export function enter(field: HTMLInputElement, value: string): void {
  Reflect.set(HTMLInputElement.prototype, 'value', value, field);
  for (const type of ['input', 'change']) {
    field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  }
}

/** Fields that are not for the user to edit, or that say they hold another secret. */
const OTHERS =
  ':disabled,[readonly],[data-pwsieve],[autocomplete~=current-password],[autocomplete~=one-time-code]';

/** Gives a function that finds the field, if there is one, in which the user would repeat a password. */
export function confirmationFinder(
  input: HTMLInputElement,
): (password: string) => HTMLInputElement | undefined {
  const isSecret = secretTest(input);

  return (password) => {
    if (attributeOf(input, 'data-pwsieve-confirmation') != null) {
      return select<HTMLInputElement>(input, 'confirmation')[0];
    }
    const fields = [...rootOf(input).querySelectorAll('input')];
    const previous = tolerant(select, () => {})(input, 'previous'); // the check reports a fault
    const mayRepeat = (field: HTMLInputElement): boolean =>
      isSecret(field) &&
      formOf(field) === formOf(input) &&
      !field.matches(OTHERS) &&
      !previous?.includes(field) &&
      field.closest('pwsieve-field')?.contains(input) !== false &&
      field.getClientRects().length > 0 &&
      (field.maxLength < 0 || field.maxLength >= password.length);
    return fields.slice(fields.indexOf(input) + 1).find(mayRepeat);
  };
}
