// A password field's whole behaviour, with no DOM. `createField` gives a part of it to frameworks,
// and bind.ts the whole to an <input>.

import { requireType } from '../arguments.js';
import type { CheckOptions } from '../checker/types.js';
import { describe, en, type Messages } from '../locales/describe.js';
import { createJudge, type Judge, type Load } from './judge.js';
import { type FieldState, nextReport, type Refusal, type Report } from './state.js';
import { type OnError, tolerant } from './tolerant.js';

export interface FieldOptions {
  /**
   * Called at the first focus, password or submit, and again only if it failed. Firefox does not
   * retry a failed native `import()`.
   */
  load: Load;
  /** Replaces some or all of the English ones. */
  messages?: Partial<Messages> | undefined;
  /** Hears each failure. If there is then no verdict, the form may go. Default: the console. */
  onError?: OnError | undefined;
}

export interface Field {
  /** The same object until something changes. */
  getState(): FieldState;
  /** Calls the listener at each change, until the function that it returns is called. */
  subscribe(listener: (state: FieldState) => void): () => void;
  /** Starts to load the checker, so that it is there by the first pause in typing. */
  focus(): void;
  /** Call it when the password or the user's details change. */
  input(password: string, options?: CheckOptions): void;
  /** Turns guidance into a verdict, and starts any lookups. */
  blur(): void;
  /**
   * Whether the form may go, after waiting up to ten seconds for loading and lookups. It may not if
   * the password is empty, or changes meanwhile.
   */
  submit(): Promise<boolean>;
  /**
   * Shows a server's refusal until the password changes. `null` withdraws it. It is dropped if the
   * user has already changed the password that was sent.
   */
  refuse(refusal: Refusal | null | undefined): void;
}

/** An input's own limits. */
export interface Lengths {
  minLength?: number;
  maxLength?: number;
}

export interface Store extends Field {
  readonly judge: Judge;
  input(password: string, options?: CheckOptions, lengths?: Lengths): void;
  /** `blur` without the lookups, which use the network and so must not follow each change. */
  finish(): void;
  lookUp(): void;
  isFinished(): boolean;
  /** What the message is about. */
  report(): Report;
  /** Why the form may not go as things stand, with no wait for a pause. `undefined` if it may. */
  objection(): string | undefined;
  /** Whether there is no objection. If so, the password counts as sent. */
  release(): boolean;
  /** Makes what has failed due again. */
  retry(): void;
  /** Starts what a submit needs, and gives the first thing to wait for, if there is any. */
  prepare(): Promise<void> | undefined;
  /** `submit` without the retry. */
  settle(): Promise<boolean>;
}

/** Milliseconds for which a user waits on a download or a lookup that neither ends nor fails. */
export const PATIENCE = 10_000;
/** Milliseconds without a key that make a pause in typing. A tap's click comes sooner than this. */
export const PAUSE = 500;

export interface StoreOptions extends FieldOptions {
  /** What fills the gaps in `messages`. Both are read at each use. */
  base?: Messages;
}

