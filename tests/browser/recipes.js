// The recipes of docs/forms.md that need a page, and `attach` under the frameworks.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { build } from 'esbuild';
import { retype, textOf, waitForText } from '../support/browsers.js';
import { EMAIL, PERSONAL, recipe, recipeFolder, STRONG, WEAK } from '../support/recipes.js';
import { HEAD } from './fixture.js';
import { PASSWORD, signUp, told, visit } from './site.js';

const resolveDir = recipeFolder();
const vue = createRequire(`${resolveDir}/`)('vue/compiler-sfc');

const FORM = `<form method="post" action="/signup"><input id="email" name="email">
  <input id="password" type="password"><meter></meter><button>Go</button></form>`;

/** What an app's `onSubmit` was given, and how it loads the checker. */
const PRELUDE = `window.sent = [];
  const send = ({ password }) => sent.push(password);
  const loadChecker = () => import('pwsieve').then(({ load }) => load());`;

const inReact = (code, element) => `${PRELUDE}${code}
  import { StrictMode } from 'react';
  import { createRoot } from 'react-dom/client';
  createRoot(document.querySelector('main')).render(<StrictMode>${element}</StrictMode>);`;

function inVue(component) {
  const options = { id: 'app', inlineTemplate: true, genDefaultAs: 'App' };
  return `${PRELUDE}${vue.compileScript(vue.parse(component).descriptor, options).content}
    import { createApp } from 'vue';
    createApp(App, { onSignUp: send }).mount('main');`;
}

const CONTROLLED = {
  React: inReact(
    `import { attach } from 'pwsieve/form';
    import { useEffect, useRef, useState } from 'react';
    function App() {
      const input = useRef(null);
      const [value, setValue] = useState('');
      const [verdict, onVerdict] = useState(null);
      useEffect(() => attach(input.current, { load: loadChecker, onVerdict }).detach, []);
      return <form>
        <input ref={input} type="password" value={value} onChange={(e) => setValue(e.target.value)} />
        <output>{value} {verdict?.score}</output>
      </form>;
    }`,
    '<App />',
  ),
  Vue: inVue(`<script setup>
    import { attach } from 'pwsieve/form';
    import { onMounted, ref } from 'vue';
    const [input, value, verdict] = [ref(), ref(''), ref()];
    const onVerdict = (next) => { verdict.value = next; };
    onMounted(() => attach(input.value, { load: loadChecker, onVerdict }));
    </script>
    <template><form>
      <input ref="input" type="password" v-model="value">
      <output>{{ value }} {{ verdict?.score }}</output>
    </form></template>`),
};

const VALIDATED = {
  'the recipe for react-hook-form': inReact(
    recipe('react-hook-form'),
    '<SignUp onSubmit={send} />',
  ),
  'the recipe for vee-validate': inVue(recipe('Vue with vee-validate')),
  '`attach` under react-hook-form with noValidate': inReact(
    `import { attach } from 'pwsieve/form';
    import { useEffect } from 'react';
    import { useForm } from 'react-hook-form';
    function App() {
      const { register, handleSubmit } = useForm();
      useEffect(() => {
        const { email, password } = document.forms[0];
        return attach(password, { load: loadChecker, context: [email] }).detach;
      }, []);
      return <form noValidate onSubmit={handleSubmit(send)}>
        <input {...register('email')} /><input type="password" {...register('password')} /><button />
      </form>;
    }`,
    '<App />',
  ),
};

/**
 * vee-validate judges a submit 5 ms after the last key, so a test that typed on at once would carry
 * the submit over to its next password. Timers run in order, so this one comes after that.
 */
const AFTER_DEBOUNCE = 'new Promise((resolve) => setTimeout(resolve, 10))';

export function recipeCases(open) {
  async function run(t, contents, body = '<main></main>') {
    const { outputFiles } = await build({
      stdin: { contents, loader: 'jsx', resolveDir },
      bundle: true,
      format: 'esm',
      jsx: 'automatic',
      write: false,
    });
    const site = await visit(t, open, {
      '/': `${HEAD}${body}<script type="module" src="/app.js"></script>`,
      '/app.js': outputFiles[0].text,
    });
    await site.page.waitForSelector('[role=status]');
    return site;
  }

  test('the recipe for a bundler', async (t) => {
    await signUp(await run(t, recipe('With a bundler'), FORM));
  });

  test('the recipe for messages', async (t) => {
    const { page } = await run(t, recipe('Messages'), FORM);
    await page.type(PASSWORD, 'vR7kQ2mXw9L\n');
    await page.waitForSelector('[data-verdict]');
    assert.equal(await textOf(page, '[role=status]'), 'Il faut au moins 15 caractères.');
  });

  test('the recipe for React, in strict mode', async (t) => {
    const form = `<form method="post" action="/signup">
      <input name="email" /><PasswordField /><button /></form>`;
    await signUp(await run(t, inReact(recipe('React'), form)));
  });

  for (const [framework, app] of Object.entries(CONTROLLED)) {
    test(`a controlled ${framework} input whose onVerdict sets state gets every key`, async (t) => {
      const { page } = await run(t, app);
      await page.type(PASSWORD, STRONG[0]);
      await waitForText(page, 'output', `${STRONG[0]} 0`);
      await page.keyboard.type(STRONG.slice(1));
      await waitForText(page, 'output', `${STRONG} 4`);
    });
  }

  for (const [name, app] of Object.entries(VALIDATED)) {
    test(`${name} stops weak passwords, and lets a good one through`, async (t) => {
      const { page } = await run(t, app);
      await page.type('[name=email]', EMAIL);
      for (const password of [WEAK, PERSONAL]) {
        await retype(page, PASSWORD, `${password}\n`);
        await waitForText(page, '[role=status]', told(password));
        await page.evaluate(AFTER_DEBOUNCE);
        assert.deepEqual(await page.evaluate('sent'), []);
      }
      await retype(page, PASSWORD, STRONG);
      await page.waitFor(`!document.querySelector('[aria-invalid=true]')`);
      await page.keyboard.press('Enter');
      await page.waitFor('sent.length > 0');
      assert.deepEqual(await page.evaluate('sent'), [STRONG]);
    });
  }
}
