// Gathers a field's settings, as the page has written them. keys.ts says what each one means.
import { attributeOf, holdersOf, PREFIX, REFUSAL, ROLES } from '../form/attributes.js';
import type { PolicySource } from '../policy/types.js';
import { langOf } from './language.js';

export const POLICY = `${PREFIX}-policy`;

export interface Settings {
  /** The nearest `lang`. */
  tag: string;
  source: PolicySource | undefined;
  /** Each attribute that is meant to shape the checker, known or not, and its text. */
  attributes: [name: string, text: string][];
}

/** These are read by the input's own code. */
const OTHERS = [POLICY, REFUSAL, ...ROLES.map((role) => `${PREFIX}-${role}`)];
/** What a page may put on the element with no prefix, by mistake. */
const BARE = /^(policy|preset|terms|words|context|previous|languages|filters|banned|min.+)$/;

/** `given` is the element's property `policy`. */
export function readSettings(input: HTMLInputElement, given?: PolicySource): Settings {
  const names = holdersOf(input)
    .flatMap((holder) => holder.getAttributeNames())
    .filter((name) => (name.includes('pwsieve') ? !OTHERS.includes(name) : BARE.test(name)));
  return {
    tag: langOf(input),
    source: given || attributeOf(input, POLICY) || undefined,
    attributes: names.map((name) => [name, `${attributeOf(input, name)}`]),
  };
}
