// The commits in the variable RELEASES, each of which `make` has built in a folder of its own.
import { resolve } from 'node:path';
import { variable } from './lists.js';

export const RELEASES = variable('RELEASES');

/** A file of a release, or with no commit, of this tree. */
export const pathIn = (commit: string | undefined, path: string): string =>
  resolve(commit ? `build/bench/releases/${commit}` : '.', path);
