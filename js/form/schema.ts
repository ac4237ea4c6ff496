// The check as a Standard Schema (standardschema.dev), which form and API libraries take.
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { requireOptions, requireType } from '../arguments.js';
import type { Checker, Context, PassMark, Verdict } from '../checker/types.js';
import { describe, type Feedback, type Messages } from '../locales/describe.js';

export interface SchemaOptions extends PassMark {
  /** The user's details, or a function that reads them at the time. */
  context?: Context | (() => Context) | undefined;
  /** The password that is being replaced, or a function that reads it at the time. */
  previous?: string | null | undefined | (() => string | null | undefined);
  /** Replaces some or all of the English ones. */
  messages?: Partial<Messages> | undefined;
}

type Result =
  | { value: string; issues?: undefined }
  | { issues: readonly { message: string; verdict?: Verdict }[] };

/** Spelt out, so that users need not install the specification's types. */
export interface PasswordSchema {
  readonly '~standard': {
    readonly version: 1;
    readonly vendor: 'pwsieve';
    readonly validate: (value: unknown) => Result | Promise<Result>;
    readonly types?: { readonly input: string; readonly output: string };
  };
}

const OPTIONS = ['context', 'previous', 'messages', 'minLength', 'minScore', 'minGuesses'];

/**
 * Validates with `checkAsync`, or synchronously if `source` is a checker that has no lookups. A
 * function that loads a checker is called at the first use. An issue has the `message` and the
 * `verdict`.
 *
 * A failed load or lookup rejects, and the next validation tries again. Run lookups at submit: one
 * at each key would let their host work out the password.
 */
export function passwordSchema(
  source: Checker | (() => Checker | PromiseLike<Checker>),
  given: SchemaOptions = {},
): PasswordSchema {
  const isChecker = typeof source === 'function' || typeof source?.explain === 'function';
  requireType(isChecker, 'source', 'a checker or a function that loads one');
  requireOptions(given, OPTIONS);
  const { context, previous, messages, ...passMark } = given;
  let loading: Promise<Checker> | undefined;

  function load(): Promise<Checker> {
    loading ??= Promise.resolve()
      .then(() => (typeof source === 'function' ? source() : source))
      .catch((error) => {
        loading = undefined; // so that the next use tries again
        throw error;
      });
    return loading;
  }

  function validate(value: unknown): Result | Promise<Result> {
    if (typeof value !== 'string') return { issues: [{ message: 'The password must be text.' }] };
    const options = {
      ...passMark,
      context: typeof context === 'function' ? context() : context,
      previous: typeof previous === 'function' ? previous() : previous,
    };
    const conclude = (verdict: Verdict, explain = (): Feedback => verdict): Result =>
      verdict.ok ? { value } : { issues: [{ message: describe(explain(), messages), verdict }] };

    if (typeof source === 'function' || source.hasLookups) {
      return load().then(async (checker) => conclude(await checker.checkAsync(value, options)));
    }
    const verdict = source.check(value, options);
    return conclude(verdict, () => {
      // A site may have wrapped `check` to refuse more, so that has the last word.
      const explanation = source.explain(value, options);
      return explanation.reason === verdict.reason ? explanation : verdict;
    });
  }

  return {
    '~standard': { version: 1, vendor: 'pwsieve' as const, validate },
  } satisfies StandardSchemaV1<string>;
}
