// Builds dist/types, and dist/cjs/types for `require`.
import { execFile } from 'node:child_process';
import { appendFileSync, cpSync } from 'node:fs';
import { promisify } from 'node:util';
import { LANGUAGES, LOCALES, write } from './files.js';

/** Declares an entry that is one value: its default export, and all that `require` gives. */
function declareValue(entry: string, type: string): void {
  const path = `types/js/entries/${entry}.d.ts`;
  write(`dist/${path}`, `declare const value: ${type};`, 'export default value;');
  write(`dist/cjs/${path}`, `declare const value: ${type};`, 'export = value;');
}

export async function buildDeclarations(): Promise<void> {
  const tsc = ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'];
  await promisify(execFile)(process.execPath, tsc).catch(({ stdout }) => {
    throw new Error(`tsc failed:\n${stdout}`);
  });
  cpSync('js/element/jsx.d.ts', 'dist/types/js/element/jsx.d.ts');
  appendFileSync('dist/types/js/entries/element.d.ts', "import '../element/jsx.js';\n");
  cpSync('dist/types', 'dist/cjs/types', { recursive: true });

  cpSync('js/zxcvbn/original/commonjs.d.ts', 'dist/cjs/types/js/entries/zxcvbn.d.ts');
  declareValue('languages', 'Uint8Array[]');
  for (const { out } of LANGUAGES) declareValue(out, 'Uint8Array');
  for (const { out } of LOCALES) declareValue(out, "import('../../locales/describe.js').Locale");
}
