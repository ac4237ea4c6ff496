import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { after, before, test } from 'node:test';
import axe from 'axe-core';
import { ar, describeTime, el, en, ru } from 'pwsieve/locales';
import { retype, startServer, textOf, waitForText } from '../support/browsers.js';
import { STRONG } from '../support/recipes.js';

const LABELS = JSON.parse(readFileSync('examples/demo/labels.json', 'utf8'));
const COMMONEST = 'password';
const DATED = 'Monkey14.07.1931';

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(async () => {
    const { violations, passes } = await window.axe.run();
    return {
      violations: violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      passes: passes.length,
    };
  });
  assert.deepEqual(violations, []);
  assert.ok(passes > 0);
}

/** Sets a field as pasting or a menu would. */
const fill = (page, selector, value) =>
  page.$eval(
    selector,
    (field, value) => {
      field.value = value;
      for (const type of ['input', 'change'])
        field.dispatchEvent(new Event(type, { bubbles: true }));
    },
    value,
  );

async function judge(page, password, message) {
  await fill(page, '#password', password);
  await waitForText(page, '#status', message);
}

async function choose(page, code) {
  await fill(page, '#language', code);
  await page.waitForSelector(`form[lang=${code}]`);
}

const follow = (page, selector) => page.follow(() => page.click(selector));

const marksOf = (page) =>
  page.$eval('#pieces', (strip) =>
    [...strip.querySelectorAll('[data-kind]')].map((mark) =>
      [...mark.children].map((part) => part.textContent),
    ),
  );

