/** Why a password was refused. */
export type Reason = 'too-short' | 'too-long' | 'common' | 'context' | 'guessable' | 'breached';

export type Score = 0 | 1 | 2 | 3 | 4;

export interface Verdict {
  /** Whether the password passes. */
  ok: boolean;
  /** Why the password was refused, or `null` if it passes. */
  reason: Reason | null;
  /** From 0 (weakest) to 4, for a meter. A refused password can score 4, so decide by `ok`. */
  score: Score;
  /** The number of guesses that a real cracker would need, as a power of ten. */
  guessesLog10: number;
  /**
   * 1000 means "among the 1,000 most common". It is `null` if the password is in no list. Ranks are
   * rounded up: to 3, 10, 30 and so on in a preset, and to 1,000, 10,000 and so on, or the list's
   * length, in your own filter. The steps may change, so compare with `<=`.
   */
  rank: number | null;
}

/** What a piece was recognized as. `likely` covers popular numbers and word-like strings. */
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

/** One part of the password, such as a word or a date. It contains none of the text. */
export interface Piece {
  /** The piece's text is `password.slice(start, end)`. */
  start: number;
  end: number;
  kind: PieceKind;
  /** The piece's share of the guesses, which each bit doubles. */
  bits: number;
}

/** A password's main weakness, as the key of a message in `pwsieve/locales`. */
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

/**
 * Advice for the user, as the key of a message in `pwsieve/locales`. The first is `add-words` (add
 * four or more) or, for a listed or personal password, `use-words` (start again with five or more).
 * `use-manager` comes last. A `too-long` password gets only `shorten`.
 */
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

/** What it would take to crack the password. */
export interface Attack {
  /** The same as the verdict's. */
  guessesLog10: number;
  /** The time for those guesses at 100 an hour, and at 10, 10^4 and 10^10 a second. */
  seconds: { throttled: number; online: number; slowHash: number; fastHash: number };
}

/** What a password was held to. The pass mark is a score or a number of guesses, never both. */
export interface Limits {
  minLength: number;
  maxLength: number;
  minScore: number | null;
  minGuesses: number | null;
}

/** A verdict with its grounds. It is plain data, and so survives JSON. */
export interface Explanation extends Verdict {
  /** The password's parts, in order and without gaps. Never log those of an accepted password. */
  pieces: Piece[];
  /** The main weakness of a refused password, or `null` if the password passes. */
  warning: Warning | null;
  /** Advice, the most useful first. It is empty only if the password passes. */
  suggestions: Suggestion[];
  limits: Limits;
  attack: Attack;
}

/** A language pack: the default export of `pwsieve/languages/CODE`. */
export type Language = Uint8Array;

type Bytes = ArrayBuffer | ArrayBufferView;

/** A `.pwsf` filter file. A string is a URL or, on Node, a path. */
export type FilterSource = Bytes | string | URL | Response;

/** Returns whether a list, usually on a server, has the password. Throws if it cannot find out. */
export type Lookup = (
  password: string,
  options: { signal?: AbortSignal | undefined },
) => boolean | Promise<boolean>;

/** What `checkAsync` rejects with when a lookup fails. Recognize it by its `name`. */
export interface LookupError extends Error {
  name: 'LookupError';
  /** What the lookup threw. */
  cause: unknown;
  /** The explanation without the failed lookup, for a site that would sooner go on than stop. */
  verdict: Explanation;
}

/**
 * How long and how strong a password must be. A check's options override those of `load`. Giving
 * either `minScore` or `minGuesses` overrides both.
 */
export interface PassMark {
  /** The shortest length that passes, in code points after NFC. Default 8. */
  minLength?: number | undefined;
  /** The lowest score that passes, up to 4. Default 3. Avoid 0, which ignores the estimate. */
  minScore?: number | undefined;
  /** The fewest guesses that pass, such as 1e12, and at least 1,000. Replaces `minScore`. */
  minGuesses?: number | undefined;
}

export interface LoadOptions extends PassMark {
  /** Filter files to use beside the preset. Each adds its own false positives. */
  filters?: readonly (FilterSource | PromiseLike<FilterSource>)[] | undefined;
  /** Like `filters`, but `confirm` cannot clear a match, and the warning is `banned`. */
  banned?: readonly (FilterSource | PromiseLike<FilterSource>)[] | undefined;
  /** Language packs, imported from `pwsieve/languages/CODE` or given as files. */
  languages?: readonly (Language | FilterSource | PromiseLike<FilterSource>)[] | undefined;
  /** The longest length that passes, in code points. Default 1,024; at most 1,048,576. */
  maxLength?: number | undefined;
  /**
   * Up to 1,000 words to ban, of up to 256 UTF-16 units each. A password may contain one only if it
   * scores 4 with that counted as nothing, and `confirm` cannot clear it.
   *
   * A term's first 63 letters count, and its disguises are seen in a password's first 5,120. A
   * match of under eight letters may contain separators only if it starts a word. Within a match,
   * every `1` is read as `i`, or every `1` as `l`.
   */
  terms?: readonly string[] | undefined;
  /** Context for every check, such as the site's name. At most 65,536 UTF-16 units. */
  context?: Context | undefined;
  /** `checkAsync` calls this for a `common` or `breached` password. `false` clears the match. */
  confirm?: Lookup | undefined;
  /** `checkAsync` calls this if a password passes locally. `true` refuses it as `breached`. */
  secondStage?: Lookup | undefined;
}

/**
 * What an attacker would know: text, numbers and dates, and lists and records of them. A record's
 * keys such as `password` and `confirm` are left out.
 *
 * A date is found within an item's first 32 characters. `12/04/1987` is read both ways, and months
 * may be named in English, French, German, Italian, Portuguese or Spanish.
 */
export type Context = readonly (string | number | bigint | object | null | undefined)[];

export interface CheckOptions extends PassMark {
  /**
   * The user's details, such as name, e-mail address and birthday, added to the context of `load`.
   * Only 256 UTF-16 units of each item are read, and 2,048 in all, the least nested first.
   */
  context?: Context | null | undefined;
  /**
   * The password being replaced. A small edit of it is refused. Only its first 1,024 UTF-16 units
   * are read.
   */
  previous?: string | null | undefined;
}

export interface CheckAsyncOptions extends CheckOptions {
  /** Aborting it rejects the check at once with its reason. Checks may share a signal. */
  signal?: AbortSignal | undefined;
}

/** What `load` resolves to. */
export interface Checker {
  /** Whether `load` was given `confirm` or `secondStage` for `checkAsync` to call. */
  readonly hasLookups: boolean;
  /** The minimum length set at `load`. */
  readonly minLength: number;
  /** Whether a filter lists the whole password. Presets omit many weak ones: prefer `check`. */
  has(password: string): boolean;
  /** Checks the password, synchronously and offline. */
  check(password: string, options?: CheckOptions): Verdict;
  /** Like `check`, but also says what is wrong and what to do. */
  explain(password: string, options?: CheckOptions): Explanation;
  /** All that a server needs: `explain`, after every lookup. May reject with a `LookupError`. */
  checkAsync(password: string, options?: CheckAsyncOptions): Promise<Explanation>;
}
