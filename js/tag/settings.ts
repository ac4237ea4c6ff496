// Reads a field's attributes, which docs/forms.md lists, as a policy.
import { LANGUAGES } from '#codes';
import { rootsOf } from '../form/tree.js';
import { blame } from '../policy/parts.js';
import type { Policy, PolicySource } from '../policy/types.js';
import { codeOf, langOf } from './language.js';

const PREFIX = 'data-pwsieve';
export const POLICY = `${PREFIX}-policy`;

const urls = (text: string): string[] => text.match(/\S+/g) ?? [];
const words = (text: string): string[] => text.split(',');

/** The attribute for each key of a policy that has one, and how its text is read. */
export const KEYS: { [Key in keyof Policy]: [name: string, read: (text: string) => Policy[Key]] } =
  {
    preset: [PREFIX, (text) => (text === 'core' ? 'none' : text)],
    filters: [`${PREFIX}-filters`, urls],
    banned: [`${PREFIX}-banned`, urls],
    languages: [`${PREFIX}-languages`, (text) => text.match(/[^\s,]+/g)?.map(codeOf) ?? []],
    minLength: ['minlength', Number],
    minScore: [`${PREFIX}-min-score`, Number],
    minGuesses: [`${PREFIX}-min-guesses`, Number],
    terms: [`${PREFIX}-terms`, words],
    context: [`${PREFIX}-words`, words],
  };
const ROWS = Object.entries(KEYS) as [string, [string, (text: string) => unknown]][];

/** Those whose change can change the verdict or its words. */
export const ATTRIBUTES = [
  'lang',
  POLICY,
  ...ROWS.map(([, [name]]) => name),
  `${PREFIX}-context`,
  `${PREFIX}-previous`,
];

export interface Settings {
  /** The code of the page's language. */
  language: string;
  source: PolicySource | undefined;
  /** What the other attributes say, which overrides the source. */
  own: Policy;
}

/** The attribute of the input, or else of the element around it. */
export const attributeOf = (input: Element, name: string): string | null | undefined =>
  input.getAttribute(name) ?? input.closest('pwsieve-field')?.getAttribute(name);

/** `given` is the element's property `policy`. */
export function readSettings(input: HTMLInputElement, given?: PolicySource): Settings {
  const language = codeOf(langOf(input));
  const source = given || attributeOf(input, POLICY) || undefined;
  const own: Record<string, unknown> = {};
  for (const [key, [name, read]] of ROWS) {
    const text = attributeOf(input, name);
    // An empty one, as a template may leave, says nothing. But no packs is a choice.
    if (text || (text === '' && key === 'languages')) own[key] = read(text);
  }
  if (input.minLength >= 0) own.minLength = input.minLength;
  // A policy names its own packs, as the server that shares it knows nothing of `lang`.
  if (!source) own.languages ??= LANGUAGES.filter((code) => code === language);
  return { language, source, own };
}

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
