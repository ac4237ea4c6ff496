import { warnOnce } from './warn.js';

/**
 * A language package's `dictionary`. The preset stands in for its lists, so spreading it gives
 * nothing. An app that reads a list by name may search it itself, and so is told that it is empty.
 */
export function emptyDictionary<Name extends string>(...names: Name[]): Record<Name, string[]> {
  const dictionary = {} as Record<Name, string[]>;
  for (const name of names) {
    Object.defineProperty(dictionary, name, {
      get() {
        warnOnce(`the list "${name}" is empty, so a search of it finds nothing`);
        return [];
      },
    });
  }
  return dictionary;
}
