// Builds dist/ from the TypeScript and the committed .wasm and .pwsf files. Needs no C compiler.
//
//   web/      browsers and their bundlers; whole in itself, so that it can be served as it is
//   workerd/  Cloudflare Workers
//   node/     Node, Deno and Bun, with the command and the builder
//   cjs/      require(), for test runners that cannot load an ES module
//   types/    declarations; cjs/types/ has them again, where TypeScript reads them as CommonJS
//
// Presets, packs, locales and the modules' twins in JavaScript are in web/ for whatever imports, and
// in cjs/ for whatever requires. One copy would not do: a page can import no CommonJS, and Jest can
// require nothing else.
import { readFileSync, rmSync } from 'node:fs';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { assets, compileAtOnce, compileInPage, importCompiled, presetTexts } from './assets.js';
import { buildDeclarations } from './declarations.js';
import {
  type Entry,
  FIELD_PARTS,
  FIELD_TEXTS,
  find,
  LANGUAGES,
  LOCALES,
  nameOf,
  ownFile,
  PRESETS,
  TWINS,
  write,
} from './files.js';

const entries = find('js/entries', '.ts');
const zxcvbnTsPacks = find('js/entries/zxcvbn-ts', '.ts', 'zxcvbn-ts/');
const only = (...names: string[]): Entry[] => entries.filter(({ out }) => names.includes(out));
const without = (...names: string[]): Entry[] => entries.filter(({ out }) => !names.includes(out));
/** These are the same on every platform, so all that import them get the files in web/. */
const PORTABLE = ['element', 'locales', 'suggest'];
const DROP_INS = ['zxcvbn', 'zxcvbn-ts'];
/** What the drop-ins share is a file of its own, so that an app with both has one checker. */
const SHARED = /\/estimate\.js$/;
const builder = [{ in: 'filters/build/build.ts', out: 'build' }];
const command = [{ in: 'filters/cli/main.ts', out: 'cli' }];
const workers = [{ in: 'filters/build/breach/solve.worker.ts', out: 'solve.worker' }];
const script = [{ in: 'js/script/script.ts', out: 'pwsieve' }];

const common = {
  bundle: true,
  format: 'esm',
  target: 'es2021',
  legalComments: 'inline',
} satisfies BuildOptions;
const node = {
  ...common,
  platform: 'node',
  target: 'node20',
  external: Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies),
} satisfies BuildOptions;

const webAssets = assets({ compiler: compileInPage, plain: true, data: '.', inlineUpTo: 0 });

function nodeAssets(inlineUpTo: number, data = '../web'): Plugin {
  return assets({ compiler: compileAtOnce, plain: true, data, inlineUpTo });
}

/** Ends a CommonJS file so that `require` gives the value itself, and so does its `default`. */
const exportValue = (value: string): string =>
  `module.exports = ${value};
Object.defineProperty(module.exports, 'default', { value: module.exports });`;

/**
 * Makes one file of each entry, and one of each module that is imported lazily or is `SHARED`. That
 * repeats some code, but each chunk would cost a page a request, and Node a millisecond.
 */
async function buildUnshared(first: Entry[], options: BuildOptions): Promise<void> {
  const lazy = new Map<string, Entry>();
  const keepLazy: Plugin = {
    name: 'keep-lazy',
    setup({ onResolve, resolve }) {
      onResolve({ filter: /./ }, async ({ path, kind, resolveDir, pluginData }) => {
        const isApart = kind === 'dynamic-import' || (SHARED.test(path) && !pluginData);
        if (!isApart || path.startsWith('dist:')) return undefined;
        const found = await resolve(path, {
          kind: 'import-statement',
          resolveDir,
          pluginData: true,
        });
        if (found.external || found.errors.length > 0) return undefined;
        const entry = ownFile(found.path);
        lazy.set(entry.out, entry);
        return { path: `./${entry.out}.js`, external: true };
      });
    },
  };
  const plugins = [keepLazy, ...(options.plugins ?? [])];
  await build({ ...options, plugins, entryPoints: first });
  // A map's iterator also visits what is added on the way.
  for (const entry of lazy.values()) await build({ ...options, plugins, entryPoints: [entry] });
}