export function createStore(options: StoreOptions): Store {
  const { onError = console.error } = options;
  const judge = createJudge(options.load, onError, publish);
  const { loading, lookup } = judge;
  const listeners = new Set<(state: FieldState) => void>();

  let entry = { password: '', options: {} as CheckOptions, lengths: {} as Lengths };
  let refusal: Refusal | undefined;
  /** The password that a server has yet to answer. */
  let sent: string | undefined;
  /** Stands for the last key, until typing pauses. */
  let key: object | undefined;
  let isFinished = false;
  let isAwaited = false;
  let report: Report = { status: 'empty' };
  let state: FieldState = { status: 'empty', message: '', score: 0, verdict: null };

  const describeSafely = tolerant(describe, onError);
  function word(about: Refusal | undefined, typing?: boolean): string {
    if (typeof about !== 'object') return about ?? '';
    const { maxLength } = entry.lengths;
    const circumstances = {
      minLength: judge.checker?.minLength,
      maxLength,
      typing,
      base: options.base,
    };
    return (
      describeSafely(about, options.messages, circumstances) ?? describe(about, en, circumstances)
    );
  }

  const running = () => [loading, lookup].filter(({ stage }) => stage === 'running');

  function publish(): void {
    isAwaited &&= running().length > 0;
    report = nextReport(report, {
      isEmpty: !entry.password,
      verdict: judge.verdict,
      refusal,
      isTyping: !!key,
      isFinished,
      isAwaited,
      isLoading: loading.stage === 'running' || loading.stage === 'due',
      isLookingUp: lookup.stage === 'running',
      hasLookupFailed: lookup.stage === 'failed',
    });
    const verdict = (typeof refusal === 'string' ? null : (refusal ?? judge.verdict)) ?? null;
    const next = {
      status: report.status,
      message: report.isWaiting
        ? (options.messages?.checking ?? (options.base ?? en).checking)
        : word(report.refusal ?? report.about, report.status === 'typing'),
      score: Math.min((verdict ?? judge.verdict)?.score ?? 0, verdict?.ok ? 4 : 2),
      verdict,
    };
    if (Object.entries(next).every(([name, value]) => value === state[name as 'status'])) return;
    state = next;
    for (const listener of [...listeners]) listener(state);
  }

  /** An empty field is no fault until a submit. */
  function ask(): void {
    const { password, options, lengths } = entry;
    const { minLength } = lengths;
    judge.ask(password || isFinished ? { password, options, minLength } : undefined);
  }

  function focus(): void {
    loading.retry();
    loading.start();
    publish();
  }

  function input(password: string, options: CheckOptions = {}, lengths: Lengths = {}): void {
    const last = entry.password;
    entry = { password, options, lengths };
    if (password !== last) {
      refusal = undefined;
      if (!password || !last) isFinished = isAwaited = false;
      const mine = {};
      key = mine;
      setTimeout(() => {
        if (key === mine) key = undefined;
        publish();
      }, PAUSE);
    }
    ask();
    if (password && password !== last) focus();
    else publish();
  }

  function finish(): void {
    key = undefined;
    isFinished ||= !!entry.password;
    publish();
  }

  function retry(): void {
    loading.retry();
    lookup.retry();
  }

  function prepare(): Promise<void> | undefined {
    if (refusal) return undefined;
    key = undefined;
    isFinished = true;
    ask();
    loading.start();
    judge.lookUp();
    return running()[0]?.ended;
  }

  async function settle(): Promise<boolean> {
    const { password } = entry;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeout = new Promise((resolve) => {
      timer = setTimeout(() => resolve(true), PATIENCE);
    });
    while (entry.password === password) {
      const work = prepare();
      isAwaited = true;
      publish();
      if (!work) break;
      const isLate = await Promise.race([work, timeout]);
      if (!isLate || entry.password !== password) continue;
      // What comes after all is still used.
      for (const task of running()) task.stage = 'failed';
      onError(new Error('the check took too long'));
    }
    clearTimeout(timer);
    return entry.password === password && release();
  }

  function release(): boolean {
    const mayGo = !!entry.password && objection() === undefined;
    if (mayGo) sent = entry.password;
    return mayGo;
  }

  function objection(): string | undefined {
    const about = refusal ?? (judge.verdict?.ok === false ? judge.verdict : undefined);
    return about && word(about);
  }

  return {
    judge,
    getState: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    focus,
    input,
    blur() {
      judge.lookUp();
      finish();
    },
    submit() {
      retry();
      return settle();
    },
    refuse(given) {
      const { ok, reason } = Object(given);
      const isRefusal = typeof (given ?? '') === 'string' || ok || reason in en;
      requireType(isRefusal, 'refusal', 'text or an explanation');
      // The user has typed another password while the server judged the last.
      const isStale = !!entry.password && (sent ?? entry.password) !== entry.password;
      sent = undefined;
      if (isStale) return;
      refusal = (!ok && given) || undefined;
      finish();
    },
    finish,
    lookUp() {
      judge.lookUp();
      publish();
    },
    isFinished: () => isFinished,
    report: () => report,
    objection,
    release,
    retry,
    prepare,
    settle,
  };
}
