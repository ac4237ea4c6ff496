// Checks the options that `suggest` and `strengthen` share.
import { requireOptions, requireType } from '../arguments.js';

export interface Shape {
  /** Goes between words, or groups of characters. It may hold no letter or digit. Default `'-'`. */
  separator?: string | undefined;
  /** The most UTF-16 units in the result, which is what a field's `maxlength` counts. */
  maxLength?: number | undefined;
}

/** `more` are the caller's own options. */
export function readShape(
  options: Shape,
  ...more: string[]
): { separator: string; maxLength: number } {
  requireType(typeof options === 'object' && options !== null, 'options', 'an object');
  requireOptions(options, ['separator', 'maxLength', ...more]);
  const { separator = '-', maxLength = Infinity } = options;
  requireType(typeof separator === 'string', 'separator', 'a string');
  if (/[\p{L}\p{N}]/u.test(separator)) {
    throw new RangeError('separator must hold no letter or digit');
  }
  requireType(typeof maxLength === 'number', 'maxLength', 'a number');
  if (!(maxLength > 0 && Math.floor(maxLength) === maxLength)) {
    throw new RangeError('maxLength must be a positive integer');
  }
  return { separator, maxLength };
}
