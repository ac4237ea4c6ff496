// The form helper, the script tag and the demo, in each real browser.
import { after, before, describe } from 'node:test';
import { attachCases } from './browser/attach.js';
import { demoCases } from './browser/demo.js';
import { pageCases } from './browser/pages.js';
import { launchers } from './support/browsers.js';

for (const [name, launch] of Object.entries(launchers)) {
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await launch();
    });
    after(() => browser?.close());

    /** A new tab, which closes with the test and fails it on an uncaught error. */
    async function open(t, url) {
      const page = await browser.newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error));
      t.after(async () => {
        await page.close();
        // Firefox reports a refusal by the Content Security Policy here, caught or not.
        const [error] = errors.filter(({ message }) => !/Content-Security-Policy/.test(message));
        if (error) throw error;
      });
      await page.goto(url);
      return page;
    }

    describe('attach', () => attachCases(open));
    describe('pages', () => pageCases(open));
    describe('demo', () => demoCases(open, name));
  });
}
