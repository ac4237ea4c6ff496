// Checks what callers pass. An error names the argument and never shows its value.
import { fold } from './fold.js';
import type { Context, LoadOptions } from './types.js';

/** No password or context is longer, in code points and UTF-16 units respectively. */
export const MAX_LENGTH = 2 ** 20;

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
  if (lines.length > MAX_LENGTH) throw new RangeError(`context is over ${MAX_LENGTH} characters`);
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
