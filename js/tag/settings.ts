// Reads a field's attributes, which docs/forms.md lists.
import { LANGUAGES } from '#codes';
import { rootsOf } from '../form/tree.js';
import type { LoadOptions } from '../types.js';
import { codeOf, langOf } from './language.js';
import type { Download } from './modules.js';

const PREFIX = 'data-pwsieve';

async function fetchFile(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return response.arrayBuffer();
}

/** What each attribute, or each item of its list, gives `load`. The filters must come first. */
const OPTIONS = {
  'data-pwsieve-filters': async (url) => ({ filters: [await fetchFile(url)] }),
  'data-pwsieve-banned': async (url) => ({ banned: [await fetchFile(url)] }),
  async 'data-pwsieve-languages'(code, download) {
    if (!LANGUAGES.includes(code)) throw new RangeError(`must be among ${LANGUAGES.join(', ')}`);
    return { languages: [(await download<{ default: Uint8Array }>(`languages/${code}`)).default] };
  },
  minlength: (text) => ({ minLength: Number(text) }),
  'data-pwsieve-min-score': (text) => ({ minScore: Number(text) }),
  'data-pwsieve-min-guesses': (text) => ({ minGuesses: Number(text) }),
  'data-pwsieve-terms': (text) => ({ terms: text.split(',') }),
  'data-pwsieve-words': (text) => ({ context: text.split(',') }),
} satisfies Record<
  string,
  (text: string, download: Download) => LoadOptions | Promise<LoadOptions>
>;

const NAMES = Object.keys(OPTIONS) as (keyof typeof OPTIONS)[];
export type Setting = [name: (typeof NAMES)[number], value: string];

/** Those whose change can change the verdict or its words. */
export const ATTRIBUTES = ['lang', PREFIX, ...NAMES, `${PREFIX}-context`, `${PREFIX}-previous`];

export const isFile = (name: string): boolean => /filters|banned/.test(name);

export interface Settings {
  preset: string;
  /** The code of the page's language. */
  language: string;
  /** Each can fail without the others. */
  list: Setting[];
}

/** The attribute of the input, or else of the element around it. */
export const attributeOf = (input: Element, name: string): string | null | undefined =>
  input.getAttribute(name) ?? input.closest('pwsieve-field')?.getAttribute(name);

export function readSettings(input: HTMLInputElement): Settings {
  const language = codeOf(langOf(input));

  function valuesOf(name: Setting[0]): string[] {
    const text = attributeOf(input, name);
    if (name === 'data-pwsieve-languages') {
      if (text == null) return LANGUAGES.filter((code) => code === language);
      // The presets know English.
      return [...new Set(text.match(/[^\s,]+/g)?.map(codeOf))].filter((code) => code !== 'en');
    }
    if (isFile(name)) return text?.match(/\S+/g) ?? [];
    if (name === 'minlength' && input.minLength >= 0) return [`${input.minLength}`];
    return text ? [text] : [];
  }

  return {
    preset: attributeOf(input, PREFIX) || 'standard',
    language,
    list: NAMES.flatMap((name) => valuesOf(name).map((value): Setting => [name, value])),
  };
}

export const optionsOf = async ([name, value]: Setting, download: Download): Promise<LoadOptions> =>
  OPTIONS[name](value, download);

/** An error that names the attribute to mend. */
export const blame = (name: string, cause: unknown): Error =>
  Object.assign(new Error(`${name}: ${(cause as Error)?.message}`), { cause });

/** The elements that an attribute selects, in the nearest tree that has any. */
export function select<Found extends Element>(
  input: Element,
  role: 'context' | 'previous' | 'confirmation' | 'status' | 'meter',
): Found[] {
  const name = `${PREFIX}-${role}`;
  const selector = attributeOf(input, name);
  if (!selector) return [];
  try {
    for (const root of rootsOf(input)) {
      const found = [...root.querySelectorAll<Found>(selector)];
      if (found.length > 0) return found;
    }
    throw new Error('matches nothing');
  } catch (error) {
    throw blame(name, error);
  }
}
