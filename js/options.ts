// Checks what callers pass. An error names the argument and never shows its value.
import { fold } from './fold.js';
import type { CheckOptions, LoadOptions, PassMark } from './types.js';

/** The highest `maxLength`. */
export const MAX_LENGTH = 2 ** 20;

// In UTF-16 units. A check's input comes from users, so it is truncated rather than refused.
const MAX_SITE_CONTEXT = 65_536;
const MAX_CONTEXT = 2048;
const MAX_CONTEXT_ITEM = 256;
const MAX_PREVIOUS = 1024;
const MAX_TERMS = 1000;
const MAX_TERM = 256;

/** The limits of one check. Either `minScore` or `minGuesses` is set to let everything pass. */
export interface Limits {
  minLength: number;
  maxLength: number;
  minScore: number;
  minGuesses: number;
}

export interface Policy extends Limits {
  /** Folded. */
  terms: string[];
  /** Folded, with one item on each line. */
  context: string;
}

export function requireType(holds: boolean, name: string, expected: string): void {
  if (!holds) throw new TypeError(`${name} must be ${expected}`);
}

/** Catches zxcvbn's `check(password, words)`, whose words would be silently ignored. */
export function requireOptions(options: unknown): void {
  requireType(typeof options !== 'string' && !Array.isArray(options), 'options', 'an object');
}

function integer(value: number, name: string, min: number, max: number): number {
  requireType(typeof value === 'number', name, 'a number');
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`${name} must be an integer from ${min} to ${max}`);
}

/** Puts each string or number on a line, ignoring other items. Stops once it is past `limit`. */
function joinContext(context: CheckOptions['context'], limit: number, itemLimit?: number): string {
  requireType(Array.isArray(context ?? []), 'context', 'an array of strings');
  let lines = '';
  for (const item of context?.slice(0, limit + 1) ?? []) {
    if (lines.length > limit) break;
    if (typeof item === 'string' || typeof item === 'number') {
      lines += `${`${item}`.slice(0, itemLimit)}\n`;
    }
  }
  return lines;
}

/** Folding can make a text eighteen times as long, so the result is truncated too. */
const foldWithin = (text: string, limit: number): string =>
  text && fold(text.slice(0, limit)).slice(0, limit);

/** A check's context and previous password, truncated and folded. */
export function readHints(options: CheckOptions | undefined): [context: string, previous: string] {
  requireOptions(options);
  if (!options) return ['', ''];
  const previous = options.previous ?? '';
  requireType(typeof previous === 'string', 'previous', 'a string');
  const context = joinContext(options.context, MAX_CONTEXT, MAX_CONTEXT_ITEM);
  return [foldWithin(context, MAX_CONTEXT), foldWithin(previous, MAX_PREVIOUS)];
}

/** Takes each limit from the options or, failing that, from `base`. */
export function readLimits(options: PassMark, base: Limits): Limits {
  const { maxLength } = base;
  const minLength = integer(options.minLength ?? base.minLength, 'minLength', 0, MAX_LENGTH);
  if (minLength > maxLength)
    throw new RangeError(`maxLength must be at least the minimum length, ${minLength}`);
  const minScore = integer(options.minScore ?? base.minScore, 'minScore', 0, 4);
  const minGuesses = options.minGuesses ?? (options.minScore == null ? base.minGuesses : 1);
  requireType(typeof minGuesses === 'number', 'minGuesses', 'a number');
  if (!(minGuesses >= 1 && minGuesses < Infinity))
    throw new RangeError('minGuesses must be finite, and at least 1');
  return { minLength, maxLength, minScore: options.minGuesses == null ? minScore : 0, minGuesses };
}

function readTerms(terms: readonly string[]): string[] {
  const isText = Array.isArray(terms) && terms.every((term) => typeof term === 'string');
  requireType(isText, 'terms', 'an array of strings');
  if (terms.length > MAX_TERMS || terms.some((term) => term.length > MAX_TERM)) {
    throw new RangeError(`terms must be at most ${MAX_TERMS}, of ${MAX_TERM} characters each`);
  }
  return terms.map(fold);
}

export function readPolicy(options: LoadOptions): Policy {
  // A path, bytes, a URL, a Response or a promise of one would otherwise be silently ignored.
  const isSource = ['length', 'byteLength', 'href', 'ok', 'then'].some(
    (key) => key in Object(options),
  );
  requireType(!isSource, 'options', 'an object, with any files in `filters`');
  const context = joinContext(options.context, MAX_SITE_CONTEXT);
  if (context.length > MAX_SITE_CONTEXT) {
    throw new RangeError(`context is over ${MAX_SITE_CONTEXT} characters`);
  }
  const maxLength = integer(options.maxLength ?? 1024, 'maxLength', 1, MAX_LENGTH);
  return {
    ...readLimits(options, { minLength: 8, maxLength, minScore: 3, minGuesses: 1 }),
    terms: readTerms(options.terms ?? []),
    context: fold(context),
  };
}
