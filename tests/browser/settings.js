// The attributes that the script tag and <pwsieve-field> read, and what happens when one is at fault.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ar, de, en, he, id, ru, zh, zhHant } from 'pwsieve/locales';
import { retype, waitForText } from '../support/browsers.js';
import { STRONG, SUCCESSOR, WEAK } from '../support/recipes.js';
import { until } from '../support/until.js';
import { HEAD, holdTimers } from './fixture.js';
import { formOpener, judge } from './parts.js';
import {
  delayed,
  ERRORS,
  extras,
  inLanguage,
  never,
  PASSWORD,
  told,
  unreachable,
  visit,
} from './site.js';

/** Russian for "government", on a Latin layout. Only the pack knows it. */
const RUSSIAN = 'ghfdbntkmcndj1987';

export function settingCases({ open }) {
  for (const [codes, fetched, isRefused] of [
    ['ko, RU', ['/pwsieve/languages/ko.js', '/pwsieve/languages/ru.js'], true],
    ['', [], false],
  ]) {
    test(`data-pwsieve-languages="${codes}" chooses the packs`, async (t) => {
      const { page, requests } = await visit(t, open, {
        '/': inLanguage('ar', `data-pwsieve-languages="${codes}"`),
      });
      await page.type(PASSWORD, RUSSIAN);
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
    ['a pack never arrives', { [PACK]: never }, ru],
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
    await page.waitFor(`errors[0]?.startsWith('data-pwsieve: preset must be one of')`);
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

  for (const [name, value, cause] of [
    ['banned', '/missing.pwsf', 'HTTP status 404'],
    ['filters', '/signup', ''],
    ['min-score', 'three', 'minScore'],
    ['min-guesses', '-1', 'minGuesses'],
    ['context', '#email,,', ''],
    ['status', '<p>', ''],
    ['previous', '#old', 'matches nothing'],
    ['min-length', '15', 'is no setting.*minlength'],
  ]) {
    const attribute = `data-pwsieve-${name}`;
    test(`${attribute}="${value}" is reported once, and the rest holds`, async (t) => {
      const { page, requests } = await visit(t, open, {
        '/': inLanguage('en', `${attribute}="${value}" data-pwsieve-terms="Widgetron"`),
      });
      await page.focus(PASSWORD);
      await page.waitFor('errors.length > 0');
      requests.length = 0;
      for (const [password, key] of [
        ['password', 'top-10'],
        ['Widgetron#7', 'banned'],
      ]) {
        await retype(page, PASSWORD, `${password}\n`);
        await waitForText(page, 'form', en[key]);
      }
      assert.ok(!requests.includes('/signup'));
      assert.match(`${await page.evaluate('errors')}`, RegExp(`^${attribute}: .*${cause}`));
      assert.equal(await page.evaluate('errors.length'), 1);
    });
  }

  test('a setting on the element that lacks its prefix is reported', async (t) => {
    const page = await formOpener(open)(t, { host: 'terms="Widgetron" class="wide"' });
    await judge(page, WEAK, en.common);
    assert.match(await page.evaluate(`errors.join('|')`), /^terms: is no setting[^|]*$/);
  });

  test("beside the page's own `load`, the length holds, and another setting is reported", async (t) => {
    const page = await formOpener(open)(t, {
      host: 'minlength="30" data-pwsieve-terms="Widgetron"',
    });
    await page.evaluate(
      `void (field.load = async () => (await import('/pwsieve/small.js')).load())`,
    );
    await judge(page, STRONG, en['min-length'].replace('{minLength}', 30));
    assert.match(
      await page.evaluate(`errors.join('|')`),
      /^data-pwsieve-terms: cannot hold beside load[^|]*$/,
    );
  });

  test('a pack that comes late is used from then on', async (t) => {
    const [pack, deliver] = delayed('dist/web/languages/ru.js');
    const { page } = await visit(t, open, { '/': inLanguage('ru'), [PACK]: pack });
    await page.evaluate(holdTimers(3000, 'giveUp'));
    await page.type(PASSWORD, RUSSIAN);
    await page.keyboard.press('Tab');
    await page.waitFor('giveUp()');
    await page.waitForSelector('[data-verdict=ok]');
    deliver();
    await waitForText(page, 'form', ru['add-words']);
    assert.equal(await page.evaluate('password.validity.valid'), false);
  });

  test("a submit waits longer for the site's own file than for a pack", async (t) => {
    const [file, deliver] = delayed('filters/presets/small.pwsf');
    const { page, requests } = await visit(t, open, {
      '/': inLanguage('ru', 'data-pwsieve-banned="/own.pwsf"'),
      '/own.pwsf': file,
      [PACK]: never,
    });
    await page.evaluate(holdTimers(3000, 'giveUp'));
    await page.type(PASSWORD, 'password\n');
    await page.waitFor('(giveUp(), errors.length > 0)');
    await waitForText(page, 'form', ru.checking);
    deliver();
    await waitForText(page, 'form', ru.banned);
    assert.ok(!requests.includes('/signup'));
  });

  test('files and messages that have failed are asked for again when the field is left', async (t) => {
    let isOnline = false;
    const flaky = (path) => (response) => (isOnline ? readFileSync(path) : unreachable(response));
    const { page } = await visit(t, open, {
      '/': inLanguage('de', 'data-pwsieve-banned="/own.pwsf"'),
      '/own.pwsf': flaky('filters/presets/small.pwsf'),
      '/pwsieve/locales/de.js': flaky('dist/web/locales/de.js'),
    });
    await page.type(PASSWORD, 'password');
    await waitForText(page, 'form', en.typing);
    isOnline = true;
    await page.keyboard.press('Tab');
    await waitForText(page, 'form', de.banned);
  });

  test('a new selector takes effect at once', async (t) => {
    const { page } = await visit(t, open, { '/': inLanguage('en') });
    await page.evaluate(`email.value = '${STRONG}'; password.dataset.pwsieveContext = ''`);
    await page.type(PASSWORD, SUCCESSOR);
    await waitForText(page, 'form', en.ok);
    await page.evaluate(`password.blur(); password.dataset.pwsievePrevious = '#email'`);
    await waitForText(page, 'form', en.previous);
  });

  test('the messages and the pack follow `lang`, also by its older codes', async (t) => {
    const { page, requests } = await visit(t, open, { '/': inLanguage('iw') });
    await page.type(PASSWORD, 'password\n');
    for (const [tag, code, messages] of [
      ['iw', 'he', he],
      ['in-ID', 'id', id],
      ['cmn-Hans', 'zh', zh],
      ['zh-TW', 'zh-Hant', zhHant],
      ['zh-Hans-HK', 'zh', zh],
      ['DE_at', 'de', de],
      ['tlh', 'en', en],
    ]) {
      await page.evaluate(`document.body.lang = '${tag}'`);
      await waitForText(page, `[role=status][lang=${code}]`, messages['top-10']);
    }
    // The messages do not wait for the pack.
    const packs = () => extras(requests).filter((path) => path.includes('languages'));
    await until(() => packs().length >= 4, { what: 'four packs' });
    assert.deepEqual(
      packs(),
      ['de', 'he', 'id', 'zh'].map((code) => `/pwsieve/languages/${code}.js`),
    );
    assert.deepEqual(await page.evaluate('errors'), []);
  });
}
