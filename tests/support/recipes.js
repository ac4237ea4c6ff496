// The code in docs/forms.md, so that what is tested is what readers copy.
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const manual = readFileSync(fromRoot('docs/forms.md'), 'utf8');

/** The first block of code under the heading. */
export function recipe(heading) {
  const code = /```\w+\n(.*?)```/s.exec(manual.split(`## ${heading}\n`)[1] ?? '')?.[1];
  if (!code) throw new Error(`docs/forms.md has no code under "${heading}"`);
  return code;
}

/** A folder from which both the package's own name and the libraries of tests/recipes resolve. */
export function recipeFolder() {
  const folder = fromRoot('build/recipes');
  mkdirSync(folder, { recursive: true });
  try {
    symlinkSync('../../tests/recipes/node_modules', `${folder}/node_modules`);
  } catch (error) {
    if (error.code !== 'EEXIST') throw error;
  }
  return folder;
}

export const WEAK = 'sunshine1';
export const STRONG = 'hobzur-9Kefty-wanqid';
/** Weak only beside `EMAIL`. */
export const PERSONAL = 'vrellik.quonzath88';
export const EMAIL = 'vrellik.quonzath@example.org';
/** Weak only after `STRONG`. */
export const SUCCESSOR = `${STRONG}2`;
