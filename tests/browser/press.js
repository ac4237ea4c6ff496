// A press straight from the field reaches its control, in a narrow form that has no CSS of ours.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { en } from 'pwsieve/locales';
import { retype, textOf, waitForText } from '../support/browsers.js';
import { STRONG, WEAK } from '../support/recipes.js';
import {
  formFixture,
  MANUAL_PAUSE,
  STATUS,
  settle,
  submits,
  told,
  waitForSubmit,
} from './fixture.js';

const NARROW = `${MANUAL_PAUSE};
  form.style.width = '140px';
  form.insertAdjacentHTML('beforeend', \`<p><input id="agree" type="checkbox"></p>
    <p><button id="help" type="button" onclick="window.isHelped = true">Help</button></p>
    <p><input id="clear" type="reset"></p>\`)`;

/** Each control, and what is true once it has been clicked. */
const CONTROLS = {
  '#agree': 'agree.checked',
  '#help': 'window.isHelped',
  '#skip': `submits[0] === 'skip'`,
  '#clear': `password.value === ''`,
};

const topOf = (page, selector) =>
  page.$eval(selector, (control) => control.getBoundingClientRect().top + scrollY);

export function pressCases({ open, browser }) {
  const attached = formFixture(open);
  const presses = {
    // Slowly, so that typing pauses while the button is down.
    'the mouse': (page, selector) => page.click(selector, () => page.evaluate('pause()')),
    // WebKitGTK's driver has no touch.
    ...(browser !== 'WebKit' && { 'a tap': (page, selector) => page.tap(selector) }),
  };

  for (const [means, press] of Object.entries(presses)) {
    test(`after a weak password, ${means} works each control below`, async (t) => {
      const page = await attached(t, '', NARROW);
      for (const [control, effect] of Object.entries(CONTROLS)) {
        await page.evaluate(`password.value = ''`);
        await page.type('#password', WEAK);
        await page.waitFor('!password.validity.valid');
        const top = await topOf(page, control);
        await press(page, control);
        await page.waitFor(effect);
        if (control === '#clear') continue;
        // The warning comes after the click, and would have moved the control from under it.
        await waitForText(page, STATUS, told(WEAK));
        assert.ok((await topOf(page, control)) > top + 30);
      }
    });

    test(`straight after a good password is pasted, ${means} submits`, async (t) => {
      const page = await attached(t, '', NARROW);
      await page.type('#password', WEAK);
      await page.waitFor('!password.validity.valid');
      await page.evaluate('pause()');
      await page.evaluate(
        `password.select(); document.execCommand('insertText', false, '${STRONG}')`,
      );
      assert.ok((await textOf(page, STATUS)).startsWith(en.typing));
      await press(page, '#go');
      await waitForSubmit(page);
      assert.deepEqual(await submits(page), ['go']);
    });
  }

  test("a press in a frame, such as a CAPTCHA's, is not lost", async (t) => {
    const page = await attached(t, '', NARROW);
    await page.evaluate(`new Promise((onload) => form.append(Object.assign(document.createElement('iframe'), {
      srcdoc: '<body style="margin: 0"><button style="width: 99px; height: 30px" onclick="parent.isHuman = true">',
      width: 99,
      height: 30,
      onload,
    }))).then(() => {})`);
    await page.type('#password', WEAK);
    await page.waitFor('!password.validity.valid');
    await page.click('iframe', () => settle(page));
    await page.waitFor('window.isHuman');
    await page.evaluate('pause()');
    await waitForText(page, STATUS, told(WEAK));
  });

  test('a checker that arrives during a press waits for it to end', async (t) => {
    const page = await attached(t, '{ slow: true }', NARROW);
    await retype(page, '#password', WEAK);
    await page.click('#agree', async () => {
      await page.evaluate('release()');
      await page.waitFor('!password.validity.valid');
    });
    await page.waitFor('agree.checked');
    await waitForText(page, STATUS, told(WEAK));
  });

  test('a press that ends in no click holds the message back only for a moment', async (t) => {
    const page = await attached(t, '', `${NARROW}; help.disabled = true`);
    await page.type('#password', WEAK);
    await page.waitFor('!password.validity.valid');
    await page.click('#help');
    await page.waitFor(`(pause(), !!document.querySelector('[data-verdict=common]'))`);
  });
}
