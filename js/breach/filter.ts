// What SHA-1 filters have in common, wherever they are kept.
import { compose } from '../fold.js';

export interface BreachFilter {
  has(password: string): boolean;
}

/** Whether a file's header says that it is a SHA-1 filter (kind 4). Opening it checks the rest. */
export const isBreachFile = (start: Uint8Array): boolean => start[6] === 4;

/** The forms to look up. A breach holds exact bytes, and most keyboards type NFC. */
export const formsOf = (password: string): string[] => [...new Set([password, compose(password)])];
