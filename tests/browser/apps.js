// Bundles a small app on React, Vue or Svelte, and opens it.
import { createRequire } from 'node:module';
import { build } from 'esbuild';
import { example, recipeFolder } from '../support/recipes.js';
import { HEAD } from './fixture.js';
import { never, visit } from './site.js';

const resolveDir = recipeFolder();
const require = createRequire(`${resolveDir}/`);

/** What an app's `onSubmit` was given, and how it loads the checker. */
const PRELUDE = `window.sent = [];
  const send = ({ password }) => void sent.push(password);
  const loadChecker = () => import('pwsieve').then(({ load }) => load());`;

export const inReact = (code, element) => `${PRELUDE}${code}
  import { StrictMode } from 'react';
  import { createRoot } from 'react-dom/client';
  createRoot(document.querySelector('main')).render(<StrictMode>${element}</StrictMode>);`;

export function inVue(component, props = '{}') {
  const vue = require('vue/compiler-sfc');
  const compilerOptions = { isCustomElement: (tag) => tag === 'pwsieve-field' };
  const { descriptor } = vue.parse(component, { templateParseOptions: compilerOptions });
  const options = { id: 'app', inlineTemplate: true, genDefaultAs: 'App' };
  const fs = { fileExists: () => true, readFile: () => example('sign-up.ts') };
  return `${PRELUDE}${vue.compileScript(descriptor, { ...options, fs }).content}
    import { createApp } from 'vue';
    createApp(App, ${props}).mount('main');`;
}

export function inSvelte(component, props) {
  const { js } = require('svelte/compiler').compile(component, { name: 'App' });
  return `${PRELUDE}${js.code}
    import { mount } from 'svelte';
    mount(App, { target: document.querySelector('main'), props: ${props} });`;
}

/** Gives a function that opens an app, and waits for what `ready` selects. The chunk named by `stalled` never comes. */
export const appRunner =
  (open) =>
  async (t, contents, { body = '<main></main>', ready = '[role=status]', stalled } = {}) => {
    const { outputFiles } = await build({
      stdin: { contents, loader: 'tsx', resolveDir },
      nodePaths: [`${resolveDir}/node_modules`],
      bundle: true,
      splitting: true,
      outdir: '/',
      format: 'esm',
      jsx: 'automatic',
      write: false,
    });
    const site = await visit(t, open, {
      // After the page has loaded, which Firefox would put off for a stalled chunk.
      '/': `${HEAD}${body}<script>onload = () => import('/stdin.js')</script>`,
      ...Object.fromEntries(
        outputFiles.map(({ path, contents }) => [
          path,
          path.startsWith(`/${stalled}-`) ? never : contents,
        ]),
      ),
    });
    await site.page.waitForSelector(ready);
    return site;
  };
