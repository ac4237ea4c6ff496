// Keeps the verdict on one password up to date: loads the checker, checks, and looks up.

import { requireType } from '../arguments.js';
import type { Checker, CheckOptions, Explanation } from '../checker/types.js';
import { createTask, type Task } from './task.js';
import { type OnError, tolerant } from './tolerant.js';

export type Load = () => Checker | PromiseLike<Checker>;

export interface Question {
  password: string;
  options: CheckOptions;
  /** The input's own. It can raise the checker's, and never lowers it. */
  minLength?: number | undefined;
}

export interface Judge {
  readonly loading: Task;
  readonly lookup: Task;
  checker?: Checker;
  verdict?: Explanation | undefined;
  /** The options that the password is checked with. */
  options(): CheckOptions;
  /** Checks, unless the question is the last one again. */
  ask(question: Question | undefined): void;
  /** Whether a lookup that has yet to answer could change the verdict. */
  isOpen(): boolean;
  /** Starts the lookup, now or when the checker has come, unless the password changes first. */
  lookUp(): void;
}

/** `onChange` hears that a download or a lookup has ended. */
export function createJudge(load: Load, onError: OnError, onChange: () => void): Judge {
  let question: Question | undefined;
  let isLookupWanted = false;

  const explain = tolerant(
    (checker: Checker, password: string) => checker.explain(password, judge.options()),
    onError,
  );

  function check(): void {
    judge.lookup.reset();
    judge.verdict = judge.checker && question && explain(judge.checker, question.password);
  }

  const judge: Judge = {
    loading: createTask({
      async run() {
        const checker = await load();
        requireType(typeof checker?.explain === 'function', 'what load gives', 'a checker');
        return checker;
      },
      onResult(checker) {
        judge.checker = checker;
        check();
        if (isLookupWanted) judge.lookUp();
      },
      onError,
      onEnd: onChange,
    }),

    lookup: createTask({
      run: async () => judge.checker?.checkAsync(`${question?.password}`, judge.options()),
      onResult(answer) {
        if (answer?.reason !== judge.verdict?.reason) judge.verdict = answer;
      },
      onError,
      onEnd: onChange,
    }),

    options() {
      const { options, minLength = 0 } = question ?? {};
      return { ...options, ...(minLength > (judge.checker?.minLength ?? 0) && { minLength }) };
    },

    ask(next) {
      if (JSON.stringify(next) === JSON.stringify(question)) return;
      const isSamePassword = next?.password === question?.password;
      question = next;
      isLookupWanted &&= isSamePassword;
      // No detail of the user's takes a password out of a breach.
      if (!isSamePassword || judge.verdict?.reason !== 'breached') check();
    },

    isOpen() {
      const { checker, verdict, lookup } = judge;
      // `secondStage` may refuse a pass, and `confirm` may clear a list's hit.
      const mayChange = [null, 'common', 'breached'].includes(verdict?.reason as string | null);
      return !!checker?.hasLookups && mayChange && ['due', 'running'].includes(lookup.stage);
    },

    lookUp() {
      isLookupWanted = true;
      if (judge.isOpen()) judge.lookup.start();
    },
  };
  return judge;
}
