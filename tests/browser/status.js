// What the user sees and hears, and when.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ar, en } from 'pwsieve/locales';
import { retype, textOf, waitForText } from '../support/browsers.js';
import { EMAIL, PERSONAL, STRONG, WEAK } from '../support/recipes.js';
import { enter, formFixture, MANUAL_PAUSE, STATUS, settle, submits, told } from './fixture.js';

const marks = (page) =>
  page.evaluate(`[password.getAttribute('aria-invalid'),
    document.querySelector('${STATUS}').getAttribute('data-verdict')]`);

export function statusCases({ open }) {
  const attached = formFixture(open);

  test('guides while the user types, even if the page asks for validity at each key', async (t) => {
    const page = await attached(t, '', 'form.oninput = () => form.checkValidity()');
    await page.focus('#password');
    await page.keyboard.press('Tab');
    await page.type('#password', STRONG.slice(0, 2));
    await waitForText(page, STATUS, en.typing);
    assert.equal(await textOf(page, STATUS), 'Keep going. The minimum number of characters is 8.');
    assert.deepEqual(await marks(page), [null, null]);
    assert.equal(await page.evaluate('password.validity.valid'), false);
  });

  test('warns once the field is left or a submit is tried, until it is emptied', async (t) => {
    const page = await attached(t, '', MANUAL_PAUSE);
    for (const finish of [
      () => page.keyboard.press('Tab'),
      () => page.keyboard.press('Enter'),
      () => page.evaluate('form.requestSubmit()'),
    ]) {
      await page.type('#password', 'ho');
      await page.waitFor('!password.validity.valid');
      await page.evaluate('pause()');
      assert.deepEqual(await marks(page), [null, null]);
      await finish();
      assert.equal(await textOf(page, STATUS), told('ho'));
      assert.deepEqual(await marks(page), ['true', 'too-short']);
      await page.evaluate('password.focus(); password.select()');
      await page.keyboard.press('Backspace');
      assert.equal(await textOf(page, STATUS), '');
    }
  });

  test('speaks when typing pauses, and at once when an error is mended', async (t) => {
    const page = await attached(t, '', MANUAL_PAUSE);
    await page.evaluate(`{
      const status = document.querySelector('${STATUS}');
      window.heard = [];
      new MutationObserver(() => heard.push(status.textContent))
        .observe(status, { childList: true, characterData: true, subtree: true });
    }`);
    await page.type('#password', WEAK);
    await page.waitFor('!password.validity.valid');
    assert.deepEqual(await page.evaluate('heard'), []);
    await page.evaluate('pause()');
    await page.keyboard.type(`\n ${STRONG}`);
    const [guidance, ...rest] = await page.evaluate('heard');
    assert.ok(guidance.startsWith(en.typing));
    assert.deepEqual(rest, [told(WEAK), en.ok]);
    assert.deepEqual(await marks(page), [null, 'ok']);
  });

  test('takes a pass away at the first key that spoils it', async (t) => {
    const page = await attached(t, '', MANUAL_PAUSE);
    await enter(page, STRONG, en.ok);
    await retype(page, '#password', 'p');
    assert.deepEqual([await textOf(page, STATUS), await marks(page)], ['', [null, null]]);
    await page.keyboard.type('assword');
    assert.deepEqual([await textOf(page, STATUS), await marks(page)], ['', [null, null]]);
  });

  test("follows a script's value by itself, and a script's context at `check`", async (t) => {
    const page = await attached(t);
    await enter(page, WEAK);
    await page.evaluate(`password.value = '${PERSONAL}'`);
    await waitForText(page, STATUS, en.ok);
    await settle(page);
    await page.evaluate(`email.value = '${EMAIL}'; handle.check()`);
    await waitForText(page, STATUS, en.context);
  });

  test('has the language of the messages, whatever that of the page', async (t) => {
    const page = await attached(t, null, `document.documentElement.lang = 'de'`);
    const lang = () => page.$eval(STATUS, (status) => status.getAttribute('lang'));
    await page.evaluate(`start({ messages: { ok: 'Gut' } })`);
    await enter(page, WEAK, en.common);
    assert.equal(await lang(), 'en');
    await enter(page, STRONG, 'Gut');
    assert.equal(await lang(), null);
    await page.evaluate(`import('/pwsieve/locales.js').then(({ ar }) => {
      handle.detach();
      start({ messages: ar });
    })`);
    await enter(page, 'password', ar['top-10']);
    assert.equal(await lang(), 'ar');
  });

  test('`describeTime` takes the empty `lang` of a page, and a tag with an underscore', async (t) => {
    const page = await attached(t);
    const times = await page.evaluate(`import('/pwsieve/locales.js').then(({ describeTime }) =>
      [document.documentElement.lang, 'pt_BR'].map((language) => describeTime(60, language)))`);
    assert.deepEqual(times, ['1 minute', '1 minuto']);
  });

  test('shows the warning and the suggestions, and gives them to `onVerdict`', async (t) => {
    const page = await attached(t, '{ onVerdict(verdict) { window.last = verdict } }');
    await enter(page, 'password', en['top-10']);
    const { warning, suggestions } = await page.evaluate('last');
    assert.ok(suggestions.length > 0);
    const expected = [warning, ...suggestions].map((key) => en[key]).join(' ');
    assert.equal(await textOf(page, STATUS), expected);
    await enter(page, 'ho', 'The minimum number of characters is 8.');
  });

  test('a site that words only the reasons sees only its words, also while typing', async (t) => {
    const page = await attached(t, `{ messages: { 'too-short': 'Langer', common: 'Anders' } }`);
    await page.type('#password', 'ho');
    await waitForText(page, STATUS, 'Langer');
    assert.deepEqual([await textOf(page, STATUS), await marks(page)], ['Langer', [null, null]]);
    await enter(page, WEAK, 'Anders');
    assert.equal(await textOf(page, STATUS), 'Anders');
  });

  test('a message that the browser stores differently is set once, and taken away', async (t) => {
    const count = `window.calls = 0; const { setCustomValidity } = password;
      password.setCustomValidity = (text) => ++calls < 99 && setCustomValidity.call(password, text)`;
    const page = await attached(t, `{ messages: { common: 'Too\\r\\nweak. '.repeat(40) } }`, count);
    await page.evaluate(`password.value = '${WEAK}'`);
    await waitForText(page, STATUS, 'weak.');
    await page.evaluate(`password.value = '${STRONG}'`);
    await waitForText(page, STATUS, en.ok);
    assert.equal(await page.evaluate('calls'), 2);
  });

  test('an empty message still makes the field invalid', async (t) => {
    const page = await attached(t, `{ messages: { common: '' } }`);
    await page.type('#password', `${WEAK}\n`);
    await page.waitForSelector('[data-verdict=common]');
    assert.equal(await page.evaluate('password.validity.valid'), false);
  });

  test('writes messages as text, in a live region that describes the field', async (t) => {
    const page = await attached(t, `{ messages: { common: () => '<b>No</b>' } }`);
    await enter(page, WEAK, '<b>No</b>');
    const status = await page.$eval(STATUS, (element) => ({
      id: element.id,
      facts: [element.getAttribute('aria-live'), element.children.length, element.closest('label')],
    }));
    assert.deepEqual(status.facts, ['polite', 0, null]);
    const describedBy = await page.evaluate(`password.getAttribute('aria-describedby')`);
    assert.equal(describedBy, `hint ${status.id}`);
  });

  test('still describes the field after a framework has written that attribute anew', async (t) => {
    const page = await attached(t);
    await page.evaluate(`password.setAttribute('aria-describedby', 'error')`);
    await enter(page, WEAK);
    const id = await page.$eval(STATUS, ({ id }) => id);
    assert.equal(await page.evaluate(`password.getAttribute('aria-describedby')`), `error ${id}`);
  });

  test('in a right-to-left page, each message runs in its own direction', async (t) => {
    const page = await attached(t, `{ messages: { ok: '${ar.ok}' } }`, `document.dir = 'rtl'`);
    const direction = () => page.$eval(STATUS, (status) => getComputedStyle(status).direction);
    await enter(page, STRONG, ar.ok);
    assert.equal(await direction(), 'rtl');
    await enter(page, WEAK, en.common);
    assert.equal(await direction(), 'ltr');
  });

  test('after Back, the status matches the field, which WebKit empties', async (t) => {
    const page = await attached(t);
    await enter(page, STRONG, en.ok);
    await page.goto(`${await page.evaluate('location.origin')}/elsewhere`);
    await page.evaluate('history.back()');
    await page.waitForSelector('#password');
    // A browser that loads the page anew has no status.
    await page.waitFor(`!!password.value === !!document.querySelector('[data-verdict=ok]')
      || !window.handle`);
  });

  test('the status follows a field that is emptied some tasks after Back', async (t) => {
    const page = await attached(t, '', MANUAL_PAUSE);
    await enter(page, STRONG, en.ok);
    await page.evaluate("pause(); dispatchEvent(new PageTransitionEvent('pageshow'))");
    await settle(page);
    await page.evaluate("password.value = ''; pause()");
    assert.equal(await textOf(page, STATUS), '');
  });

  test('a reset clears the status and drops a submit that waits', async (t) => {
    const page = await attached(t, '{ slow: true }');
    await page.type('#password', `${STRONG}\n`);
    assert.equal(await textOf(page, STATUS), en.checking);
    await page.evaluate('form.reset()');
    assert.equal(await textOf(page, STATUS), '');
    await page.evaluate('release()');
    await enter(page, STRONG, en.ok);
    await settle(page);
    assert.deepEqual(await submits(page), []);
  });
}
