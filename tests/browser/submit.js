// Which submits go ahead, and when.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { en } from 'pwsieve/locales';
import { retype, textOf, waitForText } from '../support/browsers.js';
import { STRONG, WEAK } from '../support/recipes.js';
import { enter, formFixture, STATUS, settle, submits, told, waitForSubmit } from './fixture.js';

/** A lookup that waits for `answer`. */
const MANUAL = '() => new Promise((resolve) => { window.answer = resolve; })';

export function submitCases({ open }) {
  const attached = formFixture(open);

  test('checks a value that came with no focus and no event', async (t) => {
    const page = await attached(t);
    await page.evaluate(`password.value = '${WEAK}'; go.click()`);
    await waitForText(page, STATUS, told(WEAK));
    for (const submit of [
      'go.click()',
      'form.requestSubmit()',
      'form.reportValidity() && form.requestSubmit(go)',
    ]) {
      for (const value of [STRONG, WEAK])
        await page.evaluate(`password.value = '${value}'; ${submit}`);
    }
    assert.deepEqual(await submits(page), ['go', 'form', 'go']);
  });

  for (const [name, password, meanwhile, message, expected] of [
    ['stops if the password is weak', WEAK, '', told(WEAK), []],
    ['goes ahead once, from its button, if it is strong', STRONG, '', en.ok, ['go']],
    ['is dropped if the user types on', STRONG, 'x', en.ok, []],
  ]) {
    test(`a submit before loading has ended ${name}`, async (t) => {
      const page = await attached(t, '{ slow: true }');
      await page.type('#password', `${password}\n\n${meanwhile}`);
      assert.equal(await textOf(page, STATUS), en.checking);
      assert.deepEqual(await submits(page), []);
      await page.evaluate('release()');
      await waitForText(page, STATUS, message);
      await settle(page);
      assert.deepEqual(await submits(page), expected);
    });
  }

  test('if loading fails, it says so and the form submits, also with two fields', async (t) => {
    const page = await attached(
      t,
      '{ slow: true }',
      `email.value = 'a'; start({ slow: true, field: email })`,
    );
    await page.type('#password', `${WEAK}\n`);
    await page.evaluate(`fail(new Error('offline'))`);
    await waitForSubmit(page);
    assert.deepEqual(await page.evaluate('[submits, errors]'), [['go'], ['offline', 'offline']]);
    assert.equal(await textOf(page, `label + ${STATUS}`), '');
  });

  test('if loading never ends, the form submits after a time', async (t) => {
    const hurry =
      'const real = setTimeout; window.setTimeout = (run, delay) => real(run, delay / 100)';
    const page = await attached(t, '{ slow: true }', hurry);
    await page.type('#password', `${WEAK}\n`);
    await waitForSubmit(page);
    assert.deepEqual(await submits(page), ['go']);
  });

  test('asks the second stage about a finished entry only, and waits for it', async (t) => {
    const page = await attached(
      t,
      `{ policy: { async secondStage(word) {
        (window.asked ??= []).push(word);
        await (${MANUAL})();
        if (word.endsWith('!')) throw new Error('no answer');
        return true;
      } } }`,
    );
    await page.type('#password', `${STRONG}\n`);
    await settle(page);
    await page.waitFor('!!window.answer');
    await page.evaluate('answer()');
    await waitForText(page, STATUS, en.breached);
    await settle(page);
    assert.deepEqual(await page.evaluate('[asked, submits]'), [[STRONG], []]);

    await retype(page, '#password', `${STRONG}!\n`);
    await settle(page);
    await page.waitFor('asked.length === 2');
    await page.evaluate('answer()');
    await waitForSubmit(page);
    assert.deepEqual(await page.evaluate('errors'), ['could not check']);
  });

  test("asks the second stage before a script's submit, which no change event precedes", async (t) => {
    const page = await attached(t, '{ policy: { secondStage: async () => true } }');
    await page.type('#password', STRONG);
    await page.waitFor(`document.querySelector('meter').value === 4`);
    await page.evaluate('form.requestSubmit()');
    await waitForText(page, STATUS, en.breached);
    await settle(page);
    assert.deepEqual(await submits(page), []);
  });

  test("drops the second stage's answer about an earlier password", async (t) => {
    const page = await attached(t, `{ policy: { secondStage: ${MANUAL} } }`);
    await enter(page, STRONG, en.ok);
    await page.waitFor('!!window.answer');
    await page.type('#password', STRONG);
    await page.evaluate('answer(true)');
    await settle(page);
    assert.equal(await page.evaluate('password.validationMessage'), '');
  });

  for (const [how, setUp, submit, submitter] of [
    ['Enter', '', (page) => page.keyboard.press('Enter'), 'go'],
    [
      'Enter in a form with no button',
      'go.remove(); skip.remove(); email.type = "hidden"',
      (page) => page.keyboard.press('Enter'),
      'form',
    ],
    ['a click', '', (page) => page.evaluate('go.click()'), 'go'],
    ['a script', '', (page) => page.evaluate('form.requestSubmit()'), 'form'],
  ]) {
    test(`a submit by ${how} waits for \`confirm\`, and follows its answer`, async (t) => {
      const page = await attached(t, `{ policy: { minScore: 0, confirm: ${MANUAL} } }`, setUp);
      for (const [password, isListed, message, expected] of [
        ['password', true, told('password'), []],
        [WEAK, false, en.ok, [submitter]],
      ]) {
        await retype(page, '#password', password);
        await page.waitFor('!password.validity.valid');
        await submit(page);
        assert.equal(await textOf(page, STATUS), en.checking);
        assert.equal(await page.evaluate('form.checkValidity()'), false);
        await page.evaluate(`answer(${isListed})`);
        await waitForText(page, STATUS, message);
        await settle(page);
        assert.deepEqual(await submits(page), expected);
      }
    });
  }

  test('follows the browser on empty fields and opting out of validation', async (t) => {
    const page = await attached(t, '', `window.above = 0; document.onsubmit = () => { above++ }`);
    await enter(page, WEAK);
    await page.evaluate('skip.click(); form.noValidate = true; go.click(); form.reset()');
    await settle(page);
    assert.equal(await textOf(page, STATUS), '');
    await page.evaluate('go.click()');
    assert.deepEqual(await page.evaluate('[submits, above]'), [['skip', 'cancelled', 'go'], 2]);
  });

  const FIELD = `customElements.define('x-password', class extends HTMLElement {
      static formAssociated = true;
      internals = this.attachInternals();
    });
    const host = document.createElement('x-password');
    host.attachShadow({ mode: 'closed' }).append(field.closest('label'))`;
  const INTO_SHADOW = `document.body.attachShadow({ mode: 'open' }).append(form)`;

  for (const [where, setUp] of [
    ['a form in a shadow tree', INTO_SHADOW],
    ['a form-associated custom element', `${FIELD}; form.append(host)`],
    ['one in a shadow tree', `${FIELD}; form.append(host); ${INTO_SHADOW}`],
    [
      'one that names its form',
      `${FIELD}; form.id = 'owner'; host.setAttribute('form', 'owner'); form.after(host)`,
    ],
  ]) {
    test(`guards a field in ${where}`, async (t) => {
      const page = await attached(t, '{ field, context: [] }', `window.field = password; ${setUp}`);
      await page.evaluate(`field.value = '${WEAK}'; form.requestSubmit()`);
      await page.waitFor('!field.validity.valid');
      await settle(page);
      await page.evaluate(`form.querySelector('#go').click()`);
      await page.evaluate(`field.value = '${STRONG}'; form.requestSubmit()`);
      assert.deepEqual(await submits(page), ['form']);
    });
  }
}
