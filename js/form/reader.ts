// Reads what a password is compared with from its own form: the user's details, and the old password.
import { select } from './attributes.js';
import {
  type Control,
  contentsOf,
  currentPasswordOf,
  isPassword,
  neighboursOf,
} from './neighbours.js';
import { type OnError, tolerant } from './tolerant.js';

export interface Reader {
  context(): string[];
  previous(): string | undefined;
}

/** The input itself, or any other field that holds a secret. */
export const isPrivate = (field: Control, input: Control): boolean =>
  field === input || contentsOf(field) === 'secret';

/** A birthday in three fields is one date. */
function birthdayIn(fields: Control[]): string {
  const parts = ['year', 'month', 'day'].map(
    (part) => fields.find((field) => field.matches(`[autocomplete~=bday-${part}]`))?.value,
  );
  return parts.every(Boolean) ? parts.join('-') : '';
}

/** An attribute that selects nothing is reported, and the form's own fields stand in. */
export function createReader(input: HTMLInputElement, onError: OnError): Reader {
  neighboursOf(input).forEach(isPassword); // before any of them is shown
  const selectContext = tolerant(select, onError);
  const selectPrevious = tolerant(select, onError);

  return {
    context() {
      const fields =
        selectContext(input, 'context')?.filter((field) => !isPrivate(field, input)) ??
        neighboursOf(input).filter((field) => contentsOf(field) === 'detail');
      return [birthdayIn(fields), ...fields.map(({ value }) => value)].filter(Boolean);
    },
    previous: () => (selectPrevious(input, 'previous') ?? [currentPasswordOf(input)])[0]?.value,
  };
}
