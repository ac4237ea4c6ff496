import words from '@zxcvbn-ts/language-common/src/diceware.json' with { type: 'json' };
import { requireType } from '../arguments.js';
import { CHECK_OPTIONS } from '../checker/options.js';
import type { Checker, CheckOptions } from '../checker/types.js';
import { readShape, type Shape } from './options.js';
import { draw, MAX_DRAWS } from './random.js';

export interface StrengthenOptions extends CheckOptions, Shape {}

const MIN_WORDS = 3;
/** These make 512 bits. A checker that refuses them wants something other than strength. */
const MAX_WORDS = 40;

/**
 * The password, and after it three or more random words. The result passes `check` with these
 * options. So do the words alone, but for their length, as an attacker may know the password.
 * Throws a `RangeError` if no words fit.
 */
export function strengthen(
  password: string,
  checker: Pick<Checker, 'check'>,
  options: StrengthenOptions = {},
): string {
  requireType(typeof password === 'string', 'password', 'a string');
  requireType(typeof checker?.check === 'function', 'checker', 'a checker');
  const { separator, maxLength } = readShape(options, ...CHECK_OPTIONS);
  const { separator: _, maxLength: __, ...about } = options;

  for (let draws = 0; draws < MAX_DRAWS; draws++) {
    for (const added = draw(words, MIN_WORDS); added.length <= MAX_WORDS; ) {
      const ending = added.join(separator);
      const result = password ? password + separator + ending : ending;
      const { ok, reason } = checker.check(result, about);
      if (result.length > maxLength || reason === 'too-long') break;
      if (ok && checker.check(ending, { ...about, minLength: 0 }).ok) return result;
      added.push(...draw(words, 1));
    }
  }
  throw new RangeError('no words that fit in maxLength make the password pass');
}
