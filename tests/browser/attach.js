// What `attach` reads and loads, and how it lives with the page's own code.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { en } from 'pwsieve/locales';
import { retype, textOf, waitForText } from '../support/browsers.js';
import { EMAIL, PERSONAL, STRONG, SUCCESSOR, WEAK } from '../support/recipes.js';
import { enter, formFixture, STATUS, settle, submits, told, waitForSubmit } from './fixture.js';

export function attachCases({ open }) {
  const attached = formFixture(open);

  test('loads at first focus, blocks a weak password and passes a strong one', async (t) => {
    const page = await attached(t);
    const field = () =>
      page.evaluate(`[password.validationMessage, password.getAttribute('aria-invalid'),
        document.querySelector('meter').value]`);
    await page.type('#email', 'a');
    assert.equal(await page.evaluate('loads'), 0);

    await page.type('#password', `${WEAK}\n`);
    await waitForText(page, STATUS, told(WEAK));
    const [message, invalid, score] = await field();
    assert.deepEqual([message, invalid, score < 3], [told(WEAK), 'true', true]);
    assert.deepEqual(await submits(page), []);

    await retype(page, '#password', `${STRONG}\n`);
    await waitForSubmit(page);
    assert.deepEqual(await field(), ['', null, 4]);
    assert.deepEqual(await page.evaluate('[submits, loads]'), [['go'], 1]);
  });

  test('reads the context at each check', async (t) => {
    const page = await attached(t);
    await enter(page, 'zorblaxia', told('zorblaxia', { context: ['Zorblaxia'] }));
    await enter(page, PERSONAL, en.ok);
    await page.type('#email', EMAIL);
    assert.equal(await textOf(page, STATUS), told(PERSONAL, { context: [EMAIL] }));
  });

  test('takes no password as context, and the first of three as the previous one', async (t) => {
    const page = await attached(
      t,
      `{ context: form.querySelectorAll('input') }`,
      `form.insertAdjacentHTML('afterbegin', '<input type="password" value="${PERSONAL}">');
      form.insertAdjacentHTML('beforeend', \`<input id="again" type="password" value="${STRONG}">
        <input autocomplete="new-password" value="${STRONG}">\`)`,
    );
    await page.evaluate(`password.type = again.type = 'text'`);
    await enter(page, STRONG, en.ok);
    await enter(page, PERSONAL, told(PERSONAL, { previous: PERSONAL }));
  });

  test('takes the previous password from a field', async (t) => {
    const page = await attached(t, '{ context: [], previous: email }');
    await enter(page, SUCCESSOR, en.ok);
    await page.type('#email', STRONG);
    await waitForText(page, STATUS, en.previous);
  });

  test('reports a checker with no `explain`', async (t) => {
    const load = '() => small().then(({ has, check, checkAsync }) => ({ has, check, checkAsync }))';
    const page = await attached(t, `{ load: ${load} }`);
    await page.focus('#password');
    await page.waitFor('errors.length > 0');
    assert.equal(await page.evaluate('errors[0]'), 'what load gives must be a checker');
  });

  test('loads again at the next input or submit after a failure', async (t) => {
    const load = `() => (loads++, window.online ? small() : Promise.reject(new Error('offline')))`;
    const page = await attached(t, null, `password.value = '${WEAK}'`);
    for (const next of [
      () => page.keyboard.type('2'),
      () => page.click('#go'),
      () => page.evaluate('form.requestSubmit()'),
    ]) {
      await page.evaluate(
        `password.blur(); online = false; errors.length = 0; start({ load: ${load} })`,
      );
      await page.waitFor('errors.length === 1'); // for the value that is there already
      await page.evaluate('loads = submits.length = errors.length = 0; go.click()');
      await waitForSubmit(page);
      assert.deepEqual(await page.evaluate('[loads, errors]'), [1, ['offline']]);
      await page.focus('#password');
      await page.waitFor('errors.length === 2');
      await page.evaluate('online = true');
      await next();
      await page.waitFor('!password.validity.valid');
      await settle(page);
      assert.deepEqual(await submits(page), ['go']);
      await page.evaluate('handle.detach()');
    }
  });

  test("leaves the page's own error on the field, and still blocks when the page clears it", async (t) => {
    const page = await attached(t);
    await enter(page, WEAK);
    await page.evaluate(`password.setCustomValidity('taken')`);
    for (const [password, message] of [
      [STRONG, 'taken'],
      [WEAK, told(WEAK)],
    ]) {
      await enter(page, password, message);
      assert.equal(await textOf(page, STATUS), message);
      assert.equal(await page.evaluate('password.validationMessage'), 'taken');
    }
    await page.evaluate(`password.setCustomValidity(''); go.click()`);
    assert.deepEqual(await page.evaluate('[password.validationMessage, submits]'), [
      told(WEAK),
      [],
    ]);
    await page.evaluate(`password.setCustomValidity('taken'); handle.detach()`);
    assert.equal(await page.evaluate('password.validationMessage'), 'taken');
  });

  test("tells the verdict after the page's own listeners, also if they stop the event", async (t) => {
    const page = await attached(t, `{ onVerdict: () => window.order?.push('verdict') }`);
    await enter(page, WEAK);
    await page.evaluate(`window.order = []; addEventListener('input', () => order.push('page'))`);
    await page.type('#password', 'x');
    await page.evaluate(
      `form.oninput = (event) => { order.push('form'); event.stopPropagation() }`,
    );
    await page.keyboard.type('x');
    await page.waitFor('order.length === 4');
    assert.deepEqual(await page.evaluate('order'), ['page', 'verdict', 'form', 'verdict']);
  });

  test('an `onError` that renders the field does not start another load', async (t) => {
    const page = await attached(
      t,
      `{ load: async () => { throw new Error('offline') },
        onError() { if (++loads < 99) password.value = password.value } }`,
    );
    await page.evaluate(`password.value = '${WEAK}'`);
    await page.waitFor('loads > 0');
    assert.equal(await page.evaluate('loads'), 1);
  });

  test('detach leaves the page as it was', async (t) => {
    const page = await attached(t, null);
    const state = () => page.evaluate('[form.outerHTML, Object.keys(form)]');
    const before = await state();
    for (const options of ['', '{ status: hint }']) {
      await page.evaluate(`start(${options})`);
      await retype(page, '#password', `${WEAK}\n`);
      await waitForText(page, 'form', told(WEAK));
      await page.evaluate('handle.detach(); handle.detach()');
      assert.deepEqual(await state(), before);
    }
    await retype(page, '#password', 'abc\n');
    assert.deepEqual(await submits(page), ['go']);
    assert.deepEqual(await state(), before);
  });

  test('names a wrong argument', async (t) => {
    const page = await attached(t, null);
    const messages = await page.evaluate(`
      [[null, { load() {} }], [password, {}], [password, { load() {}, context: email }]].map((args) => {
        try { attach(...args); } catch (error) { return error.name + ' ' + error.message.split(' ')[0]; }
      })`);
    assert.deepEqual(messages, ['TypeError input', 'TypeError load', 'TypeError context']);
  });
}
