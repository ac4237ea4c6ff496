import instantiate from '../../wasm/checker.wasm';
import { requireType } from '../arguments.js';
import type { BreachFilter } from '../breach/filter.js';
import { BANNED, BREACHED, bind, CLEARED, EXPLAINED, type Exports } from './binding.js';
import { MAX_LENGTH, type Rules, readHints, readLimits, readRules } from './options.js';
import { consult, requireStages } from './second-stage.js';
import { type FilterFile, openSources } from './sources.js';
import type { CheckAsyncOptions, Checker, Explanation, LoadOptions, Verdict } from './types.js';

type Opened = (FilterFile | BreachFilter) & { isBanned?: boolean };

/** Makes a checker synchronously, from a WebAssembly module that is already instantiated. */
export function createChecker(
  wasm: Exports,
  rules: Rules,
  opened: readonly Opened[],
  { confirm, secondStage }: LoadOptions = {},
): Checker {
  const binding = bind(
    wasm,
    rules,
    opened.filter((file) => 'bytes' in file),
  );
  const breaches = opened.filter((file) => 'has' in file);
  requireType(
    binding.hasList || breaches.length > 0,
    'filters',
    'given, as pwsieve/core has no list',
  );

  function breachFlags(password: string, flags: number): number {
    for (const filter of breaches) {
      if (filter.isBanned) flags |= filter.has(password) ? BANNED : 0;
      else if (!(flags & CLEARED) && filter.has(password)) flags |= BREACHED;
    }
    return flags;
  }

  function judge(password: string, options: CheckAsyncOptions | undefined, flags: number): Verdict {
    requireType(typeof password === 'string', 'password', 'a string');
    const [context, previous] = readHints(options);
    options?.signal?.throwIfAborted();
    const limits = options ? readLimits(options, rules.limits) : rules.limits;
    // No character takes more than four UTF-16 units, so this password is too long whatever it is.
    if (password.length > 4 * limits.maxLength) {
      const verdict = binding.judge('-'.repeat(limits.maxLength + 1), '', '', flags, limits);
      for (const piece of (verdict as Explanation).pieces ?? []) piece.end = password.length;
      return verdict;
    }
    return binding.judge(password, context, previous, breachFlags(password, flags), limits);
  }

  return {
    hasLookups: Boolean(confirm ?? secondStage),
    minLength: rules.limits.minLength,
    has(password) {
      requireType(typeof password === 'string', 'password', 'a string');
      if (password.length > 2 * MAX_LENGTH) return false;
      return binding.has(password) || breachFlags(password, 0) > 0;
    },
    check: (password, options) => judge(password, options, 0),
    explain: (password, options) => judge(password, options, EXPLAINED) as Explanation,
    checkAsync: (password, options) =>
      consult(
        { confirm, secondStage },
        password,
        options?.signal,
        (flags) => judge(password, options, flags | EXPLAINED) as Explanation,
      ),
  };
}

/** The implementation of every entry's `load`. */
export async function loadChecker(
  options: LoadOptions = {},
  preset?: Uint8Array,
): Promise<Checker> {
  const rules = readRules(options);
  requireStages(options);
  const open = async (name: 'filters' | 'languages' | 'banned'): Promise<Opened[]> => {
    const opened = await openSources(options[name] ?? [], name);
    return opened.map((file) => Object.assign(file, { isBanned: name === 'banned' }));
  };
  const opened = (await Promise.all([open('filters'), open('languages'), open('banned')])).flat();
  if (preset) opened.unshift({ name: 'preset', bytes: preset });
  return instantiate(undefined, (wasm: Exports) => createChecker(wasm, rules, opened, options));
}
