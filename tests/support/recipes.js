// The manual's code and examples/recipes, so that what is tested is what readers copy.
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const manual = ['docs/forms.md', 'docs/field.md']
  .map((page) => readFileSync(fromRoot(page), 'utf8'))
  .join('');

/** The first block of code under the heading. */
export function recipe(heading) {
  const code = /```\w+\n(.*?)```/s.exec(manual.split(`## ${heading}\n`)[1] ?? '')?.[1];
  if (!code) throw new Error(`the manual has no code under "${heading}"`);
  return code;
}

/** A file of examples/recipes. */
export const example = (name) => readFileSync(fromRoot(`examples/recipes/${name}`), 'utf8');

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

/** Imports one of the libraries of tests/recipes. */
export const importLibrary = (name) =>
  import(pathToFileURL(createRequire(`${recipeFolder()}/`).resolve(name)));

/** Imports a recipe, or other code under that name. */
export function importRecipe(name, code = recipe(name)) {
  const file = `${recipeFolder()}/${name.replaceAll(' ', '-')}.js`;
  writeFileSync(file, code);
  return import(pathToFileURL(file));
}

/** An example whose checker has a breach lookup, which has `BREACHED` and fails for `UNKNOWN`. */
export function importWithLookup(name, code = example(`${name}.js`)) {
  const secondStage = `async (password) => {
    if (password === '${UNKNOWN}') throw new Error('the service is down');
    return password === '${BREACHED}';
  }`;
  return importRecipe(
    `${name} with a lookup`,
    code.replace('load()', `load({ secondStage: ${secondStage} })`),
  );
}

export const BREACHED = 'Vq7#kzL2-wmx9Rt4pe';
export const UNKNOWN = 'Xk4#pq9Wz-2mLt7vq';
export const WEAK = 'sunshine1';
export const STRONG = 'hobzur-9Kefty-wanqid';
/** Weak only beside `EMAIL`. */
export const PERSONAL = 'vrellik.quonzath88';
export const EMAIL = 'vrellik.quonzath@example.org';
/** Weak only after `STRONG`. */
export const SUCCESSOR = `${STRONG}2`;
