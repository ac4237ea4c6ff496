// What `@zxcvbn-ts/core` exports: the functions of version 3, and the classes of version 4.
import { Options } from './options.js';
import { check, type UserInputs } from './result.js';
import type { MatchExtended, Matchers, MatchOptions, OptionsType, ZxcvbnResult } from './types.js';

/** The options of `zxcvbn` and `zxcvbnAsync`. */
export const zxcvbnOptions = /* @__PURE__ */ new Options();

/** As in version 3, this alone of the calls takes no notice of `maxLength`. */
export function zxcvbn(password: string, userInputs?: UserInputs): ZxcvbnResult {
  return check(zxcvbnOptions, password, userInputs, Number.POSITIVE_INFINITY);
}

export async function zxcvbnAsync(
  password: string,
  userInputs?: UserInputs,
): Promise<ZxcvbnResult> {
  return check(zxcvbnOptions, password, userInputs);
}

/** All factories share one checker, so one costs next to nothing to make. */
export class ZxcvbnFactory {
  private readonly options: Options;

  constructor(options?: OptionsType, customMatchers?: Matchers) {
    this.options = new Options(options, customMatchers);
  }

  check(password: string, userInputs?: UserInputs): ZxcvbnResult {
    return check(this.options, password, userInputs);
  }

  async checkAsync(password: string, userInputs?: UserInputs): Promise<ZxcvbnResult> {
    return this.check(password, userInputs);
  }
}

/** Here so that a custom matcher's module still loads. */
export abstract class MatcherBaseClass {
  constructor(protected options: Options) {}

  abstract match(options: MatchOptions): MatchExtended[] | Promise<MatchExtended[]>;
}

/** Calls `action` after the last of a burst of calls or, with `isImmediate`, at its first. */
export function debounce<This, Arguments extends unknown[]>(
  action: (this: This, ...args: Arguments) => void,
  wait: number,
  isImmediate = false,
): (this: This, ...args: Arguments) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (...args) {
    const isFirst = timer === undefined;
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = undefined;
      if (!isImmediate) action.apply(this, args);
    }, wait);
    if (isImmediate && isFirst) action.apply(this, args);
  };
}
