// Builds dist/ from the TypeScript and the committed .wasm and .pwsf files. Needs no compiler.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';

const base64 = (path: string): string => JSON.stringify(readFileSync(path, 'base64'));

/** Inlines binary files, as assets found by URL break in one bundler or another. */
const assets: Plugin = {
  name: 'assets',
  setup({ onLoad }) {
    const resolveDir = process.cwd();
    onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      resolveDir,
      contents: `import { embeddedModule } from './js/wasm.js';
        export default /* @__PURE__ */ embeddedModule(${base64(path)});`,
    }));
    onLoad({ filter: /\.pwsf$/ }, ({ path }) => ({
      resolveDir,
      contents: `import { decodeBase64 } from '#platform';
        export default () => decodeBase64(${base64(path)});`,
    }));
  },
};

const named = (path: string): { in: string; out: string } => ({
  in: path,
  out: basename(path, '.ts'),
});

const entries = readdirSync('js/entries').map((file) => named(`js/entries/${file}`));
const tools = [
  { in: 'filters/cli/main.ts', out: 'cli' },
  { in: 'filters/build.ts', out: 'build' },
  ...readdirSync('filters', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.worker.ts'))
    .map((file) => named(`filters/${file}`)),
].filter((tool) => existsSync(tool.in));

const common: BuildOptions = {
  bundle: true,
  splitting: true,
  format: 'esm',
  target: 'es2021',
  chunkNames: 'chunks/[name]-[hash]',
  plugins: [assets],
};

rmSync('dist', { recursive: true, force: true });
await Promise.all([
  build({ ...common, entryPoints: entries, outdir: 'dist/web', platform: 'browser' }),
  build({
    ...common,
    entryPoints: [...entries, ...tools],
    outdir: 'dist/node',
    platform: 'node',
    target: 'node20',
    external: Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies),
  }),
]);
