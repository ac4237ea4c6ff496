import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { after, before, test } from 'node:test';
import axe from 'axe-core';
import { en } from 'pwsieve/locales';
import { retype, startServer, textOf, waitForText } from '../support/browsers.js';
import { STRONG, WEAK } from '../support/recipes.js';

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate('axe.run()');
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(passes.length > 0);
}

export function demoCases(open, browser) {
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
      await page.keyboard.type(`${WEAK}\n`);
      await waitForText(page, '#status', en.common);
      await retype(page, '#password', STRONG);

      assert.equal(await textOf(page, '#engine'), engine);
      const loaded = 1000 * Number.parseFloat(await textOf(page, '#bytes'));
      const code = loaded - statSync('filters/presets/standard.pwsf').size;
      assert.ok(code > 0 && code < 30_000, `it counts ${loaded} bytes`);
      assert.match(await textOf(page, '#time'), /^[\d.,]+ µs$/);
      assert.equal(await textOf(page, '#requests'), '0');
      await page.evaluate(`fetch('/style.css').then((response) => response.text())`);
      await waitForText(page, '#requests', '1');

      await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
      assert.equal(await textOf(page, 'h1'), 'Accepted by the server');
    });
  }

  test('its server refuses what got past the page', async (t) => {
    const page = await open(t, demo.url);
    const submit = `password.value = '${WEAK}'; password.form.submit()`;
    await Promise.all([page.waitForNavigation(), page.evaluate(submit)]);
    assert.equal(await textOf(page, 'p'), en.common);
    await assertAccessible(page);
  });

  // Firefox's protocol cannot choose the colour scheme.
  const looks = [['light', 1200], ...(browser === 'Chromium' ? [['dark', 320]] : [['light', 320]])];
  for (const [scheme, width] of looks) {
    test(`axe-core finds no violation in ${scheme}, ${width} pixels wide`, async (t) => {
      const page = await open(t, demo.url);
      await page.setViewport({ width, height: 800 });
      if (scheme === 'dark') {
        await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
      }
      await assertAccessible(page);
      for (const [password, message] of [
        [WEAK, en.common],
        [STRONG, en.ok],
      ]) {
        await retype(page, '#password', password);
        await waitForText(page, '#status', message);
        await assertAccessible(page);
      }
      assert.ok((await page.evaluate('document.documentElement.scrollWidth')) <= width);
    });
  }
}
