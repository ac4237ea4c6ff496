// Checks what callers pass. An error names the argument and never shows its value.
import { fold } from './fold.js';
import type { Context, LoadOptions } from './types.js';

/** The highest `maxLength`. */
export const MAX_LENGTH = 2 ** 20;

/** In UTF-16 units. Matching takes time in proportion to this times the password's length. */
const MAX_CONTEXT = 2 ** 16;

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

function integer(value: number, name: string, min: number, max: number): number {
  requireType(typeof value === 'number', name, 'a number');
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`${name} must be an integer from ${min} to ${max}`);
}

export function readContext(context: Context | undefined): string {
  if (context === undefined) return '';
  requireType(
    Array.isArray(context) && context.every((item) => typeof (item ?? '') === 'string'),
    'context',
    'an array of strings',
  );
  const lines = `${context.join('\n')}\n`;
  if (lines.length > MAX_CONTEXT) throw new RangeError(`context is over ${MAX_CONTEXT} characters`);
  return fold(lines);
}

export function readPolicy(options: LoadOptions): Policy {
  const maxLength = integer(options.maxLength ?? 1024, 'maxLength', 1, MAX_LENGTH);
  return {
    maxLength,
    minLength: integer(options.minLength ?? 8, 'minLength', 0, maxLength),
    minScore: integer(options.minScore ?? 3, 'minScore', 0, 4),
    context: readContext(options.context),
  };
}
