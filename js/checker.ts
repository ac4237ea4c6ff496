import { BREACHED, CLEARED, startEngine } from './engine.js';
import {
  MAX_LENGTH,
  MAX_UNTRUSTED_TEXT,
  readContext,
  readPolicy,
  requireOptions,
  requireType,
} from './options.js';
import { consult, requireStages } from './second-stage.js';
import { type BreachList, type FilterFile, openSource } from './sources.js';
import type { Checker, CheckOptions, LoadOptions, Verdict } from './types.js';

/** What every entry's `load` does. */
export async function loadChecker(
  options: LoadOptions = {},
  preset?: Uint8Array,
): Promise<Checker> {
  requireOptions(options);
  const policy = readPolicy(options);
  const { filters = [], confirm, secondStage } = options;
  requireStages(options);
  requireType(Array.isArray(filters), 'filters', 'an array');
  if (!preset) requireType(filters.length > 0, 'filters', 'given, as pwsieve/core has no list');

  const files: FilterFile[] = preset ? [{ name: 'preset', bytes: preset }] : [];
  const breaches: BreachList[] = [];
  for (const opened of await Promise.all(filters.map(openSource))) {
    if ('bytes' in opened) files.push(opened);
    else breaches.push(opened);
  }
  const engine = await startEngine(policy, files.splice(0)); // so that no closure keeps the copies

  const isBreached = (password: string): boolean =>
    breaches.length > 0 && breaches.some((list) => list.has(password));

  /** Folding can take quadratic time, so long text is folded only if it could pass, or is ASCII. */
  const isSafeToFold = (text: string): boolean =>
    text.length <= MAX_UNTRUSTED_TEXT ||
    text.length <= 2 * policy.maxLength ||
    !/[^ -~]/.test(text);

  function judge(password: string, checkOptions: CheckOptions | undefined, flags: number): Verdict {
    requireType(typeof password === 'string', 'password', 'a string');
    requireOptions(checkOptions);
    const context = readContext(checkOptions?.context);
    // A code point takes at most two units, so this much is too long without a look at it.
    if (password.length > 2 * policy.maxLength) {
      return { ok: false, reason: 'too-long', score: 0, guessesLog10: 0, rank: null };
    }
    const breached = !(flags & CLEARED) && isBreached(password);
    return engine.check(password, context, breached ? BREACHED : flags);
  }

  return {
    hasLookups: Boolean(confirm ?? secondStage),
    has(password) {
      requireType(typeof password === 'string', 'password', 'a string');
      if (password.length > 2 * MAX_LENGTH) return false;
      return (isSafeToFold(password) && engine.has(password)) || isBreached(password);
    },
    check: (password, checkOptions) => judge(password, checkOptions, 0),
    checkAsync: (password, checkOptions) =>
      consult({ confirm, secondStage }, password, checkOptions?.signal, (flags) =>
        judge(password, checkOptions, flags),
      ),
  };
}
