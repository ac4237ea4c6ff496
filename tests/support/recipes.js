// The code in docs/forms.md, so that what is tested is what readers copy.
import { readFileSync } from 'node:fs';

const manual = readFileSync(new URL('../../docs/forms.md', import.meta.url), 'utf8');

/** The first block of code under the heading. */
export function recipe(heading) {
  const code = /```\w+\n(.*?)```/s.exec(manual.split(`\n## ${heading}\n`)[1] ?? '')?.[1];
  if (!code) throw new Error(`docs/forms.md has no code under "${heading}"`);
  return code;
}

export const WEAK = 'sunshine1';
export const STRONG = 'hobzur-9Kefty-wanqid';
/** Weak only beside `EMAIL`. */
export const PERSONAL = 'vrellik.quonzath88';
export const EMAIL = 'vrellik.quonzath@example.org';
