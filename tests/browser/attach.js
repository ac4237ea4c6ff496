import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { en } from 'pwsieve/locales';
import { retype, serve, textOf, waitForText } from '../support/browsers.js';
import { EMAIL, PERSONAL, STRONG, WEAK } from '../support/recipes.js';

const STATUS = '.pwsieve-status';

// `start` attaches. Loading waits for `release`, or fails at `fail`, if `slow` is set.
const PAGE = `<!doctype html><link rel="icon" href="data:,">
<form>
  <input id="email">
  <label>Password <input id="password" type="password" aria-describedby="hint"></label>
  <p id="hint">Hint</p><meter></meter>
  <button id="go">Go</button><button id="skip" formnovalidate>Skip</button>
</form>
<script type="module">
  import { attach } from '/pwsieve/form.js';
  const form = document.forms[0];
  Object.assign(window, { attach, form, submits: [], errors: [], loads: 0 });
  form.addEventListener('submit', (event) => {
    submits.push(event.defaultPrevented ? 'cancelled' : event.submitter?.id);
    event.preventDefault();
  });
  const gate = new Promise((release, fail) => Object.assign(window, { release, fail }));
  window.start = ({ slow, policy, ...options } = {}) => {
    window.handle = attach(password, {
      async load() {
        loads++;
        if (slow) await gate;
        return (await import('/pwsieve/small.js')).load(policy);
      },
      context: ['Zorblaxia', email],
      meter: document.querySelector('meter'),
      onError: (error) => errors.push(error.message),
      ...options,
    });
  };
</script>`;

const submits = (page) => page.evaluate('submits');
const waitForSubmit = (page) => page.waitForFunction('submits.length > 0', { polling: 20 });
/** A held submit goes ahead through a timer, so it has done so by the end of a later one. */
const settle = (page) => page.evaluate('new Promise((resolve) => setTimeout(resolve, 50))');

