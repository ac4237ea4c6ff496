// Checks what callers pass. An error names the argument and never shows its value.

export function requireType(holds: boolean, name: string, expected: string): void {
  if (!holds) throw new TypeError(`${name} must be ${expected}`);
}

/** By tag, so that a URL, a promise or a response, which has no keys, does not pass for an empty object. */
export const isRecord = (value: unknown): boolean =>
  Object.prototype.toString.call(value) === '[object Object]';

/**
 * An option that is misspelt, or is another call's, would leave a weaker default in force. So would
 * the words in zxcvbn's `check(password, words)`.
 */
export function requireOptions(options: unknown, known: readonly string[]): void {
  const given = options ?? {};
  const isPlain = typeof given === 'object' && !(Symbol.iterator in given || 'then' in given);
  requireType(isPlain, 'options', 'an object');
  for (const key of Object.keys(given)) {
    if (!known.includes(key)) throw new TypeError(`unknown option ${key} (known: ${known})`);
  }
}
