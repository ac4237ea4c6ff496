import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, parse, relative } from 'node:path';

/** An entry point, as esbuild takes it. */
export interface Entry {
  in: string;
  out: string;
}

/** The files in a folder that have the ending, each to be built as `prefix` and its own name. */
export function find(folder: string, ending: string, prefix = ''): Entry[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith(ending))
    .sort()
    .map((file) => ({ in: `${folder}/${file}`, out: prefix + parse(file).name }));
}

/** A module that is no entry, but is built as a file of its own, named after its path. */
export function ownFile(path: string): Entry {
  const name = relative('.', path).replace(/\.\w+$/, '');
  return { in: path, out: name.replace(/\W/g, '-') };
}

export const nameOf = (entry: Entry): string => parse(entry.in).name;

export function write(path: string, ...lines: string[]): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${lines.join('\n')}\n`);
}

export const PRESETS: Entry[] = ['small', 'standard', 'large'].map((name) => ({
  in: `filters/presets/${name}.pwsf`,
  out: `presets/${name}`,
}));
/** The modules again, in JavaScript. */
export const TWINS = find('wasm', '.plain.js').map((twin) => ownFile(twin.in));
export const LANGUAGES = find('filters/languages', '.pwsf', 'languages/');
/** The messages again, with the labels of <pwsieve-field>. */
export const FIELD_TEXTS = find('js/element/texts', '.ts', 'field/');
/** What the field downloads only for its settings, for a policy, and to make a password. */
export const FIELD_PARTS: Entry[] = [
  { in: 'js/attributes/loader.ts', out: 'field-settings' },
  { in: 'js/attributes/policy.ts', out: 'field-policy' },
  { in: 'js/element/generate/index.ts', out: 'field-generate' },
];
export const LOCALES = find('js/locales/texts', '.ts', 'locales/');
