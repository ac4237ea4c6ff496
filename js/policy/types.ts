import type { Checker, LoadOptions, PassMark } from '../checker/types.js';

/** The options of `load` that JSON can hold. policy.schema.json says the same to an editor. */
export interface Policy extends PassMark, Pick<LoadOptions, 'maxLength' | 'terms'> {
  $schema?: string | undefined;
  /** Default `standard`. With `none`, `filters` must include a password list. */
  preset?: 'small' | 'standard' | 'large' | 'none' | (string & {}) | undefined;
  /** Context for every check, such as the site's name. */
  context?: readonly string[] | undefined;
  /** The codes of language packs, such as `ru`. `en` needs none. */
  languages?: readonly string[] | undefined;
  /** The URLs or paths of filters to use beside the preset. */
  filters?: readonly string[] | undefined;
  /** Like `filters`, but the warning is `banned`. */
  banned?: readonly string[] | undefined;
  /** What `checkAsync` asks: `pwned-passwords`, or the URL or path of a SHA-1 filter. */
  breaches?: string | undefined;
}

/**
 * A policy itself, or the URL or, on Node, the path of its JSON file. Paths in a file are relative
 * to it, and all others to the working directory or the page.
 */
export type PolicySource = Policy | string | URL;

/**
 * Its lists are added to the policy's, and a `secondStage` is asked as well as `breaches`. Any
 * other key replaces the policy's, and `minScore` or `minGuesses` replaces both.
 */
export interface PolicyOptions
  extends Omit<LoadOptions, 'languages'>,
    Pick<Policy, 'preset' | 'breaches'> {
  /** Codes, or imported packs. */
  languages?: readonly (string | Uint8Array)[] | undefined;
}

/** Gives one of the package's modules by its name, such as `standard` or `languages/ru`. */
export type Download = <Module>(name: string) => Promise<Module>;

export interface Preset {
  load(options: LoadOptions): Promise<Checker>;
}
