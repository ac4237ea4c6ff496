// Puts a generated password in the input and its confirmation, keeps the two alike, and takes it back.
import { attributeOf, limitOf, PREFIX, select } from '../../form/attributes.js';
import { type Control, isMarkedNew, OLD, saysAgain, signsOf } from '../../form/neighbours.js';
import { type OnError, tolerant } from '../../form/tolerant.js';

export interface Filling {
  /** Whether the input still holds the password, or an edit of it. */
  isHeld(): boolean;
  /** Gives an edit to the confirmation too, if the user can read it. Any other change empties that. */
  follow(isReadable: boolean): void;
  /** Brings back what both held before. */
  undo(): void;
  /** Whether the user has edited the password. */
  isEdited(): boolean;
}

const fire = (field: Control, type: string): boolean =>
  field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));

/** As a key does. React takes no notice of a value that has gone through its own setter. */
function enter(field: Control, value: string): void {
  Reflect.set(Object.getPrototypeOf(field), 'value', value, field);
  fire(field, 'input');
}

/** A page may compare the two at a `change`, so that waits until both are filled. */
function commit(input: Control, confirmation: Control | undefined, value: string): void {
  if (confirmation) enter(confirmation, value);
  for (const field of confirmation ? [input, confirmation] : [input]) fire(field, 'change');
}

/** The first of the later password fields that surely repeats this one. */
function confirmationAmong(
  later: Control[],
  input: Control,
  typed: string,
  report: OnError,
): Control | undefined {
  if (attributeOf(input, `${PREFIX}-confirmation`) !== undefined)
    return tolerant(select, report)(input, 'confirmation')?.[0] as Control | undefined;
  const previous = tolerant(select, () => {})(input, 'previous'); // the check reports a fault
  const editable = later.filter(
    (field) =>
      !field.matches(':disabled,[readonly]') &&
      !previous?.includes(field) &&
      field.getClientRects().length > 0 &&
      limitOf(field) >= input.value.length,
  );
  for (const field of editable) {
    const signs = `${signsOf(field)}`;
    if (OLD.test(signs) || /\b(pin|otp|code)\b/i.test(signs)) continue;
    const isFree = typed.startsWith(field.value);
    if (saysAgain(field)) return isFree || isMarkedNew(field) ? field : undefined;
    if (!isMarkedNew(field)) continue;
    // It may be another new password, and what follows it is then that one's confirmation.
    const hasOwnCheck =
      field.hasAttribute(PREFIX) || field.closest('pwsieve-field')?.contains(input) === false;
    return isFree && (!hasOwnCheck || /\bsecond\b/.test(signs)) ? field : undefined;
  }
  return undefined;
}

/** An edit leaves the start or the end as it was. What replaces the whole leaves neither. */
const isEditOf = (before: string, after: string): boolean =>
  after.slice(0, 4) === before.slice(0, 4) || after.slice(-4) === before.slice(-4);

/** `findLater` gives the form's password fields after the input. `last` is the filling that this replaces. */
export function fill(
  input: Control,
  made: string,
  findLater: () => Control[],
  report: OnError,
  last: Filling | undefined,
): Filling {
  const typed = input.value;
  let value = made;
  enter(input, made);
  // Only now, as a page may enable it when there is a password.
  const confirmation = confirmationAmong(findLater(), input, typed, report);
  const confirmed = confirmation?.value ?? '';
  commit(input, confirmation, made);

  const isHeld = (): boolean => input.value.length >= 4 && isEditOf(value, input.value);

  function undo(): void {
    enter(input, typed);
    commit(input, confirmation, confirmed);
  }

  return {
    isHeld,
    isEdited: () => value !== made,
    follow(isReadable) {
      if (input.value === value) return;
      const isOurs = confirmation?.value === value;
      value = isHeld() ? input.value : '';
      // With no `change`, at which a field of its own would look each prefix up.
      if (confirmation?.value && isOurs) enter(confirmation, isReadable ? value : '');
    },
    // After a second suggestion, what the user typed is still what was there before the first.
    undo: last && !last.isEdited() ? last.undo : undo,
  };
}
