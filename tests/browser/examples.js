// The components in examples/recipes, each on `createField`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { en } from 'pwsieve/locales';
import { retype, waitForText } from '../support/browsers.js';
import { EMAIL, example, PERSONAL, STRONG, SUCCESSOR, WEAK } from '../support/recipes.js';
import { appRunner, inReact, inSvelte, inVue } from './apps.js';
import { holdTimers } from './fixture.js';
import { PASSWORD, toldInField } from './site.js';

const STATUS = '[role=status]';
/** A server that has seen `STRONG` before. */
const SIGN_UP = `async (account) => (send(account), account.password === '${STRONG}' ? 'Used before.' : undefined)`;

const onReact = (name) =>
  inReact(
    `import { SignUp } from '../../examples/recipes/${name}';`,
    `<SignUp signUp={${SIGN_UP}} />`,
  );

const APPS = {
  MUI: () => onReact('mui.tsx'),
  'react-hook-form': () => onReact('react-hook-form.tsx'),
  Vue: () => inVue(example('SignUp.vue'), `{ signUp: ${SIGN_UP} }`),
  Svelte: () => inSvelte(example('SignUp.svelte'), `{ signUp: ${SIGN_UP} }`),
};

export function exampleCases({ open }) {
  const run = appRunner(open);

  for (const [name, app] of Object.entries(APPS)) {
    test(`${name} stops weak passwords, shows the server's refusal, and signs up`, async (t) => {
      const { page } = await run(t, app());
      const isInvalid = () => page.$eval(PASSWORD, (input) => input.getAttribute('aria-invalid'));
      await page.type('[type=email]', EMAIL);
      await page.type(PASSWORD, WEAK);
      await waitForText(page, STATUS, en.typing);
      assert.equal(await isInvalid(), 'false');
      for (const [password, message] of [
        [WEAK, toldInField(WEAK)],
        [PERSONAL, toldInField(PERSONAL)],
        [STRONG, 'Used before.'],
      ]) {
        await retype(page, PASSWORD, `${password}\n`);
        await waitForText(page, STATUS, message);
        assert.equal(await isInvalid(), 'true');
      }
      await page.keyboard.type('2\n');
      await page.waitFor('sent.length > 1');
      assert.deepEqual(await page.evaluate('sent'), [STRONG, SUCCESSOR]);
      await waitForText(page, STATUS, en.ok);
    });

    test(`if the download stalls, ${name} says that it waits, and goes on after ten seconds`, async (t) => {
      const body = `<main></main><script>${holdTimers(10_000, 'giveUp')}</script>`;
      const { page } = await run(t, app(), { body, stalled: 'standard' });
      await page.type('[type=email]', EMAIL);
      await page.type(PASSWORD, `${SUCCESSOR}\n`);
      await waitForText(page, STATUS, en.checking);
      assert.deepEqual(await page.evaluate('sent'), []);
      await page.waitFor('(giveUp(), sent.length > 0)');
    });
  }

  test('react-hook-form shows a weak password and an empty required field at once', async (t) => {
    const { page } = await run(t, APPS['react-hook-form']());
    await page.type(PASSWORD, `${WEAK}\n`);
    await waitForText(page, STATUS, toldInField(WEAK));
    await waitForText(page, '[role=alert]', 'Enter your address.');
  });
}
