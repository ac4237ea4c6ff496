import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { ar, de, describeTime, el, en, ru } from 'pwsieve/locales';
import { retype, startServer, textOf, waitForText } from '../support/browsers.js';
import { STRONG } from '../support/recipes.js';
import {
  assertAccessible,
  fill,
  judge,
  MESSAGE,
  marksOf,
  markupOf,
  measure,
  part,
  typeOf,
} from './parts.js';

const LABELS = JSON.parse(readFileSync('examples/demo/labels.json', 'utf8'));
const FETCHED = ['pwsieve', 'field-settings', 'standard', 'presets/standard'];
const COMMONEST = 'password';
const DATED = 'Monkey14.07.1931';

const startDemo = () =>
  startServer(process.execPath, ['--import', 'tsx', 'examples/demo/server.ts']);

async function choose(page, code) {
  await fill(page, '#language', code);
  await page.waitForSelector(`pwsieve-field >>> [lang=${code}]`);
}

const follow = (page, selector) => page.follow(() => page.click(selector));

export function demoCases({ open, openAlone, browser }) {
  let demo;
  before(async () => {
    demo = await startDemo();
  });
  after(() => demo.close());

  // WebKit does not ask for Brotli over plain HTTP.
  const compress = browser === 'WebKit' ? gzipSync : brotliCompressSync;
  for (const [query, engine, more] of [
    ['', 'WebAssembly', []],
    ['?strict', 'plain JavaScript', ['wasm-checker-plain']],
  ]) {
    test(`signs up by keyboard on ${engine}, and measures itself`, async (t) => {
      const page = await open(t, `${demo.url}/${query}`);
      await page.focus('#email');
      await page.keyboard.press('Tab');
      await page.keyboard.type(`${COMMONEST}\n`);
      await waitForText(page, MESSAGE, en['top-10']);
      assert.equal(await textOf(page, '#crack'), describeTime(0));
      await retype(page, '#password', STRONG);
      await waitForText(page, '#crack', describeTime(Number.POSITIVE_INFINITY));

      assert.equal(await textOf(page, '#engine'), engine);
      const loaded = 1000 * Number.parseFloat(await textOf(page, '#bytes'));
      const sent = [...FETCHED, ...more].map((name) =>
        compress(readFileSync(`dist/web/${name}.js`)),
      );
      assert.ok(Math.abs(loaded - Buffer.concat(sent).length) <= 500, `it counts ${loaded} bytes`);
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

  test('gives no time to crack beside a password that is too short', async (t) => {
    const page = await open(t, demo.url);
    await judge(page, DATED, en.date);
    assert.match(await textOf(page, '#crack'), /\d/);
    await judge(page, 'é€ß7ж漢Q', en['too-short']);
    assert.equal(await textOf(page, '#crack'), '–');
  });

  test('says so if Suggest has no network', async (t) => {
    const gone = await startDemo();
    t.after(gone.close);
    const page = await open(t, gone.url);
    await judge(page, COMMONEST, en['top-10']);
    gone.close();
    await page.waitFor(`fetch('/').then(() => false, () => true)`);
    await page.click(part('suggest'));
    await waitForText(page, MESSAGE, 'No password could be suggested');
  });

  test('suggests a password that passes, and hides it again after Back', async (t) => {
    const page = await open(t, demo.url);
    await page.click(part('suggest'));
    await waitForText(page, MESSAGE, en.ok);
    const suggested = await page.$eval('#password', (field) => field.value);
    assert.match(suggested, /^[a-z]+(-[a-z]+){4,}$/);
    assert.equal(await typeOf(page), 'text');
    assert.deepEqual(await marksOf(page), []);

    for (const exit of ['[type=submit]', '#policy']) {
      if ((await typeOf(page)) === 'password') await page.click(part('show'));
      await follow(page, exit);
      await page.evaluate('history.back()');
      await page.waitForSelector('form[action="/signup"]');
      await page.waitFor(`document.readyState === 'complete'`);
      await waitForText(page, part('show'), 'Show');
      assert.equal(await typeOf(page), 'password');
      assert.ok(!(await markupOf(page)).includes(suggested.replace(/-.*/, '-')));
    }
  });

  test('a language brings its messages and its pack alone, here and on the server', async (t) => {
    const page = await open(t, demo.url);
    const password = 'правительство1987';
    await judge(page, password, en.ok);
    await choose(page, 'ru');
    await waitForText(page, MESSAGE, ru['add-words']);
    assert.match(await textOf(page, '#crack'), /\d.[а-я]+$/);
    const packs = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .flatMap(({ name }) => name.match(/languages.*/) ?? []),
    );
    assert.deepEqual(packs, ['languages/ru.js']);

    await page.follow(() => page.evaluate('document.forms[0].submit()'));
    assert.ok((await textOf(page, 'p')).includes(ru['add-words']));
    assert.equal(await textOf(page, 'html[lang=ru] h1'), LABELS.ru.refused);
    await assertAccessible(page);
  });

  test('a sign-up in Russian ends on a Russian page, and the form stays Russian', async (t) => {
    const page = await open(t, demo.url);
    await choose(page, 'ru');
    await judge(page, STRONG, ru.ok);
    await follow(page, '[type=submit]');
    assert.equal(await textOf(page, 'html[lang=ru] h1'), LABELS.ru.accepted);
    assert.doesNotMatch(await textOf(page, 'main'), /\b(the|Back|Try)\b/);
    for (const leave of [
      () => page.click('#back'),
      () => page.evaluate('location.reload()'),
      () => page.click('#policy'),
    ]) {
      await page.follow(leave);
      await waitForText(page, part('show'), 'Показать');
      assert.equal(await textOf(page, 'h2'), LABELS.ru.title);
    }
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

    // Greek has the longest messages.
    for (const [code, messages] of Object.entries({ en, de, el, ar })) {
      if (code !== 'en') await choose(page, code);
      await judge(page, '', messages['use-words']);
      const first = await page.evaluate(measure);
      assert.deepEqual([code, first.spills, first.small], [code, false, []]);
      for (const [password, key] of [
        ['xq', 'too-short'],
        [COMMONEST, 'top-10'],
        ['P@ssw0rd2026!', 'substitutions'],
        ['pwsieve1', 'context'],
        [`${STRONG} `.repeat(30), 'ok'],
        ['x'.repeat(2000), 'too-long'],
      ]) {
        await judge(page, password, messages[key]);
        assert.deepEqual(await page.evaluate(measure), first, `${code}, ${key}`);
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
      if (scheme === 'dark') await page.emulateMedia({ 'prefers-color-scheme': scheme });
      await choose(page, code);
      const direction = await page.$eval(part('tip'), (tip) => getComputedStyle(tip).direction);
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
