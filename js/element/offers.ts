// The buttons that make a password: when each is offered, and what a press does. The code that makes
// one is downloaded at a press, or at once for an input whose rules may leave no way to.

import type { Explanation } from '../checker/types.js';
import { limitOf } from '../form/attributes.js';
import type { Binding } from '../form/bind.js';
import { FOLLOWING, isPassword, neighboursOf } from '../form/neighbours.js';
import { PATIENCE } from '../form/store.js';
import type { OnError } from '../form/tolerant.js';
import type { Download } from '../policy/types.js';
import type { Filling } from './generate/fill.js';
import type * as Generator from './generate/index.js';
import type { Action, Words } from './generate/make.js';

/** The least that a suggestion takes, and the room in which three more words all but surely fit. */
const LEAST_SUGGESTION = 12;
const LEAST_ADDITION = 22;

export interface Offers {
  canSuggest(): boolean;
  /** `told` is the verdict on show. */
  canStrengthen(told: Explanation | undefined): boolean;
  /** Resolves to nothing if the user has typed meanwhile. Rejects if it fails. */
  make(action: Action): Promise<((last: Filling | undefined) => Filling) | undefined>;
}

/** Remembers the last answer, for as long as the key stays the same. */
function remembering(): (key: unknown, ask: () => boolean) => boolean {
  let last: [key: unknown, answer: boolean] | undefined;
  return (key, ask) => {
    if (!last || last[0] !== key) last = [key, ask()];
    return last[1];
  };
}

export function createOffers(
  input: HTMLInputElement,
  { store, update, check }: Binding,
  download: Download,
  report: OnError,
): Offers {
  const { judge } = store;
  const [rememberFit, rememberWorth] = [remembering(), remembering()];
  let generator: typeof Generator | undefined;
  let isRequested = false;

  const getGenerator = async () => (generator = await download<typeof Generator>('field-generate'));

  /** `undefined` until the code has come that can tell. */
  function allows(action: Action): boolean | undefined {
    const rules = ['pattern', 'passwordrules'].map((name) => input.getAttribute(name));
    if (!rules.some(Boolean)) return true;
    if (!isRequested) getGenerator().then(update, report);
    isRequested = true;
    if (!generator) return undefined;
    const ask = (): boolean => !!generator?.canMake(action, input);
    if (action === 'strengthen') return ask();
    return rememberFit(`${[...rules, input.minLength, input.maxLength]}`, ask);
  }

  const hasRoom = (least: number): boolean =>
    !input.readOnly && Math.min(limitOf(input), judge.verdict?.limits.maxLength ?? least) >= least;

  /** Not what the message says to leave out, even where its length is the fault that is told. */
  function isWorthKeeping(told: Explanation): boolean {
    const { reason, warning, pieces } =
      (told.reason === 'too-short' &&
        judge.checker?.explain(input.value, { ...judge.options(), minLength: 0 })) ||
      told;
    const faults = [reason, warning, ...pieces.map(({ kind }) => kind)];
    return !/too-long|breached|banned|context|previous/.test(`${faults}`);
  }

  return {
    canSuggest: () => hasRoom(LEAST_SUGGESTION) && allows('suggest') !== false,
    canStrengthen: (told) =>
      told?.ok === false &&
      hasRoom(input.value.length + LEAST_ADDITION) &&
      rememberWorth(told, () => isWorthKeeping(told)) &&
      !!allows('strengthen'),

    async make(action) {
      const { value } = input;
      check();
      const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE));
      const [modules] = await Promise.all([
        Promise.race([Promise.all([getGenerator(), download<Words>('suggest')]), timeout]),
        judge.checker ?? Promise.race([judge.loading.ended, timeout]),
      ]);
      if (!modules) throw new Error('the word list took too long to download');
      if (input.value !== value) return undefined;
      const [{ make, fill }, words] = modules;
      const made = make(action, input, { words, checker: judge.checker, options: judge.options() });
      // From here, as the downloaded module does not know which fields were passwords before they were shown.
      const findLater = () => neighboursOf(input, FOLLOWING).filter(isPassword);
      return (last) => fill(input, made, findLater, report, last);
    },
  };
}
