// Checks and folds the options of `load` and of a check.
import { isRecord, requireOptions, requireType } from '../arguments.js';
import { fold } from '../fold.js';
import { textsOf } from './context.js';
import type { CheckOptions, Limits, LoadOptions, PassMark } from './types.js';

/** The highest `maxLength`. Written as `2 ** 20`, it would stay in bundles that do not use it. */
export const MAX_LENGTH = 1_048_576;
/** Anything lower is surely a logarithm, in bits or in digits, and would pass nearly everything. */
const MIN_GUESSES = 1000;

// In UTF-16 units. A check's input comes from users, so it is truncated rather than refused.
const MAX_SITE_CONTEXT = 65_536;
export const MAX_CONTEXT = 2048;
const MAX_CONTEXT_ITEM = 256;
const MAX_PREVIOUS = 1024;
const MAX_TERMS = 1000;
const MAX_TERM = 256;

export const CHECK_OPTIONS = [
  'minLength',
  'minScore',
  'minGuesses',
  'context',
  'previous',
  'signal',
];
export const LOAD_OPTIONS = [
  'minLength',
  'minScore',
  'minGuesses',
  'context',
  'maxLength',
  'terms',
  'filters',
  'banned',
  'languages',
  'confirm',
  'secondStage',
];

/** What `load` was given, apart from files and lookups. */
export interface Rules {
  limits: Limits;
  /** Folded. */
  terms: string[];
  /** Folded, with one item on each line. */
  context: string;
}

function integer(value: number, name: string, min: number, max: number): number {
  requireType(typeof value === 'number', name, 'a number');
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`${name} must be an integer from ${min} to ${max}`);
}

/** Enough of the context's texts to tell whether they are over `limit` in all. */
export function readContext(context: CheckOptions['context'], limit: number): string[] {
  requireType(Array.isArray(context ?? []), 'context', 'an array');
  return textsOf(context ?? [], limit + 1);
}

/** Folding can make a text eighteen times as long, so the result is truncated too. */
const foldWithin = (text: string, limit: number): string =>
  text && fold(text.slice(0, limit)).slice(0, limit);

/** The start of each text, on a line of its own. The line feeds do not count towards the limit. */
function foldContext(texts: string[]): string {
  let lines = '';
  let limit = MAX_CONTEXT;
  for (const text of texts) {
    if (lines.length === limit) break;
    lines += `${text.slice(0, Math.min(MAX_CONTEXT_ITEM, limit - lines.length))}\n`;
    limit++;
  }
  return foldWithin(lines, limit);
}

/** A check's context and previous password, truncated and folded. */
export function readHints(options: CheckOptions | undefined): [context: string, previous: string] {
  // A number is the index that `passwords.map(check)` passes.
  if (options == null || typeof options === 'number') return ['', ''];
  requireOptions(options, CHECK_OPTIONS);
  const previous = options.previous ?? '';
  requireType(typeof previous === 'string', 'previous', 'a string');
  return [
    foldContext(readContext(options.context, MAX_CONTEXT)),
    foldWithin(previous, MAX_PREVIOUS),
  ];
}

/** A score and a number of guesses are two ways to give one pass mark. */
export const hasPassMark = ({ minScore, minGuesses }: PassMark): boolean =>
  (minScore ?? minGuesses) != null;

/** Takes each limit from the options or, failing that, from `base`. */
export function readLimits(options: PassMark, base: Limits): Limits {
  const { maxLength } = base;
  const minLength = integer(options.minLength ?? base.minLength, 'minLength', 0, MAX_LENGTH);
  if (minLength > maxLength)
    throw new RangeError(`maxLength must be at least minLength, ${minLength}`);
  const mark = hasPassMark(options) ? options : base;
  const minScore = integer(mark.minScore ?? 0, 'minScore', 0, 4);
  const { minGuesses = null } = mark;
  if (minGuesses === null) return { minLength, maxLength, minScore, minGuesses };
  requireType(typeof minGuesses === 'number', 'minGuesses', 'a number');
  if (!(minGuesses >= MIN_GUESSES && minGuesses < Infinity))
    throw new RangeError(`minGuesses must be a number from ${MIN_GUESSES} up, not its logarithm`);
  return { minLength, maxLength, minScore: null, minGuesses };
}

function readTerms(terms: readonly string[]): string[] {
  const isText = Array.isArray(terms) && terms.every((term) => typeof term === 'string');
  requireType(isText, 'terms', 'an array of strings');
  if (terms.length > MAX_TERMS || terms.some((term) => term.length > MAX_TERM)) {
    throw new RangeError(`terms must be at most ${MAX_TERMS}, of ${MAX_TERM} characters each`);
  }
  // Folding would turn the marks of trade, TM, SM and a circled R, into letters of the term.
  return terms.map((term) => fold(term.replace(/[\u2122\u2120\u24c7]/g, '')));
}

export function readRules(options: LoadOptions): Rules {
  requireType(isRecord(options), 'options', 'an object, with any files in `filters`');
  requireOptions(options, LOAD_OPTIONS);
  const context = readContext(options.context, MAX_SITE_CONTEXT);
  if (context.reduce((sum, { length }) => sum + length, 0) > MAX_SITE_CONTEXT) {
    throw new RangeError(`context is over ${MAX_SITE_CONTEXT} characters`);
  }
  const maxLength = integer(options.maxLength ?? 1024, 'maxLength', 1, MAX_LENGTH);
  return {
    limits: readLimits(options, { minLength: 8, maxLength, minScore: 3, minGuesses: null }),
    terms: readTerms(options.terms ?? []),
    context: fold(context.map((text) => `${text}\n`).join('')),
  };
}