export function demoCases(open, openAlone, browser) {
  let demo;
  before(async () => {
    demo = await startServer(process.execPath, ['--import', 'tsx', 'examples/demo/server.ts']);
  });
  after(() => demo.close());

  for (const [query, engine] of [
    ['', 'WebAssembly'],
    ['?strict', 'plain JavaScript'],
  ]) {
    test(`signs up by keyboard on ${engine}, and measures itself`, async (t) => {
      const page = await open(t, `${demo.url}/${query}`);
      await page.focus('#email');
      await page.keyboard.press('Tab');
      await page.keyboard.type(`${COMMONEST}\n`);
      await waitForText(page, '#status', en['top-10']);
      assert.equal(await textOf(page, '#crack'), describeTime(0));
      await retype(page, '#password', STRONG);
      await waitForText(page, '#crack', describeTime(Number.POSITIVE_INFINITY));

      assert.equal(await textOf(page, '#engine'), engine);
      const loaded = 1000 * Number.parseFloat(await textOf(page, '#bytes'));
      const code = loaded - statSync('filters/presets/standard.pwsf').size;
      assert.ok(code > 0 && code < 70_000, `it counts ${loaded} bytes`);
      assert.match(await textOf(page, '#time'), /^[\d.,]+ µs$/);
      assert.equal(await textOf(page, '#requests'), '0');
      await page.evaluate(`fetch('/main.js').then((response) => response.text())`);
      await waitForText(page, '#requests', '1');

      await page.follow(() => page.keyboard.press('Enter'));
      assert.equal(await textOf(page, 'h1'), 'Accepted by the server');
      const links = await page.$eval('nav', (nav) => [...nav.children].map((link) => link.search));
      assert.deepEqual(links, query ? [query, ''] : ['', '?strict']);
    });
  }

  test('names the weak stretches, and shows their text only with the password', async (t) => {
    const page = await open(t, demo.url);
    await judge(page, DATED, en.date);
    assert.deepEqual(await marksOf(page), [
      ['•'.repeat(6), 'word'],
      ['•'.repeat(10), 'date'],
    ]);
    assert.doesNotMatch(await page.evaluate('document.body.innerHTML'), /Monkey|1931/);
    await page.click('#reveal');
    assert.deepEqual(await marksOf(page), [
      ['Monkey', 'word'],
      ['14.07.1931', 'date'],
    ]);

    await judge(page, '<b>x', en['too-short']);
    assert.match(await textOf(page, '#pieces'), /^<.*b.*>.*x/);
  });

  test('suggests a password that passes, and hides it again after Back', async (t) => {
    const page = await open(t, demo.url);
    const typeOf = () => page.$eval('#password', (field) => field.type);
    await page.click('#suggest');
    await waitForText(page, '#status', en.ok);
    const suggested = await page.$eval('#password', (field) => field.value);
    assert.match(suggested, /^[a-z]+(-[a-z]+){4,}$/);
    assert.equal(await typeOf(), 'text');
    assert.deepEqual(await marksOf(page), []);

    for (const exit of ['[type=submit]', '#policy']) {
      if ((await typeOf()) === 'password') await page.click('#reveal');
      await follow(page, exit);
      await page.evaluate('history.back()');
      await page.waitForSelector('form[action="/signup"]');
      await page.waitFor(`document.readyState === 'complete'`);
      await waitForText(page, '#reveal', 'Show');
      assert.equal(await typeOf(), 'password');
      assert.ok(
        !(await page.evaluate('document.body.innerText')).includes(suggested.replace(/-.*/, '-')),
      );
    }
  });

  test('a language brings its messages and its pack alone, here and on the server', async (t) => {
    const page = await open(t, demo.url);
    const password = 'правительство1987';
    await judge(page, password, en.ok);
    await choose(page, 'ru');
    await waitForText(page, '#status', ru['add-words']);
    assert.match(await textOf(page, '#crack'), /\d.[а-я]+$/);
    const packs = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .flatMap(({ name }) => name.match(/languages.*/) ?? []),
    );
    assert.deepEqual(packs, ['languages/ru.js']);

    await page.follow(() => page.evaluate('document.forms[0].submit()'));
    assert.ok((await textOf(page, 'p')).includes(ru['add-words']));
    await assertAccessible(page);
  });

  test('an over-long name is checked as any other', async (t) => {
    const page = await open(t, demo.url);
    await fill(page, '#name', 'é'.repeat(9000));
    await judge(page, STRONG, en.ok);
    assert.equal(await textOf(page, '#engine'), 'WebAssembly');
    await follow(page, '[type=submit]');
    assert.equal(await textOf(page, 'h1'), 'Accepted by the server');
  });

  test('at 360 pixels nothing moves or spills, and each target is 44 pixels', async (t) => {
    const page = await openAlone(t, demo.url);
    await page.setViewport({ width: 360, height: 800 });
    const measure = () =>
      page.evaluate(() => ({
        spills: document.documentElement.scrollWidth > innerWidth,
        targets: [...document.querySelectorAll('a, button, input, select')].map((target) => {
          const { top, width, height } = target.getBoundingClientRect();
          return [Math.round(top + scrollY), Math.min(width, height) >= 44];
        }),
      }));

    // Greek has the longest messages.
    for (const [code, messages] of Object.entries({ en, el, ar })) {
      if (code !== 'en') await choose(page, code);
      await judge(page, '', messages['use-words']);
      const first = await measure();
      assert.ok(!first.spills && first.targets.every(([, isLarge]) => isLarge), code);
      for (const [password, key] of [
        ['xq', 'too-short'],
        [COMMONEST, 'top-10'],
        ['P@ssw0rd2026!', 'substitutions'],
        ['pwsieve1', 'context'],
        [`${STRONG} `.repeat(30), 'ok'],
        ['x'.repeat(2000), 'too-long'],
      ]) {
        await judge(page, password, messages[key]);
        assert.deepEqual(await measure(), first, `${code}, ${key}`);
      }
    }
  });

  // Only Chromium's protocol can choose the colour scheme.
  for (const [code, messages, width, scheme] of [
    ['en', en, 1200, 'light'],
    ['ar', ar, 320, browser === 'Chromium' ? 'dark' : 'light'],
  ]) {
    test(`axe-core finds nothing in ${code}, ${scheme}, ${width} pixels wide`, async (t) => {
      const page = await openAlone(t, demo.url);
      await page.setViewport({ width, height: 800 });
      if (scheme === 'dark') {
        await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
      }
      await choose(page, code);
      const direction = await page.$eval('#status', (status) => getComputedStyle(status).direction);
      assert.equal(direction, code === 'ar' ? 'rtl' : 'ltr');
      assert.equal(await textOf(page, 'h2'), LABELS[code].title);
      await assertAccessible(page);
      for (const [password, key] of [
        [DATED, 'date'],
        [STRONG, 'ok'],
      ]) {
        await judge(page, password, messages[key]);
        await assertAccessible(page);
      }
      assert.ok((await page.evaluate('document.documentElement.scrollWidth')) <= width);
    });
  }
}
