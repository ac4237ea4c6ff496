// The pages of docs/forms.md, and the checker in a worker.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { build } from 'esbuild';
import { load } from 'pwsieve';
import { de, en } from 'pwsieve/locales';
import { retype, serve, waitForText } from '../support/browsers.js';
import { EMAIL, PERSONAL, recipe, STRONG, WEAK } from '../support/recipes.js';

const HEAD = '<!doctype html><link rel="icon" href="data:,">';
const PASSWORD = '[type=password]';
const FORM = `<form method="post" action="/signup"><input id="email" name="email">
  <input id="password" type="password"><meter></meter><button>Go</button></form>`;
const APP = '<script type="module" src="/app.js"></script>';

const strictly = (text) => (response) => {
  response.setHeader('content-security-policy', "script-src 'self'");
  return text;
};

async function bundle(contents) {
  const stdin = { contents, loader: 'jsx', resolveDir: process.cwd() };
  const options = { bundle: true, format: 'esm', jsx: 'automatic', write: false };
  return (await build({ stdin, ...options })).outputFiles[0].text;
}

export function pageCases(open) {
  async function visit(t, routes) {
    const site = await serve({ '/signup': `${HEAD}<h1>Welcome</h1>`, ...routes });
    t.after(site.close);
    return { page: await open(t, site.url), requests: site.requests };
  }

  /** Tries a weak password, a personal one and a strong one. Gives what the page then had fetched. */
  async function signUp(t, routes, messages = en) {
    const { page, requests } = await visit(t, routes);
    await page.waitForSelector('[role=status]');
    const atFirst = [...requests];
    await page.type('[name=email]', EMAIL);
    await page.type(PASSWORD, `${WEAK}\n`);
    await waitForText(page, 'form', messages.common);
    const loaded = [...requests];

    await retype(page, PASSWORD, `${PERSONAL}\n`);
    await waitForText(page, 'form', messages.context);
    await retype(page, PASSWORD, STRONG);
    assert.deepEqual(requests, loaded);
    await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
    assert.deepEqual(requests, [...loaded, '/signup']);
    return { atFirst, later: loaded.slice(atFirst.length) };
  }

  const CHECKER = ['/pwsieve/standard.js', '/pwsieve/presets/standard.js'];
  const PLAIN = '/pwsieve/wasm-checker-plain.js';

  test('one script tag fetches the checker at focus, and nothing while typing', async (t) => {
    const fetched = await signUp(t, { '/': HEAD + recipe('One script tag') });
    assert.deepEqual(fetched, { atFirst: ['/', '/pwsieve/pwsieve.js'], later: CHECKER });
  });

  test("under script-src 'self', it fetches the plain engine too", async (t) => {
    const { later } = await signUp(t, { '/': strictly(HEAD + recipe('One script tag')) });
    assert.deepEqual(later, [...CHECKER, PLAIN]);
  });

  test("the script works from another origin, in the page's language", async (t) => {
    const cdn = await serve({});
    t.after(cdn.close);
    const body = recipe('One script tag').replace('/pwsieve/', `${cdn.url}/pwsieve/`);
    await signUp(t, { '/': `${HEAD}<body lang="de-AT">${body}` }, de);
  });

  test('the script, as a module, reads the attributes of a field that comes later', async (t) => {
    const script = '<script type="module" src="/pwsieve/pwsieve.js"></script>';
    const { page, requests } = await visit(t, {
      '/': `${HEAD}<p id="out"></p><meter></meter>${script}`,
    });
    await page.evaluate(`
      addEventListener('pwsieve:error', (event) => { out.textContent = event.detail.message; });
      document.body.insertAdjacentHTML('beforeend', \`<input id="typo" data-pwsieve="tiny">
        <input type="password" minlength="12" data-pwsieve="small" data-pwsieve-status="#out"
          data-pwsieve-meter="meter" data-pwsieve-words="Shop, Zorblaxia Quonzath">\`)`);
    await page.type(PASSWORD, 'vR7kQ2mXw9L');
    await waitForText(page, '#out', en['too-short']);
    await retype(page, PASSWORD, 'zorblaxia quonzath');
    await waitForText(page, '#out', en.context);
    await retype(page, PASSWORD, STRONG);
    assert.equal(await page.$eval('meter', ({ value }) => value), 4);
    assert.ok(requests.includes('/pwsieve/presets/small.js'));
    await page.focus('#typo');
    await waitForText(page, '#out', 'data-pwsieve must be one of');
  });

  test('the script takes a filter and a least score, and fires verdicts', async (t) => {
    const { page } = await visit(t, {
      '/': `${HEAD}<script src="/pwsieve/pwsieve.js"></script><output></output>
        <input type="password" data-pwsieve="core" data-pwsieve-filters="/own.pwsf"
          data-pwsieve-min-score="0">`,
      '/own.pwsf': readFileSync('filters/presets/small.pwsf'),
    });
    await page.evaluate(`addEventListener('pwsieve:verdict', ({ detail }) => {
      document.querySelector('output').textContent = detail?.reason ?? 'passed';
    })`);
    await page.type(PASSWORD, 'password');
    await waitForText(page, 'output', 'common');
    await page.keyboard.type('password');
    await waitForText(page, 'output', 'passed');
  });

  test('the recipe for a bundler', async (t) => {
    await signUp(t, { '/': HEAD + FORM + APP, '/app.js': await bundle(recipe('With a bundler')) });
  });

  test('the recipe for messages', async (t) => {
    const app = await bundle(recipe('Messages'));
    const { page } = await visit(t, { '/': HEAD + FORM + APP, '/app.js': app });
    await page.type(PASSWORD, 'vR7kQ2mXw9L');
    await waitForText(page, 'form', 'Il faut au moins 15 caractères.');
  });

  test('the recipe for React, in strict mode', async (t) => {
    const app = await bundle(`${recipe('React')}
      import { StrictMode } from 'react';
      import { createRoot } from 'react-dom/client';
      createRoot(document.querySelector('main')).render(<StrictMode>
        <form method="post" action="/signup"><input name="email" /><PasswordField /><button /></form>
      </StrictMode>);`);
    await signUp(t, { '/': `${HEAD}<main></main>${APP}`, '/app.js': app });
  });

  for (const strict of [false, true]) {
    test(`a worker gives Node's verdicts${strict ? ", under script-src 'self'" : ''}`, async (t) => {
      const passwords = [
        WEAK,
        STRONG,
        '',
        'P@ssw0rd2026!',
        'ПАРОЛЬ123',
        'İ'.repeat(64),
        'a\0b\ud800',
      ];
      const worker = `import { load } from '/pwsieve/standard.js';
        onmessage = async ({ data }) => {
          const checker = await load();
          postMessage(data.map((password) => checker.check(password)));
        };`;
      const routes = { '/': HEAD, '/worker.js': strict ? strictly(worker) : worker };
      const { page, requests } = await visit(t, routes);
      const verdicts = await page.evaluate(`new Promise((resolve, reject) => {
        const worker = new Worker('/worker.js', { type: 'module' });
        Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: reject });
        worker.postMessage(${JSON.stringify(passwords)});
      })`);
      const checker = await load();
      assert.deepEqual(
        verdicts,
        passwords.map((password) => checker.check(password)),
      );
      assert.equal(requests.includes(PLAIN), strict);
    });
  }
}
