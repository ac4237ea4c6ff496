// The recipes that need a page, and `attach` and the element under the frameworks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { en, fr } from 'pwsieve/locales';
import { retype, textOf, waitForText } from '../support/browsers.js';
import { EMAIL, example, PERSONAL, recipe, STRONG, WEAK } from '../support/recipes.js';
import { appRunner, inReact, inVue } from './apps.js';
import { judge, MESSAGE, part, typeOf } from './parts.js';
import { PASSWORD, signUp, told, toldInField } from './site.js';

const FORM = `<form method="post" action="/signup"><input id="email" name="email">
  <input id="password" type="password"><meter></meter><button>Go</button></form>`;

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

const AROUND_FIELD = {
  body: `<form method="post" action="/signup"><input name="email"><main></main><button>Go</button></form>`,
  ready: MESSAGE,
};

const FIELDS = {
  React: inReact(example('element.jsx'), '<PasswordField />'),
  Vue: inVue(example('PasswordField.vue')),
};

const UNDER_HOOK_FORM = inReact(
  `import { attach } from 'pwsieve/form';
  import { useEffect } from 'react';
  import { useForm } from 'react-hook-form';
  function App() {
    const { register, handleSubmit, formState } = useForm();
    useEffect(() => attach(document.forms[0].password, { load: loadChecker }).detach, []);
    return <form noValidate onSubmit={handleSubmit(send)}>
      <input required {...register('email', { required: 'No address' })} />
      <output>{formState.errors.email?.message}</output>
      <input type="password" {...register('password')} /><button />
    </form>;
  }`,
  '<App />',
);

export function recipeCases({ open }) {
  const run = appRunner(open);

  test('the recipe for a bundler', async (t) => {
    await signUp(await run(t, recipe('With a bundler'), { body: FORM }));
  });

  test('the recipe for messages', async (t) => {
    const { page } = await run(t, recipe('Messages'), { body: FORM });
    await page.type(PASSWORD, 'vR7kQ2mXw9L\n');
    await page.waitForSelector('[data-verdict]');
    const expected = [fr['too-short'], 'Il en faut 15.', fr['add-words'], fr['use-manager']];
    assert.equal(await textOf(page, '[role=status]'), expected.join(' '));
  });

  test('the recipe for React, in strict mode', async (t) => {
    const form = `<form method="post" action="/signup">
      <input name="email" /><PasswordField /><button /></form>`;
    await signUp(await run(t, inReact(example('attach.jsx'), form)));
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

  test('the verdict follows a value that React sets after an `await`', async (t) => {
    const app = `import { attach } from 'pwsieve/form';
      import { useEffect, useRef, useState } from 'react';
      function App() {
        const input = useRef(null);
        const [value, setValue] = useState('');
        useEffect(() => attach(input.current, { load: loadChecker }).detach, []);
        const generate = async () => setValue(await new Promise((resolve) => (window.give = resolve)));
        return <form>
          <button type="button" onClick={generate}>Generate</button>
          <input ref={input} type="password" value={value} onChange={(e) => setValue(e.target.value)} />
        </form>;
      }`;
    const { page } = await run(t, inReact(app, '<App />'));
    await page.type(PASSWORD, WEAK);
    await page.click('button');
    await waitForText(page, '[role=status]', en.common);
    await page.evaluate(`setTimeout(give, 50, '${STRONG}')`);
    await waitForText(page, '[role=status]', en.ok);
    assert.ok(await page.$eval(PASSWORD, ({ validity }) => validity.valid));
  });

  for (const [framework, app] of Object.entries(FIELDS)) {
    test(`the field in ${framework} signs up`, async (t) => {
      await signUp(await run(t, app, AROUND_FIELD), MESSAGE, toldInField);
    });

    test(`the field in ${framework} keeps what is shown and suggested while the user types on`, async (t) => {
      const { page } = await run(t, app, AROUND_FIELD);
      await page.click(part('suggest'));
      await waitForText(page, MESSAGE, en.ok);
      const suggested = await textOf(page, part('password'));
      await page.evaluate('window.password = document.forms[0].password');
      await page.evaluate('password.focus(); password.setSelectionRange(99, 99)');
      await page.keyboard.type('42');
      assert.deepEqual(
        [await page.evaluate('password.value'), await typeOf(page)],
        [`${suggested}42`, 'text'],
      );
    });
  }

  for (const [kind, props] of [
    ['a controlled', 'value={value} onChange={({ target }) => setValue(target.value)}'],
    ['an uncontrolled', ''],
  ]) {
    test(`a refusal from a React form action stays, though React resets ${kind} input`, async (t) => {
      const app = `import 'pwsieve/element';
        import { useActionState, useRef, useState } from 'react';
        function App() {
          const field = useRef(null);
          const [value, setValue] = useState('');
          const [count, action] = useActionState(async (last) => (field.current.refuse('Used before.'), last + 1), 0);
          return <form action={action}>
            <pwsieve-field ref={field}><input type="password" ${props} /></pwsieve-field><button>{count}</button>
          </form>;
        }`;
      const { page } = await run(t, inReact(app, '<App />'), { ready: MESSAGE });
      await page.evaluate(
        `addEventListener('reset', () => setTimeout(() => (window.isReset = true)))`,
      );
      await page.type(PASSWORD, `${STRONG}\n`);
      await page.waitFor('window.isReset');
      assert.equal(await textOf(page, MESSAGE), 'Used before.');
    });
  }

  test('React hydrates a field that has come to life, and gives it `load` and a listener', async (t) => {
    const app = `import 'pwsieve/element';
      import { useEffect, useState } from 'react';
      import { hydrateRoot } from 'react-dom/client';
      import { renderToString } from 'react-dom/server';
      window.complaints = [];
      console.error = (text) => complaints.push(String(text));
      const load = () => import('pwsieve/small').then(({ load }) => load({ minLength: 30 }));
      function App() {
        const [reason, setReason] = useState('');
        const [isMounted, setMounted] = useState(false);
        useEffect(() => setMounted(true), []);
        return <pwsieve-field load={isMounted ? load : undefined} onpwsieve:verdict={({ detail }) => setReason(detail.reason)}>
          <input id="password" type="password" /><output className={isMounted ? 'mounted' : ''}>{reason}</output>
        </pwsieve-field>;
      }
      const main = document.querySelector('main');
      main.innerHTML = renderToString(<App />);
      setTimeout(() => hydrateRoot(main, <App />, { onRecoverableError: console.error }));`;
    const { page } = await run(t, app, { ready: '.mounted' });
    await judge(page, STRONG, en['too-short']);
    await waitForText(page, 'output', 'too-short');
    assert.deepEqual(await page.evaluate('complaints'), []);
  });

  test('`attach` under react-hook-form shows both errors, and lets only a good password through', async (t) => {
    const { page } = await run(t, UNDER_HOOK_FORM);
    await page.type(PASSWORD, `${WEAK}\n`);
    await waitForText(page, '[role=status]', told(WEAK));
    await waitForText(page, 'output', 'No address');
    await page.type('[name=email]', EMAIL);
    for (const password of [WEAK, PERSONAL]) {
      await retype(page, PASSWORD, `${password}\n`);
      await waitForText(page, '[role=status]', told(password));
    }
    await retype(page, PASSWORD, STRONG);
    await page.waitFor(`!document.querySelector('[aria-invalid=true]')`);
    await page.keyboard.press('Enter');
    await page.waitFor('sent.length > 0');
    assert.deepEqual(await page.evaluate('sent'), [STRONG]);
  });
}
