/** Gives a function that makes the field invalid or, with '', valid. An error of the page's own stays. */
export function createValidity(input: HTMLInputElement): (text: string) => void {
  let given = '';
  /** As the browser has stored it: Firefox cuts it short, and line ends may change. */
  let stored = '';
  return (text) => {
    // A disabled field keeps its error, and does not tell it.
    const present = input.validity.customError ? input.validationMessage || stored : '';
    const isThePages = present && present !== stored;
    if (isThePages || (text === given && present === stored)) return;
    input.setCustomValidity(text);
    given = text;
    stored = text && (input.validationMessage || text);
  };
}

/** What the browser's bubble would say, or ''. A `title` describes the input's `pattern`. */
export function errorOf({ validationMessage: text, validity, title }: HTMLInputElement): string {
  return text && validity.patternMismatch && !text.includes(title) ? `${text} ${title}` : text;
}