async function buildData(): Promise<void> {
  const codes = LANGUAGES.map(nameOf);
  const imports = codes.map((code, i) => `import pack${i} from './languages/${code}.js';`);
  const requires = codes.map((code) => `require('./languages/${code}.js')`);
  write(
    'dist/web/languages.js',
    ...imports,
    `export default [${codes.map((_, i) => `pack${i}`)}];`,
  );
  write('dist/cjs/languages.js', exportValue(`[${requires}]`));

  const values = [...LANGUAGES, ...LOCALES, ...FIELD_TEXTS, ...TWINS];
  const data = { ...common, minify: true, plugins: [presetTexts, webAssets] };
  await build({ ...data, outdir: 'dist/web', entryPoints: [...PRESETS, ...values] });
  const commonJs = { ...data, outdir: 'dist/cjs', format: 'cjs' } as const;
  await build({
    ...commonJs,
    entryPoints: PRESETS,
    footer: { js: 'module.exports = module.exports.default;' },
  });
  await build({
    ...commonJs,
    entryPoints: values,
    footer: { js: exportValue('module.exports.default') },
  });
}

async function buildWeb(): Promise<void> {
  // Browsers have had class fields for as long as the rest of ES2021, and their stand-in costs bytes.
  const supported = { 'class-field': true };
  const web = { ...common, supported, outdir: 'dist/web', minify: true, plugins: [webAssets] };
  await build({ ...web, entryPoints: script, format: 'iife' });
  await buildUnshared([...without('locales'), ...FIELD_PARTS, ...zxcvbnTsPacks], web);
  // Minifying would drop the annotations by which a bundler leaves out the unused languages.
  await buildUnshared(only('locales'), { ...web, minify: false });
}

async function buildWorkerd(): Promise<void> {
  const outdir = 'dist/workerd';
  const compiler = importCompiled(outdir);
  await buildUnshared(without(...PORTABLE), {
    ...common,
    outdir,
    plugins: [assets({ compiler, plain: false, data: '../web', inlineUpTo: 0 })],
  });
}

async function buildNode(): Promise<void> {
  const outdir = 'dist/node';
  // A preset in the entry's own file saves a millisecond of the first verdict.
  await buildUnshared(without(...DROP_INS, ...PORTABLE), {
    ...node,
    outdir,
    plugins: [nodeAssets(256 * 1024)],
  });
  await buildUnshared(only(...DROP_INS), { ...node, outdir, plugins: [nodeAssets(0)] });
  await build({
    ...node,
    outdir,
    splitting: true,
    chunkNames: 'tool-[name]-[hash]', // beside the entries, so that relative paths hold in both
    entryPoints: [...command, ...builder, ...workers],
    plugins: [nodeAssets(0)],
  });
}

async function buildCommonJs(): Promise<void> {
  await buildUnshared([...entries, ...FIELD_PARTS, ...zxcvbnTsPacks, ...builder], {
    ...node,
    outdir: 'dist/cjs',
    format: 'cjs',
    supported: { 'dynamic-import': false },
    inject: ['scripts/commonjs-globals.ts'],
    plugins: [nodeAssets(0, '.')],
  });
  write('dist/cjs/package.json', '{ "type": "commonjs" }');
  // What requires zxcvbn wants the function itself, whichever build package.json chooses for it.
  write('dist/zxcvbn.cjs', exportValue("require('#zxcvbn').default"));
}

/** zxcvbn's own script sets a global, or defines a module for RequireJS. It is one file. */
async function buildZxcvbnScript(): Promise<void> {
  const contents = `import zxcvbn from './zxcvbn.js';
    globalThis.zxcvbn = zxcvbn;
    if (typeof define === 'function' && define.amd) define([], () => zxcvbn);`;
  await build({
    ...common,
    stdin: { contents, resolveDir: 'dist/web' },
    format: 'iife',
    minify: true,
    outfile: 'dist/web/zxcvbn.global.js',
  });
}

rmSync('dist', { recursive: true, force: true });
const steps = [buildData, buildWeb, buildWorkerd, buildNode, buildCommonJs, buildDeclarations];
await Promise.all(steps.map((step) => step()));
await buildZxcvbnScript();
