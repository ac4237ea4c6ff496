export type Reason = 'too-short' | 'too-long' | 'common' | 'context' | 'guessable' | 'breached';

export type Score = 0 | 1 | 2 | 3 | 4;

export interface Verdict {
  ok: boolean;
  /** Why the password was rejected; `null` when it is `ok`. */
  reason: Reason | null;
  /** From 0, guessed at once, to 4, out of reach. For a meter. */
  score: Score;
  /** The estimated number of guesses, as a power of ten. */
  guessesLog10: number;
  /** 1000 means "among the 1,000 most common"; `null` that no list holds the password. */
  rank: number | null;
}

/** `likely` is no word, but has the habits of a language or of passwords. */
export type PieceKind =
  | 'word'
  | 'context'
  | 'previous'
  | 'date'
  | 'phone'
  | 'sequence'
  | 'repeat'
  | 'keyboard'
  | 'separator'
  | 'likely'
  | 'random';

/** A stretch of the password. It holds none of the text. */
export interface Piece {
  /** UTF-16 offsets into the password as typed. */
  start: number;
  end: number;
  kind: PieceKind;
  /** Its part of the estimate. */
  bits: number;
}

/** The key of a message that says what is most wrong. */
export type Warning =
  | Reason
  | 'top-10'
  | 'top-100'
  | 'top-1000'
  | 'banned'
  | 'previous'
  | 'word'
  | 'words'
  | 'phrase'
  | 'date'
  | 'phone'
  | 'sequence'
  | 'repeat'
  | 'keyboard'
  | 'substitutions'
  | 'capitals';

/** The key of a message that says what to do. */
export type Suggestion =
  | 'use-words'
  | 'add-words'
  | 'shorten'
  | 'avoid-personal'
  | 'avoid-previous'
  | 'avoid-dates'
  | 'avoid-patterns'
  | 'avoid-phrases'
  | 'skip-disguises'
  | 'use-manager';

export interface Attack {
  /** The guess at which a real cracker would get there, as a power of ten. */
  guessesLog10: number;
  /** At 100 guesses an hour, and at 10, 10^4 and 10^10 a second. */
  seconds: { throttled: number; online: number; slowHash: number; fastHash: number };
}

export interface Explanation extends Verdict {
  /** In order, and tiling the password. */
  pieces: Piece[];
  /** `null` if, and only if, the password is `ok`. */
  warning: Warning | null;
  /** The most useful first. A rejected password has at least one. */
  suggestions: Suggestion[];
  attack: Attack;
}

/** A language's pack: the default export of `pwsieve/languages/CODE`. */
export type Language = Uint8Array;

type Bytes = ArrayBuffer | ArrayBufferView;

/** A `.pwsf` file. A string is a URL or, on Node, a path. */
export type FilterSource = Bytes | string | URL | Response;

/** Says whether an exact list, usually a remote one, holds the password. Throws if it cannot say. */
export type Lookup = (
  password: string,
  options: { signal?: AbortSignal | undefined },
) => boolean | Promise<boolean>;

/** How `checkAsync` fails when a `Lookup` could not say. Tell it from other errors by `name`. */
export interface LookupError extends Error {
  name: 'LookupError';
  /** What the lookup threw. */
  cause: unknown;
  /** The verdict without that lookup's answer, for a caller who would rather go on. */
  verdict: Verdict;
}

/** What a password must reach. Given to a check, each replaces what `load` was given. */
export interface PassMark {
  /** In code points. Default 8. */
  minLength?: number | undefined;
  /** Default 3. With 0, only the rules of length, lists, terms and whole-password context remain. */
  minScore?: number | undefined;
  /** In place of `minScore`: the least number of guesses on the scale of `attack`, such as 1e12. */
  minGuesses?: number | undefined;
}

export interface LoadOptions extends PassMark {
  /** Filter files to use beside the preset. */
  filters?: readonly (FilterSource | PromiseLike<FilterSource>)[] | undefined;
  /** As `filters`, but no `confirm` clears a hit. */
  banned?: readonly (FilterSource | PromiseLike<FilterSource>)[] | undefined;
  /** Packs of words, as imported or as files. */
  languages?: readonly (Language | FilterSource | PromiseLike<FilterSource>)[] | undefined;
  /** In code points, up to 1,048,576. Default 1,024. */
  maxLength?: number | undefined;
  /** Up to 1,000 words that a password may hold only if the rest of it scores 4. */
  terms?: readonly string[] | undefined;
  /** Words for every check, such as the site's name. */
  context?: Context | undefined;
  /** Asked by `checkAsync` after a filter hit, and only then. `false` clears a false positive. */
  confirm?: Lookup | undefined;
  /** Asked by `checkAsync` about a password that passed. `true` rejects it as `breached`. */
  secondStage?: Lookup | undefined;
}

/** Names, user names, e-mail addresses. Items that are `null` or `undefined` are passed over. */
export type Context = readonly (string | null | undefined)[];

export interface CheckOptions extends PassMark {
  /** Words for this check, beside those given to `load`. What is past its limits is not read. */
  context?: readonly (Context[number] | number)[] | null | undefined;
  /** The password that this one is to replace. */
  previous?: string | null | undefined;
}

export interface CheckAsyncOptions extends CheckOptions {
  signal?: AbortSignal | undefined;
}

export interface Checker {
  /** Whether `load` was given `confirm` or `secondStage`, so that `checkAsync` may know more. */
  readonly hasLookups: boolean;
  /** Whether the whole password is in a list. */
  has(password: string): boolean;
  /** Judges the password, synchronously and with no network. */
  check(password: string, options?: CheckOptions): Verdict;
  /** As `check`, then asks any `confirm` and `secondStage`. May fail with a `LookupError`. */
  checkAsync(password: string, options?: CheckAsyncOptions): Promise<Verdict>;
}

/** What `load` gives. */
export interface ExplainingChecker extends Checker {
  /** For a message that says how long a password must be. */
  readonly minLength: number;
  /** As `check`, with its grounds and with advice. */
  explain(password: string, options?: CheckOptions): Explanation;
}
