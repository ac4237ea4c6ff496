// Turns .wasm and .pwsf files into modules. Their bytes travel as ASCII strings, because an asset
// found by URL breaks in one bundler or another, and wider characters in one page charset or another.
import { copyFileSync, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { type Plugin, transformSync } from 'esbuild';
import { encodeBytewise } from '../js/wasm/bytewise.js';
import { banner } from './credits/banners.js';
import { FIELD_PARTS, FIELD_TEXTS, LANGUAGES, LOCALES, nameOf, ownFile, PRESETS } from './files.js';

const resolveDir = process.cwd();

const DECODERS = `import { decodeBase64 } from '#platform';
  import { decodeBytewise } from './js/wasm/bytewise.js';`;

const base64 = (path: string): string => JSON.stringify(readFileSync(path, 'base64'));
const bytewise = (path: string): string => JSON.stringify(encodeBytewise(readFileSync(path)));

/**
 * A preset as a string literal, and the function that decodes it. The large one is nearly all hashes,
 * which gzip packs a tenth worse from bytewise text.
 */
function encodePreset(path: string): { text: string; decode: string } {
  return basename(path) === 'large.pwsf'
    ? { text: base64(path), decode: 'decodeBase64' }
    : { text: bytewise(path), decode: 'decodeBytewise' };
}

/** Gives a .wasm file's `compile` and `compileSync`, as source. */
type Compiler = (path: string) => string;

/** What cannot wait in a page needs the plain twin at hand, and has no room for both engines. */
export const compileInPage: Compiler = (path) =>
  `const compile = () => WebAssembly.compile(decodeBytewise(${bytewise(path)}));
  const compileSync = undefined;`;

/** Off the page, nothing is gained by waiting for another thread to compile. */
export const compileAtOnce: Compiler = (path) =>
  `const compile = () => new WebAssembly.Module(decodeBase64(${base64(path)}));
  const compileSync = compile;`;

/** workerd compiles no bytes, but imports a .wasm file as a compiled module. */
export const importCompiled =
  (outdir: string): Compiler =>
  (path) => {
    mkdirSync(outdir, { recursive: true });
    copyFileSync(path, `${outdir}/${basename(path)}`);
    return `import compiled from 'dist:./${basename(path)}';
      const compile = () => compiled;
      const compileSync = compile;`;
  };

/** Builds presets/NAME.js: the text, and for the script tag the means to read it. */
export const presetTexts: Plugin = {
  name: 'preset-texts',
  setup({ onLoad }) {
    onLoad({ filter: /presets.\w+\.pwsf$/ }, ({ path }) => {
      const { text, decode } = encodePreset(path);
      return {
        resolveDir,
        contents: `${DECODERS}
          export { ${decode} as decode };
          ${banner(path)}
          export default ${text};`,
      };
    });
  },
};

export interface AssetOptions {
  compiler: Compiler;
  /** Whether a module falls back on its twin, wasm/NAME.plain.js. */
  plain: boolean;
  /** Where twins and packs are imported from, and presets over `inlineUpTo` bytes, so that builds share them. */
  data: string;
  inlineUpTo: number;
}

export function assets({ compiler, plain, data, inlineUpTo }: AssetOptions): Plugin {
  return {
    name: 'assets',
    setup({ onLoad, onResolve }) {
      // `dist:PATH` stays an import, of PATH from the output file.
      onResolve({ filter: /^dist:/ }, ({ path }) => ({
        path: path.slice('dist:'.length),
        external: true,
      }));

      onResolve({ filter: /\.plain\.js$/ }, ({ path, kind, resolveDir }) => {
        if (kind === 'entry-point') return undefined;
        return { path: `${data}/${ownFile(resolve(resolveDir, path)).out}.js`, external: true };
      });

      onResolve({ filter: /^#codes$/ }, ({ path }) => ({ path, namespace: 'codes' }));
      onLoad({ filter: /./, namespace: 'codes' }, () => ({
        loader: 'json',
        contents: JSON.stringify({
          LANGUAGES: LANGUAGES.map(nameOf),
          LOCALES: LOCALES.map(nameOf),
        }),
      }));

      onResolve({ filter: /^#(field-)?modules$/ }, ({ path }) => ({ path, namespace: 'modules' }));
      onLoad({ filter: /./, namespace: 'modules' }, ({ path }) => {
        const isField = path === '#field-modules';
        const code = [...PRESETS.map(nameOf), 'core', 'remote'];
        if (isField) code.push('suggest', ...FIELD_PARTS.map(({ out }) => out));
        const values = [...LANGUAGES, ...(isField ? FIELD_TEXTS : [])].map(({ out }) => out);
        const from = (folder: string) => (name: string) =>
          `'${name}': () => import('dist:${folder}/${name}.js')`;
        const imports = [...code.map(from('.')), ...values.map(from(data))];
        return { contents: `export const MODULES = { ${imports} };` };
      });

      onLoad({ filter: /\.css$/ }, ({ path }) => ({
        loader: 'text',
        contents: transformSync(readFileSync(path), { loader: 'css', minify: true }).code,
      }));

      onLoad({ filter: /\.wasm$/ }, ({ path }) => {
        const twin = path.replace(/wasm$/, 'plain.js');
        const importPlain =
          plain && existsSync(twin) ? `() => import(${JSON.stringify(twin)})` : '';
        return {
          resolveDir,
          contents: `import { instantiator } from './js/wasm/instantiate.js';
            ${DECODERS}
            ${banner(path)}
            ${compiler(path)}
            export { compileSync };
            export default /* @__PURE__ */ instantiator(compile, ${importPlain});`,
        };
      });

      onLoad({ filter: /(\.plain\.js|original.texts\.ts|translations\.mjs)$/ }, ({ path }) => ({
        loader: 'default',
        contents: `${banner(path)}\n${readFileSync(path, 'utf8')}`,
      }));

      // A pack is an entry, whose default export is its bytes.
      onLoad({ filter: /languages.[\w-]+\.pwsf$/ }, ({ path }) => ({
        resolveDir,
        contents: `${DECODERS}
          ${banner(path)}
          export default decodeBase64(${base64(path)});`,
      }));

      onLoad({ filter: /\.pwsf$/ }, ({ path }) => {
        const contents = (text: string, decode: string): string =>
          `${DECODERS} ${text} export default () => ${decode}(text);`;
        if (statSync(path).size <= inlineUpTo) {
          const text = `${banner(path)} const text = ${base64(path)};`;
          return { resolveDir, contents: contents(text, 'decodeBase64') };
        }
        const text = `import text from 'dist:${data}/presets/${basename(path, '.pwsf')}.js';`;
        return { resolveDir, contents: contents(text, encodePreset(path).decode) };
      });

      onLoad({ filter: /diceware\.json$/ }, ({ path }) => {
        const words: string[] = JSON.parse(readFileSync(path, 'utf8'));
        return { contents: `${banner(path)} export default ${JSON.stringify(words)};` };
      });
    },
  };
}
