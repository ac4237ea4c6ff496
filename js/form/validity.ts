import { join } from '../locales/describe.js';

/** Gives a function that makes the field invalid or, with '', valid. An error of the page's own stays. */
export function createValidity(input: HTMLInputElement): (text: string) => void {
  let ours = '';
  return (text) => {
    // A disabled field keeps its error, and does not tell it.
    const present = input.validity.customError ? input.validationMessage || ours : '';
    if (present && present !== ours) return;
    if (present !== text) input.setCustomValidity(text);
    ours = text && (input.validationMessage || text);
  };
}

/** What the browser's bubble would say, or ''. A `title` describes the input's `pattern`. */
export const errorOf = ({ validationMessage, validity, title }: HTMLInputElement): string =>
  join([validationMessage, validity.patternMismatch && validationMessage ? title : '']);
