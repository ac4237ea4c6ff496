// Checks the options that `suggest` and `strengthen` share.

export interface Shape {
  /** Goes between words, or groups of characters. It may hold no letter or digit. Default `'-'`. */
  separator?: string | undefined;
  /** The most UTF-16 units in the result, which is what a field's `maxlength` counts. */
  maxLength?: number | undefined;
}

export function readShape(options: Shape): { separator: string; maxLength: number } {
  if (typeof options !== 'object' || options === null) {
    throw new TypeError('options must be an object');
  }
  const { separator = '-', maxLength = Infinity } = options;
  if (typeof separator !== 'string') throw new TypeError('separator must be a string');
  if (/[\p{L}\p{N}]/u.test(separator)) {
    throw new RangeError('separator must hold no letter or digit');
  }
  if (typeof maxLength !== 'number') throw new TypeError('maxLength must be a number');
  if (!(maxLength > 0 && Math.floor(maxLength) === maxLength)) {
    throw new RangeError('maxLength must be a positive integer');
  }
  return { separator, maxLength };
}
