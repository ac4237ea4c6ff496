// What an input asks of a password: its lengths, its `pattern`, and its `passwordrules`, in the
// language of github.com/apple/password-manager-resources.

import type { Limits } from '../../checker/types.js';
import { limitOf } from '../../form/attributes.js';

/** ASCII, from the space to the tilde. */
export const PRINTABLE = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at));

export const matching = (pattern: RegExp): string =>
  [...PRINTABLE].filter((character) => pattern.test(character)).join('');

export interface Rules {
  minLength: number;
  maxLength: number;
  /** The characters of each class that the rules name, and the numbers in the pattern. */
  classes: string[];
  numbers: number[];
  fits(password: string): boolean;
}

const NAMED = new Map(
  Object.entries({
    upper: /[A-Z]/,
    lower: /[a-z]/,
    digit: /\d/,
    special: /[\W_]/,
    'ascii-printable': /./,
    unicode: /./,
  }),
);

/** A name, or characters in brackets. A `]` among them comes last, and there are no ranges. */
const CLASS = /[\w-]+|\[[^\]]*\]\]?/g;
const RULE = /([\w-]+)\s*:((?:\[[^\]]*\]\]?|[^;])*)/g;

function charactersOf(classes: string): string {
  return Array.from(classes.matchAll(CLASS), ([name]) =>
    name.startsWith('[') ? name.slice(1, -1) : matching(NAMED.get(name.toLowerCase()) ?? /$^/),
  ).join('');
}

function readPasswordRules(text: string) {
  const valuesOf = (wanted: string): string[] =>
    [...text.matchAll(RULE)].flatMap(([, name, value = '']) => (name === wanted ? value : []));
  const numbersOf = (name: string): number[] => valuesOf(name).map(Number).filter(Boolean);
  const required = valuesOf('required').map(charactersOf).filter(Boolean);
  return {
    required,
    // What is required is allowed, and nothing else unless it is named.
    allowed: [...required, ...valuesOf('allowed').map(charactersOf)].join(''),
    isOpen: valuesOf('allowed').some((value) => /unicode/i.test(value)),
    longestRun: Math.min(...numbersOf('max-consecutive')),
    minLength: Math.max(...numbersOf('minlength')),
    maxLength: Math.min(...numbersOf('maxlength')),
  };
}

/** Each `[…]`, `\d`, `\w` and `\W`. They only suggest what to try: the browser judges the result. */
function classesIn(pattern: string): string[] {
  return (pattern.match(/\[(?:\\.|[^\]])+\]|\\[dwW]/g) ?? []).flatMap((source) => {
    try {
      return matching(RegExp(source));
    } catch {
      return [];
    }
  });
}

/** Within the checker's limits, where those are known. */
export function rulesOf(input: HTMLInputElement, limits?: Limits): Rules {
  const rules = readPasswordRules(input.getAttribute('passwordrules') ?? '');
  const { required, allowed, isOpen, longestRun } = rules;
  const minLength = Math.max(limits?.minLength ?? 0, input.minLength, rules.minLength);
  const maxLength = Math.min(limits?.maxLength ?? Infinity, limitOf(input), rules.maxLength);
  const trial = Object.assign(input.ownerDocument.createElement('input'), {
    pattern: input.getAttribute('pattern') ?? '.*',
  });

  return {
    minLength,
    maxLength,
    classes: [allowed, ...classesIn(input.pattern)].filter(Boolean),
    numbers: (input.pattern.match(/\d+(?=[,}])/g) ?? []).map(Number),
    fits(password) {
      const characters = [...password];
      trial.value = password;
      return (
        password.length >= minLength &&
        password.length <= maxLength &&
        required.every((set) => characters.some((character) => set.includes(character))) &&
        (!allowed || isOpen || characters.every((character) => allowed.includes(character))) &&
        (password.match(/(.)\1*/gsu) ?? []).every((run) => run.length <= longestRun) &&
        !trial.validity.patternMismatch
      );
    },
  };
}
