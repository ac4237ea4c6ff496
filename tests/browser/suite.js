// Everything that needs a real browser. Each has a test file of its own, so that they run at once.
import { after, before, describe } from 'node:test';
import { launchers } from '../support/browsers.js';
import { pageOf } from '../support/page.js';
import { attachCases } from './attach.js';
import { demoCases } from './demo.js';
import { exampleCases } from './examples.js';
import { fieldCases } from './field.js';
import { fillingCases } from './filling.js';
import { lookCases } from './look.js';
import { offerCases } from './offers.js';
import { ownFormCases } from './own-form.js';
import { policyCases } from './policy.js';
import { pressCases } from './press.js';
import { recipeCases } from './recipes.js';
import { remoteCases } from './remote.js';
import { scriptCases } from './script.js';
import { settingCases } from './settings.js';
import { statusCases } from './status.js';
import { submitCases } from './submit.js';
import { truthCases } from './truth.js';
import { zxcvbnCases } from './zxcvbn.js';

/** Events and focus, in which browsers differ most. */
export const EVENTS = {
  attach: attachCases,
  status: statusCases,
  submit: submitCases,
  presses: pressCases,
  field: fieldCases,
};

/** Whole pages take longer, so `make test` runs them in Chromium, and `make test-slow` in the others. */
export const PAGES = {
  'script tag': scriptCases,
  'its own form': ownFormCases,
  'what it says': truthCases,
  "the field's offers": offerCases,
  'filling in': fillingCases,
  zxcvbn: zxcvbnCases,
  'remote lookups': remoteCases,
};

/** These load many checkers, bundle apps or run axe-core, and so are left to `make test-slow`. */
export const APPS = {
  settings: settingCases,
  policies: policyCases,
  "the field's look": lookCases,
  recipes: recipeCases,
  examples: exampleCases,
  demo: demoCases,
};

export function testIn(name, suites) {
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await launchers[name]();
    });
    after(() => browser?.close());

    async function newTab() {
      const page = await browser.newPage();
      const errors = [];
      // Firefox reports a refusal by the Content Security Policy here, caught or not.
      page.on(
        'pageerror',
        (error) => /Content-Security-Policy/.test(error.message) || errors.push(error),
      );
      return { page: pageOf(page), errors };
    }

    /** Fails the test on an uncaught error, unless its message has the text that is `excused`. */
    async function visit(t, url, { page, errors }, leave, excused) {
      t.after(async () => {
        await leave(page);
        const error = errors
          .splice(0)
          .find(({ message }) => !excused || !message.includes(excused));
        if (error) throw error;
      });
      await page.goto(url);
      return page;
    }

    // A new tab takes longer than most tests do, so only those that change its settings get one.
    let shared;
    async function open(t, url, excused) {
      shared ??= await newTab();
      return visit(t, url, shared, (page) => page.goto('about:blank'), excused);
    }
    const openAlone = async (t, url) => visit(t, url, await newTab(), (page) => page.close());

    for (const [title, cases] of Object.entries(suites)) {
      describe(title, () => cases({ open, openAlone, browser: name }));
    }
  });
}
