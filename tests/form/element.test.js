// What can be said of <pwsieve-field> without a browser. tests/browser/ has the rest.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { load } from 'pwsieve';
import { describe } from 'pwsieve/locales';
import { tsImport } from 'tsx/esm/api';
import { run } from '../support/package.js';
import { EMAIL, PERSONAL, recipeFolder, STRONG, SUCCESSOR } from '../support/recipes.js';

const require = createRequire(import.meta.url);
const { english } = await tsImport('../../js/element/labels.ts', import.meta.url);
const { refusals } = await tsImport('../../js/element/room.ts', import.meta.url);

test('importing it on a server does nothing', async () => {
  const before = Reflect.ownKeys(globalThis);
  assert.deepEqual(Object.keys(await import('pwsieve/element')), []);
  assert.deepEqual(Object.keys(require('pwsieve/element')), []);
  assert.deepEqual(Reflect.ownKeys(globalThis), before);
});

test('each language has the labels, beside its messages', async () => {
  for (const file of readdirSync('js/locales/texts').filter((name) => name !== 'en.ts')) {
    const code = file.slice(0, -3);
    const { default: texts } = await import(`../../dist/web/field/${code}.js`);
    const { default: messages } = await import(`pwsieve/locales/${code}`);
    assert.deepEqual(Object.keys(texts).sort(), Object.keys(english).sort());
    assert.equal(texts.ok, messages.ok);
    assert.equal(new Set(Object.values(texts)).size, Object.keys(texts).length, code);
    for (const key of ['show', 'suggest', 'strengthen', 'undo'])
      assert.notEqual(texts[key], english[key]);
    for (const key of ['show', 'hide'])
      assert.ok(texts[`${key}-password`].toLowerCase().includes(texts[key].toLowerCase()), code);
  }
});

test('room is kept for every refusal that the checker gives', async () => {
  const checker = await load({ terms: ['Widgetron'] });
  const options = { context: [EMAIL], previous: STRONG };
  const { passwords } = require('zxcvbn/lib/frequency_lists.js');
  const samples = passwords
    .filter((_, rank) => rank < 200 || rank % 20 === 0)
    .flatMap((word) => [word, `${word}1987!`, `${word}qwerty`, word.replace('o', '0').repeat(2)]);
  const others = [
    PERSONAL,
    SUCCESSOR,
    'Widgetron#x7',
    'x'.repeat(2000),
    'i love my family',
    'drAGonFLy!',
  ];
  const given = [...samples, ...others, '13912345678!'].map((password) =>
    checker.explain(password, options),
  );
  const kept = refusals(english);
  const refused = given.filter(({ ok }) => !ok);
  for (const explanation of refused) {
    const text = describe({ ...explanation, limits: { minLength: 88 } }, english);
    assert.ok(kept.includes(text), text);
  }
  assert.ok(new Set(refused.map(({ warning }) => warning)).size >= 17);
});

async function compile(t, parent, name, source, flags = []) {
  const folder = mkdtempSync(`${parent}/types-`);
  t.after(() => rmSync(folder, { recursive: true }));
  // Installed, as the package's types must find React's from where they lie.
  for (const path of ['package.json', 'dist/types']) {
    cpSync(path, `${folder}/node_modules/pwsieve/${path}`, { recursive: true });
  }
  writeFileSync(`${folder}/package.json`, '{ "type": "module" }');
  writeFileSync(`${folder}/${name}`, source);
  const strict = ['--ignoreConfig', '--strict', '--noEmit', '--module', 'nodenext'];
  await run('node_modules/.bin/tsc', [...strict, ...flags, `${folder}/${name}`]);
}

test('its types hold where React is not installed', (t) =>
  compile(
    t,
    'build',
    'page.ts',
    `import { load } from 'pwsieve';
    import 'pwsieve/element';
    const field = document.createElement('pwsieve-field');
    field.load = load;
    field.refuse('Used before.');
    field.messages = { show: 'Peek', common: ({ rank }) => String(rank) };
    field.addEventListener('pwsieve:verdict', ({ detail }) => detail?.score);
    // @ts-expect-error: there is no such key
    field.messages = { shown: '' };`,
  ));

test("React's JSX knows the tag", (t) =>
  compile(
    t,
    recipeFolder(),
    'app.tsx',
    `import type { PwsieveField } from 'pwsieve/element';
    import { load } from 'pwsieve';
    import { useRef } from 'react';
    export const App = () => (
      <pwsieve-field key="a" ref={useRef<PwsieveField>(null)} className="wide" without="bar" load={load}
        data-pwsieve-context="#email" onpwsieve:verdict={({ detail }) => detail?.ok}>
        <input type="password" />
      </pwsieve-field>
    );
    // @ts-expect-error: load is a function
    export const wrong = <pwsieve-field load="small" />;`,
    ['--jsx', 'react-jsx'],
  ));