export function attachCases(open) {
  let site;
  before(async () => {
    site = await serve({ '/': PAGE });
  });
  after(() => site.close());

  async function attached(t, options = '') {
    const page = await open(t, site.url);
    await page.evaluate(`start(${options})`);
    return page;
  }

  async function enter(page, password, message) {
    await retype(page, '#password', password);
    await waitForText(page, STATUS, message);
  }

  test('loads at first focus, blocks a weak password and passes a strong one', async (t) => {
    const page = await attached(t);
    const field = () =>
      page.evaluate(`[password.validationMessage, password.getAttribute('aria-invalid'),
        document.querySelector('meter').value]`);
    await page.type('#email', 'a');
    assert.equal(await page.evaluate('loads'), 0);

    await enter(page, WEAK, en.common);
    await page.keyboard.press('Enter');
    const [message, invalid, score] = await field();
    assert.deepEqual([message, invalid, score < 3], [en.common, 'true', true]);
    assert.deepEqual(await submits(page), []);

    await enter(page, STRONG, en.ok);
    await page.keyboard.press('Enter');
    await waitForSubmit(page);
    assert.deepEqual(await field(), ['', null, 4]);
    assert.deepEqual(await page.evaluate('[submits, loads]'), [['go'], 1]);
  });

  test('reads the context at each check', async (t) => {
    const page = await attached(t);
    await enter(page, 'zorblaxia', en.context);
    await enter(page, PERSONAL, en.ok);
    await page.type('#email', EMAIL);
    assert.equal(await textOf(page, STATUS), en.context);
  });

  test('checks a value that came with no focus and no event', async (t) => {
    const page = await attached(t);
    const fillAndSubmit = (value) => page.evaluate(`password.value = '${value}'; go.click()`);
    await fillAndSubmit(WEAK);
    await waitForText(page, STATUS, en.common);
    assert.deepEqual(await submits(page), []);
    await fillAndSubmit(STRONG);
    assert.deepEqual(await submits(page), ['go']);
    await page.evaluate(`password.value = '${WEAK}'; form.requestSubmit()`);
    assert.deepEqual(await submits(page), ['go']);
  });

  for (const [name, password, meanwhile, message, expected] of [
    ['stops if the password is weak', WEAK, '', en.common, []],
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

  test('if loading fails, it says so and the form submits', async (t) => {
    const page = await attached(t, '{ slow: true }');
    await page.type('#password', `${WEAK}\n`);
    await page.evaluate(`fail(new Error('offline'))`);
    await waitForSubmit(page);
    assert.deepEqual(await page.evaluate('[submits, errors]'), [['go'], ['offline']]);
    assert.equal(await textOf(page, STATUS), '');
  });

  test('if loading never ends, the form submits after a time', async (t) => {
    const page = await attached(t, '{ slow: true }');
    await page.evaluate(`{
      const real = setTimeout;
      window.setTimeout = (run, delay) => real(run, delay / 100);
    }`);
    await page.type('#password', `${WEAK}\n`);
    await waitForSubmit(page);
    assert.deepEqual(await submits(page), ['go']);
  });

  test('asks the second stage about a finished entry only, and waits for it', async (t) => {
    const page = await attached(
      t,
      `{ policy: { async secondStage(word) {
        (window.asked ??= []).push(word);
        await new Promise((resolve) => setTimeout(resolve, 100));
        if (word.endsWith('!')) throw new Error('no answer');
        return true;
      } } }`,
    );
    await enter(page, STRONG, en.ok);
    await page.keyboard.press('Enter');
    await waitForText(page, STATUS, en.breached);
    await settle(page);
    assert.deepEqual(await page.evaluate('[asked, submits]'), [[STRONG], []]);

    await retype(page, '#password', `${STRONG}!\n`);
    await waitForSubmit(page);
    assert.deepEqual(await page.evaluate('errors'), ['could not check']);
  });

  test("asks the second stage before a script's submit, which no change event precedes", async (t) => {
    const page = await attached(t, '{ policy: { secondStage: async () => true } }');
    await enter(page, STRONG, en.ok);
    await page.evaluate('form.requestSubmit()');
    await waitForText(page, STATUS, en.breached);
    await settle(page);
    assert.deepEqual(await submits(page), []);
  });

  test("drops the second stage's answer about an earlier password", async (t) => {
    const secondStage = '() => new Promise((resolve) => { window.answer = resolve; })';
    const page = await attached(t, `{ policy: { secondStage: ${secondStage} } }`);
    await enter(page, STRONG, en.ok);
    await page.evaluate(`password.dispatchEvent(new Event('change'))`);
    await page.keyboard.type('x');
    await page.evaluate('answer(true)');
    await settle(page);
    assert.equal(await textOf(page, STATUS), en.ok);
  });

  test('an empty message still makes the field invalid', async (t) => {
    const page = await attached(t, `{ messages: { common: '' } }`);
    await page.type('#password', WEAK);
    await page.waitForSelector('[data-verdict=common]');
    assert.equal(await page.evaluate('password.validity.valid'), false);
  });

  test('follows the browser on empty fields, resets and opting out of validation', async (t) => {
    const page = await attached(t);
    await enter(page, WEAK, en.common);
    await page.evaluate('skip.click(); form.noValidate = true; go.click(); form.reset()');
    await settle(page);
    assert.equal(await textOf(page, STATUS), '');
    await page.evaluate('form.noValidate = false; go.click()');
    assert.deepEqual(await submits(page), ['skip', 'cancelled', 'go']);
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

  test('detach leaves the page as it was', async (t) => {
    const page = await open(t, site.url);
    const html = await page.evaluate('form.outerHTML');
    for (const options of ['', '{ status: hint }']) {
      await page.evaluate(`start(${options})`);
      await retype(page, '#password', WEAK);
      await waitForText(page, 'form', en.common);
      await page.evaluate('handle.detach(); handle.detach()');
      assert.equal(await page.evaluate('form.outerHTML'), html);
    }
    await retype(page, '#password', 'abc\n');
    assert.deepEqual(await submits(page), ['go']);
    assert.equal(await page.evaluate('form.outerHTML'), html);
  });

  test('works in a shadow tree', async (t) => {
    const page = await open(t, site.url);
    await page.evaluate(`{
      const field = password;
      document.body.attachShadow({ mode: 'open' }).append(form);
      attach(field, { load: async () => (await import('/pwsieve/small.js')).load() });
      field.value = '${WEAK}';
      form.requestSubmit();
    }`);
    await page.waitForFunction(`form.textContent.includes('${en.common}')`, { polling: 20 });
    assert.deepEqual(await submits(page), []);
  });

  test('names a wrong argument', async (t) => {
    const page = await open(t, site.url);
    const messages = await page.evaluate(`
      [[null, { load() {} }], [password, {}], [password, { load() {}, context: email }]].map((args) => {
        try { attach(...args); } catch (error) { return error.name + ' ' + error.message.split(' ')[0]; }
      })`);
    assert.deepEqual(messages, ['TypeError input', 'TypeError load', 'TypeError context']);
  });
}
