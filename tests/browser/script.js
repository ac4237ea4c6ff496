// The one script tag, and the checker where WebAssembly does not run.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from 'pwsieve';
import { de, en } from 'pwsieve/locales';
import { serve, waitForText } from '../support/browsers.js';
import { recipe, STRONG, WEAK } from '../support/recipes.js';
import { HEAD } from './fixture.js';
import { MESSAGE } from './parts.js';
import {
  extras,
  inLanguage,
  PASSWORD,
  signUp,
  told,
  unreachable,
  visit,
  withPolicy,
} from './site.js';

const TAG = recipe('One script tag');
const CHECKER = ['/pwsieve/standard.js', '/pwsieve/presets/standard.js'];
const PLAIN = '/pwsieve/wasm-checker-plain.js';

const strictly = (text) => withPolicy("script-src 'self'", text);

export function scriptCases({ open }) {
  test('fetches the checker at focus, and nothing while typing', async (t) => {
    const fetched = await signUp(await visit(t, open, { '/': inLanguage('en-GB') }));
    assert.deepEqual(fetched, { atFirst: ['/', '/pwsieve/pwsieve.js'], later: CHECKER });
  });

  const refusing = (step, error) =>
    `${HEAD}<script>WebAssembly.${step} = async () => { throw new ${error}() }</script>${TAG}`;
  for (const [obstacle, route] of [
    ["script-src 'self'", strictly(HEAD + TAG)],
    ['a module that does not compile', refusing('compile', 'WebAssembly.CompileError')],
    ['no memory for an instance', refusing('instantiate', 'RangeError')],
  ]) {
    test(`with ${obstacle}, the plain engine takes over`, async (t) => {
      const { later } = await signUp(await visit(t, open, { '/': route }));
      assert.deepEqual(later, [...CHECKER, PLAIN]);
    });
  }

  for (const [preset, path] of [
    ['standard', CHECKER[0]],
    ['small', '/pwsieve/presets/small.js'],
  ]) {
    test(`after ${path} has failed to download, the next submit loads again`, async (t) => {
      let isOnline = false;
      const file = readFileSync(path.replace('/pwsieve', 'dist/web'));
      const { page } = await visit(t, open, {
        '/': inLanguage('en').replace('data-pwsieve ', `data-pwsieve="${preset}" `),
        [path]: (response) => (isOnline ? file : unreachable(response)),
      });
      await page.focus(PASSWORD);
      await page.waitFor('errors.length > 0');
      isOnline = true;
      await page.evaluate(`password.value = '${WEAK}'; password.form.requestSubmit()`);
      await page.waitForSelector('[data-verdict=common]');
    });
  }

  test("works from another origin, and fetches only what the page's language needs", async (t) => {
    const cdn = await serve({});
    t.after(cdn.close);
    const html = inLanguage('de-AT').replace('/pwsieve/', `${cdn.url}/pwsieve/`);
    const { page } = await visit(t, open, { '/': html });
    await page.type(PASSWORD, `${WEAK}\n`);
    await waitForText(page, 'form', told(WEAK, de));
    assert.deepEqual(extras(cdn.requests), ['/pwsieve/languages/de.js', '/pwsieve/locales/de.js']);
  });

  for (const [name, html, message] of [
    ['an input', inLanguage('en'), '[role=status]'],
    ['the element', HEAD + recipe('The password field'), MESSAGE],
  ]) {
    test(`${name} has one status after the body is replaced by its clone`, async (t) => {
      const { page } = await visit(t, open, { '/': html });
      await page.type(PASSWORD, `${WEAK}\n`);
      await waitForText(page, message, en.common);
      // As Turbo does, which also empties each password field.
      await page.evaluate(() => {
        const clone = document.body.cloneNode(true);
        clone.querySelector('[type=password]').value = '';
        document.body.replaceWith(clone);
      });
      await page.waitFor(`!document.querySelector('[data-verdict], [aria-invalid]')`);
      await page.type(PASSWORD, STRONG);
      await waitForText(page, message, en.ok);
      const statuses = await page.evaluate(() => ({
        ids: [...document.querySelectorAll('[id^=pwsieve-]')].map(({ id }) => id),
        describedBy: password.getAttribute('aria-describedby').split(' '),
      }));
      assert.equal(statuses.ids.length, 1);
      assert.deepEqual(statuses.describedBy, statuses.ids);
    });
  }

  test('an input that is taken out and put back, as in a wizard, is checked again', async (t) => {
    const { page } = await visit(t, open, { '/': inLanguage('en') });
    await page.type(PASSWORD, `${WEAK}\n`);
    await page.waitForSelector('[data-verdict]');
    await page.evaluate(`window.step = password.parentNode; step.remove()`);
    await page.evaluate('document.forms[0].append(step)');
    await page.waitFor('!password.form.checkValidity()');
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
      const { page, requests } = await visit(t, open, routes);
      // As text, since WebDriver rounds a number.
      const verdicts = await page.evaluate(`new Promise((resolve, reject) => {
        const worker = new Worker('/worker.js', { type: 'module' });
        worker.onmessage = ({ data }) => resolve(JSON.stringify(data));
        worker.onerror = reject;
        worker.postMessage(${JSON.stringify(passwords)});
      })`);
      const checker = await load();
      assert.deepEqual(
        JSON.parse(verdicts),
        passwords.map((password) => checker.check(password)),
      );
      assert.equal(requests.includes(PLAIN), strict);
    });
  }
}
