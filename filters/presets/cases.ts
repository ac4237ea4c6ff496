// The capitals in which a preset promises to refuse a password.

export const capitalised = (text: string): string =>
  text.replace(/./u, (first) => first.toUpperCase());

/** Each as it is and in lower case, and both of those capitalised: McDonald, mcdonald, Mcdonald. */
export function inUsualCases(texts: string[]): string[] {
  const plain = texts.flatMap((text) => [text, text.toLowerCase()]);
  return [...new Set(plain.flatMap((text) => [text, capitalised(text)]))];
}
