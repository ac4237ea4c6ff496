// What Suggest and "Keep it" do to the input and its confirmation, and the way back.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { en } from 'pwsieve/locales';
import { retype, textOf, waitForText } from '../support/browsers.js';
import { STRONG, WEAK } from '../support/recipes.js';
import { fill, formOpener, generate, isVisible, judge, MESSAGE, part, typeOf } from './parts.js';

const values = (page) => page.evaluate('[password.value, again.value]');

export function fillingCases({ open }) {
  const openForm = formOpener(open);

  for (const presses of [['suggest'], ['strengthen'], ['strengthen', 'suggest', 'suggest']]) {
    test(`after ${presses}, Undo brings back what was typed, hidden`, async (t) => {
      const page = await openForm(t);
      await fill(page, '#again', 'sun');
      await judge(page, WEAK, en.common);
      assert.equal(await isVisible(page, 'undo'), false);
      for (const name of presses) await generate(page, name);
      assert.equal(await textOf(page, part('undo')), 'Undo');
      await page.click(part('undo'));
      await page.waitFor(`password.value === '${WEAK}'`);
      assert.deepEqual(
        [await values(page), await typeOf(page), await page.evaluate('document.activeElement.id')],
        [[WEAK, 'sun'], 'password', 'password'],
      );
      assert.equal(await isVisible(page, 'undo'), false);
    });
  }

  test('only a field that surely repeats the password is filled', async (t) => {
    const page = await openForm(t, { between: '<div id="others"></div>' });
    await page.evaluate('again.remove()');
    const input = (attributes = '') => `<input type="password" ${attributes}>`;
    const NEW = 'autocomplete="new-password"';
    for (const [markup, expected] of [
      [`<label>Old password ${input()}</label>`, [false]],
      [`<label>Altes Passwort ${input()}</label>`, [false]],
      [`<label>Confirm your current password ${input(NEW)}</label>`, [false]],
      [input(`${NEW} value="typed"`), [false]],
      [`<pwsieve-field>${input(NEW)}</pwsieve-field>${input('name="confirm"')}`, [false, false]],
      [input('name="old"') + input(NEW), [false, true]],
      [input('name="pin"') + input('name="confirm_pin"'), [false, false]],
      [`<label>Enter your password to confirm this ${input()}</label>`, [false]],
      [input('name="confirm" value="typed"'), [false]],
      [input('name="verification_code"') + input('name="password2"'), [false, true]],
      [`<pwsieve-field>${input(`${NEW} name="form[password][second]"`)}</pwsieve-field>`, [true]],
      [`<pwsieve-field><label>Confirm it ${input(NEW)}</label></pwsieve-field>`, [true]],
      [input('data-pwsieve name="repeatPassword"'), [true]],
    ]) {
      await page.evaluate(`others.innerHTML = ${JSON.stringify(markup)}`);
      await generate(page);
      const filled = `[...others.querySelectorAll('input')].map(({ value }) => value === password.value)`;
      assert.deepEqual(await page.evaluate(filled), expected, markup);
    }
  });

  test('the form submits, if the confirmation has its own tag and the page compares at `change`', async (t) => {
    const page = await openForm(t);
    await page.evaluate(`const own = document.createElement('pwsieve-field');
      again.before(own);
      own.append(document.querySelector('#again'));
      password.onchange = () => again.setCustomValidity(again.value === password.value ? '' : 'Differs');
      password.form.onsubmit = () => !(window.sent = again.value)`);
    const made = await generate(page);
    await page.evaluate('go.click()');
    await page.waitFor(`window.sent === '${made}'`);
  });

  test('an edited suggestion is shown whole and confirmed, and one that is replaced is neither', async (t) => {
    const page = await openForm(t);
    const made = await generate(page);
    await page.evaluate(`again.onchange = () => { throw new Error('a lookup would follow') }`);
    await page.evaluate('password.focus(); password.setSelectionRange(0, 0)');
    await page.keyboard.type('42');
    assert.deepEqual(await values(page), [`42${made}`, `42${made}`]);
    assert.equal(await textOf(page, part('password')), `42${made}`);
    assert.ok(await isVisible(page, 'undo'));

    await retype(page, '#password', STRONG);
    await waitForText(page, MESSAGE, en.ok);
    assert.deepEqual(
      [await values(page), await textOf(page, part('password'))],
      [[STRONG, ''], ''],
    );
    assert.equal(await typeOf(page), 'password');
  });

  test('an edit that the user cannot read empties the confirmation, also after a submit', async (t) => {
    const page = await openForm(t);
    for (const hide of [() => page.click(part('show')), () => page.click('#go')]) {
      const made = await generate(page);
      await hide();
      await page.waitFor(`password.type === 'password'`);
      await fill(page, '#password', `${made}!`);
      assert.deepEqual(await values(page), [`${made}!`, '']);
    }
  });

  test('a confirmation that the user has edited is left to them', async (t) => {
    const page = await openForm(t);
    const made = await generate(page);
    await fill(page, '#again', 'mine');
    await fill(page, '#password', `${made}!`);
    assert.deepEqual(await values(page), [`${made}!`, 'mine']);
  });

  test('a screen reader is told of each suggestion, and not what it is', async (t) => {
    const page = await openForm(t);
    const spoken = [];
    for (const _ of [1, 2]) {
      await generate(page);
      spoken.push(await textOf(page, 'pwsieve-field >>> #spoken[aria-live]'));
    }
    assert.deepEqual(spoken, [
      'A new password was filled in.',
      'A new password was filled in. (2)',
    ]);
  });
}
