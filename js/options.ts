// Checks what callers pass. An error names the argument and never shows its value.
import { fold } from './fold.js';
import type { Context, LoadOptions } from './types.js';

/** The highest `maxLength`. */
export const MAX_LENGTH = 2 ** 20;

// In UTF-16 units. A check's context may come from a stranger, and is kept short: matching takes
// time in proportion to it, and folding a long run of combining marks takes quadratic time.
const MAX_SITE_CONTEXT = 65_536;
export const MAX_UNTRUSTED_TEXT = 8192;

export interface Policy {
  minLength: number;
  maxLength: number;
  minScore: number;
  /** Folded, an item to a line. */
  context: string;
}

export function requireType(holds: boolean, name: string, expected: string): void {
  if (!holds) throw new TypeError(`${name} must be ${expected}`);
}

/** Catches `load(path)` and zxcvbn's `check(password, words)`, which would check too little. */
export function requireOptions(options: unknown): void {
  requireType(typeof options !== 'string' && !Array.isArray(options), 'options', 'an object');
}

function integer(value: number, name: string, min: number, max: number): number {
  requireType(typeof value === 'number', name, 'a number');
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`${name} must be an integer from ${min} to ${max}`);
}

export function readContext(context: Context | undefined, limit = MAX_UNTRUSTED_TEXT): string {
  if (context === undefined) return '';
  requireType(
    Array.isArray(context) && context.every((item) => typeof (item ?? '') === 'string'),
    'context',
    'an array of strings',
  );
  const lines = `${context.join('\n')}\n`;
  if (lines.length > limit) throw new RangeError(`context is over ${limit} characters`);
  return fold(lines);
}

export function readPolicy(options: LoadOptions): Policy {
  const minLength = integer(options.minLength ?? 8, 'minLength', 0, MAX_LENGTH);
  const maxLength = integer(options.maxLength ?? 1024, 'maxLength', 1, MAX_LENGTH);
  if (minLength > maxLength)
    throw new RangeError(`maxLength must be at least the minimum length, ${minLength}`);
  return {
    minLength,
    maxLength,
    minScore: integer(options.minScore ?? 3, 'minScore', 0, 4),
    context: readContext(options.context, MAX_SITE_CONTEXT),
  };
}
