// Makes a password that the input will take. It draws one shape after another, the most readable
// first, and tests each against the input's rules and the checker.

import type { Checker, CheckOptions } from '../../checker/types.js';
import { draw, MAX_DRAWS } from '../../suggest/random.js';
import type { strengthen } from '../../suggest/strengthen.js';
import type { SuggestOptions, suggest } from '../../suggest/suggest.js';
import { matching, PRINTABLE, type Rules, rulesOf } from './rules.js';

/** `pwsieve/suggest`, which is downloaded when it is first needed. */
export type Words = { suggest: typeof suggest; strengthen: typeof strengthen };

export type Action = 'suggest' | 'strengthen';

export interface Means {
  words: Words;
  checker: Checker | undefined;
  options: CheckOptions;
}

/** Of one draw. The draws that a shape may take spend five of them, which leaves 64. */
const BITS = 64 + Math.log2(MAX_DRAWS);
const USUAL_LENGTH = 18;
/** Without the space and 0, O, 1, I and l, which are misread. */
const READABLE = matching(/[^ 0O1Il]/);
const ALPHANUMERIC = matching(/[^\W_]/);
const SEPARATORS = ['-', '', '!', ...matching(/[^\w!-]|_/)];

/** Three words as long as those of the list usually are. */
const STAND_INS = ['abcdef', 'ghijkl', 'mnopqrs'];

/** Characters from the classes that the rules name, which any rule that can be met should allow. */
function* characterDraws({ classes, numbers, minLength, maxLength }: Rules): Iterable<string> {
  const named = [...classes, ...classes.map((set) => set + ALPHANUMERIC)];
  const alphabets = new Set(
    [ALPHANUMERIC, ...named, classes.join(''), PRINTABLE].map((set) =>
      [...READABLE].filter((character) => set.includes(character)).join(''),
    ),
  );
  for (const alphabet of alphabets) {
    if (alphabet.length < 2) continue;
    const least = Math.max(Math.ceil(BITS / Math.log2(alphabet.length)), minLength);
    const lengths = [Math.min(USUAL_LENGTH, maxLength), ...numbers, least];
    for (const length of new Set(lengths.filter((each) => each >= least && each <= maxLength))) {
      for (let draws = 0; draws < MAX_DRAWS; draws++) yield draw(alphabet, length).join('');
    }
  }
}

/** Words, or characters in groups. A character is worth over five bits, so no length is passed over. */
function* readableDraws({ minLength, maxLength }: Rules, { suggest }: Words) {
  const shapes: SuggestOptions[] = [
    {},
    ...SEPARATORS.map((separator) => ({ style: 'characters' as const, separator })),
  ];
  try {
    for (const shape of shapes) {
      let password = '';
      for (let bits = 64; !password || password.length < minLength; bits += 5)
        password = suggest({ ...shape, bits, maxLength });
      yield password;
    }
  } catch {
    // They need more room than there is.
  }
}

/** The first separator with which words fit after the password. */
const separatorAfter = (password: string, rules: Rules): string | undefined =>
  SEPARATORS.find((separator) =>
    rules.fits([password, ...STAND_INS].join(separator).padEnd(rules.minLength, 'tuv')),
  );

function* longerDraws(password: string, rules: Rules, { words, checker, options }: Means) {
  const separator = separatorAfter(password, rules);
  const { minLength, maxLength } = rules;
  for (let draws = 0; draws < MAX_DRAWS; draws++) {
    // The offer follows a refusal, so there is a checker.
    yield words.strengthen(password, checker as Checker, {
      ...options,
      minLength,
      separator,
      maxLength,
    });
  }
}

function first(draws: Iterable<string>, test: (password: string) => boolean): string | undefined {
  for (const password of draws) if (test(password)) return password;
  return undefined;
}

/** Whether the input's rules leave a way to do it. It needs neither the word list nor a checker. */
export function canMake(action: Action, input: HTMLInputElement): boolean {
  const rules = rulesOf(input);
  return action === 'suggest'
    ? !!first(characterDraws(rules), rules.fits)
    : separatorAfter(input.value, rules) !== undefined;
}

export function make(action: Action, input: HTMLInputElement, means: Means): string {
  const { words, checker, options } = means;
  const limits = checker?.explain('', options).limits;
  const rules = rulesOf(input, limits);
  const passes = (password: string): boolean =>
    rules.fits(password) && checker?.check(password, options).ok !== false;
  const made =
    action === 'suggest'
      ? (first(readableDraws(rules, words), passes) ?? first(characterDraws(rules), passes))
      : first(longerDraws(input.value, rules, means), passes);
  if (!made) throw new RangeError("no password that fits the input's rules passes the check");
  return made;
}
