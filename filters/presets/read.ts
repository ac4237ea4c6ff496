// Reads the files that presets are made from. NOTICE.md gives their origins and terms.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fold } from '../../js/fold.js';
import { readWritten } from '../written.js';

const require = createRequire(import.meta.url);

/** A file of a pinned package: one of this folder's, or else one of the project's. */
export const packageFile = (path: string): Buffer => readFileSync(require.resolve(path));
export const packageJson = <T = string[]>(path: string): T => require(path);

export const lines = (bytes: Buffer): string[] => bytes.toString().split(/\r?\n/).filter(Boolean);

/** The sections of a file in written/, with their entries folded. */
export function written(name: string): Map<string, string[]> {
  const sections = readWritten(new URL(`written/${name}.txt`, import.meta.url));
  return new Map(Array.from(sections, ([section, entries]) => [section, entries.map(fold)]));
}

/** As people type a word into a password field: without accents. */
export function unaccented(word: string): string {
  return word.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ł', 'l').replaceAll('ß', 'ss');
}

/** Password frequency falls about as rank^-0.75. Square roots, unlike powers, are exact anywhere. */
export function frequency(rank: number): number {
  const root = Math.sqrt(rank);
  return 1 / (root * Math.sqrt(root));
}
