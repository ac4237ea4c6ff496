// Reads a field's attributes, which docs/field.md lists, as a policy.
import { LANGUAGES } from '#codes';
import { PREFIX } from '../form/attributes.js';
import type { OnError } from '../form/tolerant.js';
import type { Policy } from '../policy/types.js';
import { codeOf } from './language.js';
import type { Settings } from './read.js';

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

export function policyOf({ tag, source, attributes }: Settings, report: OnError): Policy {
  const own: Record<string, unknown> = {};
  for (const [name, text] of attributes) {
    const row = ROWS.find(([, [known]]) => known === name);
    if (!row) {
      const known = ROWS.map(([, [each]]) => each).join(', ');
      report(new TypeError(`${name}: is no setting (for the checker, these are: ${known})`));
      continue;
    }
    const [key, [, read]] = row;
    // An empty one, as a template may leave, says nothing. But no packs is a choice.
    if (text || key === 'languages') own[key] = read(text);
  }
  // A policy names its own packs, as the server that shares it knows nothing of `lang`.
  if (!source) own.languages ??= LANGUAGES.filter((code) => code === codeOf(tag));
  return own;
}
