/** The model-written lists in written/. */
import { readWritten } from '../../written.js';

type Section = 'passwords' | 'phrases' | 'names' | 'teams' | 'series';

/** The entries of one section of a language's file. An entry of `series` is words in order. */
export const written = (code: string, section: Section) =>
  readWritten(new URL(`../written/${code}.txt`, import.meta.url)).get(section) ?? [];
