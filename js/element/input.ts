// Which of the element's inputs holds the new password.
import { ageOf, isMarkedNew, isPassword, saysAgain } from '../form/neighbours.js';
import type { OnError } from '../form/tolerant.js';

export const NO_INPUT = 'needs a plain <input>; createField serves any other';

/** It does not guess in silence. */
export function findInput(host: Element, report: OnError): HTMLInputElement | undefined {
  const inputs = [...host.querySelectorAll('input')];
  const passwords = inputs.filter((input) => isPassword(input) || isMarkedNew(input));
  const fresh = passwords.filter((input) => ageOf(input) <= 0 && !saysAgain(input));
  const marked = fresh.find(isMarkedNew);
  if (!marked && fresh.length > 1)
    report(new Error('pwsieve-field: mark one input with autocomplete="new-password"'));
  // Three in a row are the old, the new and its confirmation.
  return marked ?? fresh[fresh.length === 3 ? 1 : 0] ?? passwords[0] ?? inputs[0];
}
