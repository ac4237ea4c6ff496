// Turns .wasm and .pwsf files into modules. Their bytes travel as ASCII strings, because an asset
// found by URL breaks in one bundler or another, and wider characters in one page charset or another.
import { copyFileSync, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'esbuild';

const resolveDir = process.cwd();

export const literal = (path: string, encoding: 'base64' | 'hex'): string =>
  JSON.stringify(readFileSync(path, encoding));

/** Gives a .wasm file's `compile` function, as source. */
type Compiler = (path: string) => string;

/** Hex keeps the bytes apart, so that it compresses to three quarters of what base64 does. */
export const compileHex: Compiler = (path) =>
  `const compile = () => WebAssembly.compile(decodeHex(${literal(path, 'hex')}));`;

/** Off the page, nothing is gained by waiting for another thread to compile. */
export const compileAtOnce: Compiler = (path) =>
  `import { decodeBase64 } from '#platform';
  const compile = () => new WebAssembly.Module(decodeBase64(${literal(path, 'base64')}));`;

/** workerd compiles no bytes, but imports a .wasm file as a compiled module. */
export const importCompiled =
  (outdir: string): Compiler =>
  (path) => {
    mkdirSync(outdir, { recursive: true });
    copyFileSync(path, `${outdir}/${basename(path)}`);
    return `import compiled from 'dist:./${basename(path)}';
      const compile = () => compiled;`;
  };

export interface AssetOptions {
  compiler: Compiler;
  /** Whether a module falls back on its twin, wasm/NAME.plain.js. */
  plain: boolean;
  /** Presets over this many bytes are imported from `presets`, so that builds share one copy. */
  inlineUpTo: number;
  presets: string;
}

export function assets({ compiler, plain, inlineUpTo, presets }: AssetOptions): Plugin {
  return {
    name: 'assets',
    setup({ onLoad, onResolve }) {
      // `dist:PATH` stays an import, of PATH from the output file.
      onResolve({ filter: /^dist:/ }, ({ path }) => ({
        path: path.slice('dist:'.length),
        external: true,
      }));

      onLoad({ filter: /\.wasm$/ }, ({ path }) => {
        const twin = path.replace(/wasm$/, 'plain.js');
        const importPlain =
          plain && existsSync(twin) ? `() => import(${JSON.stringify(twin)})` : '';
        return {
          resolveDir,
          contents: `import { decodeHex, instantiator } from './js/wasm.js';
            ${compiler(path)}
            export default /* @__PURE__ */ instantiator(compile, ${importPlain});`,
        };
      });

      onLoad({ filter: /\.pwsf$/ }, ({ path }) => {
        const text =
          statSync(path).size > inlineUpTo
            ? `import text from 'dist:${presets}/${basename(path, '.pwsf')}.js';`
            : `const text = ${literal(path, 'base64')};`;
        return {
          resolveDir,
          contents: `import { decodeBase64 } from '#platform';
            ${text}
            export default () => decodeBase64(text);`,
        };
      });
    },
  };
}
