// The one script tag, and the checker where WebAssembly does not run.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from 'pwsieve';
import { ar, de, en, ru } from 'pwsieve/locales';
import { retype, serve, waitForText } from '../support/browsers.js';
import { recipe, STRONG, SUCCESSOR, WEAK } from '../support/recipes.js';
import { HEAD } from './fixture.js';
import { PASSWORD, signUp, told, visit } from './site.js';

const TAG = recipe('One script tag');
const CHECKER = ['/pwsieve/standard.js', '/pwsieve/presets/standard.js'];
const PLAIN = '/pwsieve/wasm-checker-plain.js';
const ERRORS = `<script>errors = []; addEventListener('pwsieve:error', (event) => {
  errors.push(event.detail.message);
  event.preventDefault();
})</script>`;

const strictly = (text) => (response) => {
  response.setHeader('content-security-policy', "script-src 'self'");
  return text;
};
const unreachable = (response) => void response.writeHead(503);
const inLanguage = (lang, attribute = '') =>
  `${HEAD}${ERRORS}<body lang="${lang}">${TAG.replace('data-pwsieve ', `$& ${attribute} `)}`;
const extras = (requests) => requests.filter((path) => /languages|locales/.test(path)).sort();

export function scriptCases(open) {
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

  for (const [codes, fetched, isRefused] of [
    ['ko, RU', ['/pwsieve/languages/ko.js', '/pwsieve/languages/ru.js'], true],
    ['', [], false],
  ]) {
    test(`data-pwsieve-languages="${codes}" chooses the packs`, async (t) => {
      const password = 'ghfdbntkmcndj1987'; // Russian for "government", on a Latin layout
      const { page, requests } = await visit(t, open, {
        '/': inLanguage('ar', `data-pwsieve-languages="${codes}"`),
      });
      await page.type(PASSWORD, password);
      await page.keyboard.press('Tab');
      await page.waitForSelector('[data-verdict]');
      assert.equal(
        await page.evaluate(`password.form.textContent.includes('${ar.ok}')`),
        !isRefused,
      );
      assert.deepEqual(extras(requests), [...fetched, '/pwsieve/locales/ar.js']);
    });
  }

  const PACK = '/pwsieve/languages/ru.js';
  for (const [fault, routes, messages, attribute] of [
    ['a pack fails to download', { [PACK]: unreachable }, ru],
    ['a pack never arrives', { [PACK]: () => new Promise(() => {}) }, ru],
    ['a pack is damaged', { [PACK]: 'export default new Uint8Array(99)' }, ru],
    ['there is no such pack', {}, ru, 'data-pwsieve-languages="../small"'],
    ['the messages fail to download', { '/pwsieve/locales/ru.js': unreachable }, en],
  ]) {
    test(`if ${fault}, it says so and the preset checks`, async (t) => {
      const { page } = await visit(t, open, { '/': inLanguage('ru', attribute), ...routes });
      await page.type(PASSWORD, `${WEAK}\n`);
      await waitForText(page, 'form', told(WEAK, messages));
      assert.equal(await page.evaluate('errors.length'), 1);
    });
  }

  test('as a module, it reads the attributes of a field that comes later', async (t) => {
    const script = '<script type="module" src="/pwsieve/pwsieve.js"></script>';
    const { page, requests } = await visit(t, open, {
      '/': `${HEAD}${ERRORS}<p id="out"></p><meter></meter><input id="old">${script}`,
    });
    await page.evaluate(`
      document.body.insertAdjacentHTML('beforeend', \`<input id="typo" data-pwsieve="tiny">
        <input type="password" minlength="12" data-pwsieve="small" data-pwsieve-status="#out"
          data-pwsieve-meter="meter" data-pwsieve-words="Shop, Zorblaxia Quonzath"
          data-pwsieve-previous="#old">\`)`);
    await page.type(PASSWORD, 'vR7kQ2mXw9L\n');
    await waitForText(page, '#out', en['min-length'].replace('{minLength}', 12));
    await retype(page, PASSWORD, 'zorblaxia quonzath\n');
    await waitForText(page, '#out', en.context);
    await retype(page, PASSWORD, SUCCESSOR);
    assert.equal(await page.$eval('meter', ({ value }) => value), 4);
    await page.type('#old', STRONG);
    await waitForText(page, '#out', en.previous);
    assert.ok(requests.includes('/pwsieve/presets/small.js'));
    await page.focus('#typo');
    await page.waitFor(`errors[0]?.startsWith('data-pwsieve must be one of')`);
  });

  test('takes terms and a least number of guesses', async (t) => {
    const { page } = await visit(t, open, {
      '/': `${HEAD}<script src="/pwsieve/pwsieve.js"></script><output></output>
        <input type="password" data-pwsieve="small" data-pwsieve-terms="Widgetron, Acme Rocket"
          data-pwsieve-min-guesses="1e3">`,
    });
    await page.evaluate(`addEventListener('pwsieve:verdict', ({ detail }) => {
      document.querySelector('output').textContent = detail?.warning ?? 'passed';
    })`);
    await page.type(PASSWORD, 'AcmeRoket#x7Qz');
    await waitForText(page, 'output', 'banned');
    await retype(page, PASSWORD, 'Summer2026!');
    await waitForText(page, 'output', 'passed');
  });

  for (const [attribute, warning] of [
    ['data-pwsieve="core" data-pwsieve-filters', 'top-10'],
    ['data-pwsieve="small" data-pwsieve-banned', 'banned'],
  ]) {
    test(`takes ${attribute} and a least score, and fires verdicts`, async (t) => {
      const { page } = await visit(t, open, {
        '/': `${HEAD}<script src="/pwsieve/pwsieve.js"></script><output></output>
          <input type="password" ${attribute}="/own.pwsf" data-pwsieve-min-score="0">`,
        '/own.pwsf': readFileSync('filters/presets/small.pwsf'),
      });
      await page.evaluate(`addEventListener('pwsieve:verdict', ({ detail }) => {
        document.querySelector('output').textContent = detail?.warning ?? 'passed';
      })`);
      await page.type(PASSWORD, 'password');
      await waitForText(page, 'output', warning);
      await page.keyboard.type('password1987');
      await waitForText(page, 'output', 'passed');
    });
  }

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
