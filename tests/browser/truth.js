// The field says only what is so: of a server's refusal, the input's own rules, and the keyboard.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'pwsieve';
import { describe, en } from 'pwsieve/locales';
import { retype, textOf, waitForText } from '../support/browsers.js';
import { STRONG, SUCCESSOR, WEAK } from '../support/recipes.js';
import {
  enter,
  formFixture,
  MANUAL_PAUSE,
  STATUS,
  settle,
  submits,
  told,
  waitForSubmit,
} from './fixture.js';
import { fill, formOpener, judge, MESSAGE, part } from './parts.js';

const checker = await load();

const capsLock = (isOn) =>
  `password.dispatchEvent(new KeyboardEvent('keyup', { key: 'CapsLock', modifierCapsLock: ${isOn} }))`;

/** The message, the bar's level and the two marks by which a page styles them. */
const looksOf = async (page) => [
  await textOf(page, MESSAGE),
  await page.$eval(part('bar'), (bar) => Number(bar.getAttribute('aria-valuenow'))),
  await page.$eval(MESSAGE, (message) => message.getAttribute('data-verdict')),
  await page.evaluate(`password.getAttribute('aria-invalid')`),
];
const PRAISED = [en.ok, 5, 'ok', null];

export function truthCases({ open }) {
  const attached = formFixture(open);
  const openForm = formOpener(open);

  test("the handle's `refuse` replaces the praise, and stops the same password", async (t) => {
    const page = await attached(t);
    await enter(page, STRONG, en.ok);
    await page.evaluate(`handle.refuse('<b>Used</b> before.'); go.click()`);
    await settle(page);
    assert.deepEqual(
      [await textOf(page, STATUS), await submits(page)],
      ['<b>Used</b> before.', []],
    );
    await retype(page, '#password', `${SUCCESSOR}\n`);
    await waitForSubmit(page);
  });

  test("the element's `refuse` takes text or an explanation", async (t) => {
    const page = await openForm(t);
    await judge(page, STRONG, en.ok);
    await page.evaluate(`field.refuse('Used before.')`);
    assert.deepEqual(await looksOf(page), ['Used before.', 3, 'refused', 'true']);
    const explanation = checker.explain(STRONG, { minLength: 30 });
    await page.evaluate((sent) => field.refuse(sent), explanation);
    const text = describe(explanation, { ...en, 'use-manager': '' });
    assert.deepEqual(await looksOf(page), [text, 3, 'too-short', 'true']);
    await fill(page, '#password', SUCCESSOR);
    assert.deepEqual(await looksOf(page), PRAISED);
  });

  test('`data-pwsieve-refusal` shows with no download, until the user types, and can come again', async (t) => {
    const page = await openForm(t, { host: 'data-pwsieve-refusal="Used before."' });
    await waitForText(page, MESSAGE, 'Used before.');
    assert.deepEqual(await looksOf(page), ['Used before.', 0, 'refused', 'true']);
    assert.deepEqual(page.requests, ['/', '/pwsieve/pwsieve.js']);
    await judge(page, STRONG, en.ok);
    await page.evaluate(`field.dataset.pwsieveRefusal = 'Used before.'`);
    await waitForText(page, MESSAGE, 'Used before.');
    await page.evaluate('delete field.dataset.pwsieveRefusal');
    await waitForText(page, MESSAGE, en.ok);
  });

  test("the hint does not repeat the advice in a server's refusal", async (t) => {
    const refusal = `${en.common} ${en['use-words']}`;
    const page = await openForm(t, { host: `data-pwsieve-refusal="${refusal}"` });
    await waitForText(page, MESSAGE, refusal);
    assert.equal(await textOf(page, part('hint')), '');
    await page.evaluate('delete field.dataset.pwsieveRefusal');
    await waitForText(page, part('hint'), en['use-words']);
  });

  test('a refusal stops a submit at once, while the checker is still loading', async (t) => {
    const page = await attached(t, '{ slow: true }', 'form.noValidate = true');
    await page.type('#password', STRONG);
    await page.evaluate(`handle.refuse('Used before.'); go.click()`);
    assert.deepEqual(await submits(page), ['cancelled']);
  });

  test('a refusal outlasts a form that is reset with it, and not one that is reset later', async (t) => {
    const page = await attached(t, '', MANUAL_PAUSE);
    await enter(page, STRONG, en.ok);
    await page.evaluate(`handle.refuse('Used before.'); form.reset()`);
    await settle(page);
    assert.equal(await textOf(page, STATUS), 'Used before.');
    await page.evaluate('pause(); form.reset()');
    await settle(page);
    assert.equal(await textOf(page, STATUS), '');
    // React keeps a controlled input's value as its default.
    await page.evaluate(
      `password.defaultValue = '${STRONG}'; handle.refuse('Again.'); form.reset()`,
    );
    await settle(page);
    assert.equal(await textOf(page, STATUS), 'Again.');
  });

  test('a strong password that the input would not submit is not praised, and it says why', async (t) => {
    const page = await openForm(t);
    await judge(page, STRONG, en.ok);
    for (const [forbid, allow, cause] of [
      [
        `password.title = 'Small letters.'; password.pattern = '[a-z]+'`,
        `password.removeAttribute('pattern')`,
        'Small letters.',
      ],
      [`password.setCustomValidity('Taken')`, `password.setCustomValidity('')`, 'Taken'],
    ]) {
      await page.evaluate(forbid);
      const [text, ...marks] = await looksOf(page);
      assert.deepEqual(marks, [3, 'refused', 'true']);
      assert.ok(text.startsWith(await page.evaluate('password.validationMessage')), text);
      assert.equal(text.split(cause).length, 2, text);
      await page.evaluate(allow);
      assert.deepEqual(await looksOf(page), PRAISED);
    }
  });

  test("the input's `minlength` holds with any checker, and lowers none", async (t) => {
    const page = await attached(t, '{ policy: { minLength: 12 } }');
    for (const [minLength, password, number] of [
      [30, STRONG, 30],
      [6, STRONG.slice(0, 11), 12],
    ]) {
      await page.evaluate(`password.minLength = ${minLength}`);
      await enter(page, password, en['min-length'].replace('{minLength}', number));
    }
  });

  test('text that did not fit is told of, until the next edit', async (t) => {
    const page = await openForm(t, { input: 'maxlength="20"', between: '<input id="source">' });
    await judge(page, WEAK, en.common);
    const cut = en.cut.replace('{maxLength}', 20);
    const paste = async (text) => {
      await page.evaluate(
        `password.value = ''; source.value = '${text}'; source.focus(); source.select()`,
      );
      await page.pressWithControl('c');
      await page.focus('#password');
      await page.pressWithControl('v');
    };
    await paste(`${STRONG}-xq7Zmv4Rt`);
    await waitForText(page, MESSAGE, cut);
    await paste(STRONG);
    await waitForText(page, MESSAGE, en.ok);
    await page.keyboard.type('x');
    await waitForText(page, MESSAGE, cut);
    await page.keyboard.press('Backspace');
    await waitForText(page, MESSAGE, en.ok);
  });

  test('the advice fits in `maxlength`', async (t) => {
    const page = await attached(t);
    const short = `${en['too-short']} ${en['min-length'].replace('{minLength}', 12)}`;
    for (const [maxLength, advice] of [
      [16, ''],
      [24, `${en['use-words']} `],
      [64, `${en['add-words']} `],
    ]) {
      await page.evaluate(`password.maxLength = ${maxLength}; password.minLength = 12`);
      await enter(page, WEAK, `${short} ${advice}${en['use-manager']}`);
    }
  });

  test('Caps Lock is told of while it is on and the field has the focus', async (t) => {
    const page = await attached(t);
    await enter(page, WEAK);
    await page.focus('#password');
    for (const end of [capsLock(false), 'password.blur()']) {
      await page.evaluate(capsLock(true));
      await waitForText(page, STATUS, `${en['caps-lock']} ${told(WEAK)}`);
      await page.evaluate(end);
      await page.waitFor(`!form.textContent.includes('${en['caps-lock']}')`);
    }
  });

  test("before the checker has come, the input's own error takes the place of the bubble", async (t) => {
    const setUp = `password.minLength = 12;
      password.oninvalid = (event) => { window.hasBubble = !event.defaultPrevented }`;
    const page = await attached(t, '{ slow: true }', setUp);
    await page.type('#password', `${WEAK}\n`);
    const [hasBubble, error] = await page.evaluate('[hasBubble, password.validationMessage]');
    assert.deepEqual([hasBubble, await textOf(page, STATUS)], [false, error]);
    await page.evaluate('release()');
    await waitForText(page, STATUS, en['too-short']);
  });

  test("under `attach`, the browser's bubble shows only if the page has hidden the message", async (t) => {
    const page = await attached(
      t,
      '',
      'password.oninvalid = (event) => { window.hasBubble = !event.defaultPrevented }',
    );
    await enter(page, WEAK);
    for (const isHidden of [false, true]) {
      await page.evaluate(`document.querySelector('${STATUS}').hidden = ${isHidden}; go.click()`);
      assert.equal(await page.evaluate('hasBubble'), isHidden);
    }
  });

  test("a refused submit brings the focus, and the browser's bubble only if it has other news", async (t) => {
    const page = await openForm(t);
    await page.evaluate(`window.bubbles = [];
      password.oninvalid = (event) => { bubbles.push(!event.defaultPrevented) }`);
    await judge(page, WEAK, en.common);
    for (const [change, submit, hasBubble] of [
      ['', () => page.click('#go'), false],
      ['again.required = true', () => page.click('#go'), false],
      [capsLock(true), () => page.evaluate('go.click()'), false],
      ['', () => page.evaluate('password.form.reportValidity()'), false],
      [`field.setAttribute('without', 'message')`, () => page.evaluate('go.click()'), true],
      [
        `field.removeAttribute('without'); password.setCustomValidity('Taken')`,
        () => page.evaluate('go.click()'),
        true,
      ],
    ]) {
      await page.evaluate(`again.focus(); bubbles.length = 0; ${change}`);
      await submit();
      await page.waitFor('document.activeElement === password');
      assert.deepEqual(await page.evaluate('bubbles'), [hasBubble], change);
    }
  });
}
