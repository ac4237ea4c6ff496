// What the field and `attach` find in their own form, with no attribute and no option.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { build } from 'esbuild';
import { en } from 'pwsieve/locales';
import { waitForText } from '../support/browsers.js';
import { EMAIL, PERSONAL, recipeFolder, STRONG, SUCCESSOR } from '../support/recipes.js';
import { HEAD } from './fixture.js';
import { fill, judge, MESSAGE } from './parts.js';
import { ERRORS, visit } from './site.js';

const README_TAG = /```html\n(.*?)```/s
  .exec(readFileSync('README.md', 'utf8'))[1]
  .replace('/node_modules/pwsieve/dist/web/', '/pwsieve/');

const BY_ATTACH = `<input id="password" type="password" autocomplete="new-password">
  <script type="module">
    import { attach } from '/pwsieve/form.js';
    import { load } from '/pwsieve/standard.js';
    window.start = (options) => (window.handle = attach(password, { load, ...options }));
    start();
  </script>`;

const NAME = 'Vrellik Quonzath';
const PHONE = '0471 958 3062';
const DATED = 'Zq#k12031999';

const ADDRESS = `<input type="email" value="${EMAIL}">`;
const OLD = `<input type="password" autocomplete="current-password" value="${STRONG}">`;

/** Each has markup, the password that it makes weak, and that password's warning. */
const FOUND = [
  [ADDRESS, EMAIL],
  [`<input autocomplete="section-a shipping family-name" value="${NAME}">`, PERSONAL],
  [`<input name="user[firstName]" value="${NAME}">`, NAME],
  [`<input name="reset_password[username]" value="${NAME}">`, PERSONAL],
  [`<input type="hidden" autocomplete="username" value="${EMAIL}">`, PERSONAL],
  [`<input name="ResetPassword.UserName" value="${NAME}">`, PERSONAL],
  [`<input id="reset_password_email" value="${EMAIL}">`, PERSONAL],
  [`<input name="telephone" value="${PHONE}">`, 'xq#04719583062'],
  [`<input type="tel" value="${PHONE}">`, 'xq#04719583062'],
  ['<input type="date" value="1999-03-12">', DATED],
  [
    `<input autocomplete="bday-day" value="12"><input autocomplete="bday-year" value="1999">
    <select autocomplete="bday-month"><option>3</option></select>`,
    DATED,
  ],
  [OLD, STRONG, 'previous'],
  [
    `<label>Confirm your current password <input type="password" name="current_password" autocomplete="new-password" value="${STRONG}"></label>`,
    STRONG,
    'previous',
  ],
  [`<input type="password" name="oldPassword" value="${STRONG}">`, SUCCESSOR, 'previous'],
  [`<label>Current password <input type="password" value="${STRONG}"></label>`, STRONG, 'previous'],
];

/** None of these may make `STRONG` weak, though each holds it. */
const PASSED_OVER = [
  '<input type="password">',
  '<input type="password" autocomplete="username">',
  '<input type="password" autocomplete="current-password" name="password_confirmation">',
  '<label>Repeat the previous password <input type="password"></label>',
  '<input name="user_password_confirmation">',
  '<input name="user_pass2">',
  '<input type="tel" autocomplete="one-time-code">',
  ...['pin', 'cardnumber', 'cvv', 'email_verification_code'].map(
    (name) => `<input type="tel" name="${name}">`,
  ),
  '<input type="hidden" name="user_token">',
  '<input name="comment">',
  '<input type="email" form="other">',
];

export function ownFormCases({ open }) {
  for (const [name, markup, status] of [
    ["the README's tag", README_TAG, MESSAGE],
    ['attach', BY_ATTACH, '[role=status]'],
  ]) {
    async function openForm(t) {
      const html = `${HEAD}${ERRORS}<form><div id="others"></div>${markup}</form><form id="other"></form>`;
      const { page } = await visit(t, open, { '/': html });
      await page.waitForSelector(status);
      const expect = async (others, password, key) => {
        await page.evaluate(`others.innerHTML = ${JSON.stringify(others)}; password.value = ''`);
        await fill(page, '#password', password);
        await waitForText(page, status, en[key]);
      };
      return { page, expect };
    }

    test(`${name} refuses the user's own details and old password`, async (t) => {
      const { expect } = await openForm(t);
      for (const [others, password, warning = 'context'] of FOUND) {
        await expect('', password, 'ok');
        await expect(others, password, warning);
      }
    });

    test(`${name} reads no secret, and no field of another form`, async (t) => {
      const { page, expect } = await openForm(t);
      for (const others of PASSED_OVER)
        await expect(others.replace('<input', `<input value="${STRONG}"`), STRONG, 'ok');
      await expect(`<input type="password" name="username" value="${STRONG}">`, STRONG, 'ok');
      await page.evaluate(`others.firstChild.type = 'text'`);
      await fill(page, '#password', SUCCESSOR);
      assert.ok(await page.evaluate('password.validity.valid'));
    });

    test(`for ${name}, an empty attribute turns either off`, async (t) => {
      const { page, expect } = await openForm(t);
      const both = ADDRESS + OLD;
      await page.evaluate(`password.dataset.pwsieveContext = ''`);
      await expect(both, PERSONAL, 'ok');
      await expect(both, STRONG, 'previous');
      await page.evaluate(`password.dataset.pwsievePrevious = ''`);
      await expect(both, STRONG, 'ok');
      assert.deepEqual(await page.evaluate('errors'), []);
    });

    if (name !== 'attach') continue;
    test("attach's `context` adds to the form's, and an empty one turns that off", async (t) => {
      const { page, expect } = await openForm(t);
      for (const [options, password, key] of [
        [`{ context: ['Zorblaxia'] }`, PERSONAL, 'context'],
        ['{ context: [] }', PERSONAL, 'ok'],
        ['{ context: [] }', STRONG, 'previous'],
        ['{ previous: null }', STRONG, 'ok'],
      ]) {
        await page.evaluate(`handle.detach(); start(${options})`);
        await expect(ADDRESS + OLD, password, key);
      }
    });
  }

  const openTag = async (t, inner, script = '', routes = {}) => {
    const html = `${HEAD}${ERRORS}<form><pwsieve-field>${inner}</pwsieve-field></form>${script}`;
    return (
      await visit(t, open, { '/': `${html}<script src="/pwsieve/pwsieve.js"></script>`, ...routes })
    ).page;
  };

  for (const [name, attributes, errors] of [
    [
      'by autocomplete',
      ['current', 'new', 'new'].map((age) => `autocomplete="${age}-password"`),
      0,
    ],
    ['by their names', ['name="old"', 'name="new"', 'name="again"'], 0],
    ['by their order, which it reports', ['', '', ''], 1],
  ]) {
    test(`around three password inputs, the tag finds the new one ${name}`, async (t) => {
      const [old, own, again] = attributes.map((each) => `<input type="password" ${each}`);
      const page = await openTag(t, `${old} value="${STRONG}">${own} id="password">${again}>`);
      await judge(page, SUCCESSOR, en.previous);
      assert.equal(await page.evaluate('errors.length'), errors);
    });
  }

  for (const [name, markup, key] of [
    [
      'a later field that is marked as current is',
      'OWN autocomplete="new-password"> OLD',
      'previous',
    ],
    ['one that may be a mislabelled confirmation is not', 'OWN> OLD', 'ok'],
    [
      'the field that a confirmation repeats is not',
      'PLAIN OWN name="confirmation"> <input type="password">',
      'ok',
    ],
  ]) {
    test(`${name} the old password`, async (t) => {
      const inner = markup
        .replace('OWN', '<input type="password" id="password" data-pwsieve')
        .replace('OLD', OLD)
        .replace('PLAIN', `<input type="password" value="${STRONG}">`);
      const page = await openTag(t, '', `<form>${inner}</form>`);
      await fill(page, '#password', STRONG);
      await waitForText(page, '[role=status]', en[key]);
    });
  }

  test("around Shoelace's input, the tag and the attribute say that they need a plain one", async (t) => {
    const { outputFiles } = await build({
      stdin: {
        contents: `import '@shoelace-style/shoelace/dist/components/input/input.js'`,
        resolveDir: recipeFolder(),
      },
      bundle: true,
      write: false,
    });
    for (const [inner, after, cause] of [
      ['<sl-input type="password"></sl-input>', '', 'pwsieve-field'],
      ['<sl-input></sl-input>', '', 'pwsieve-field'],
      ['', '<sl-input data-pwsieve></sl-input>', 'data-pwsieve'],
    ]) {
      const page = await openTag(t, inner, `${after}<script src="/sl.js"></script>`, {
        '/sl.js': outputFiles[0].text,
      });
      await page.waitForSelector('sl-input >>> input');
      await page.focus('sl-input >>> input');
      await page.waitFor('errors.length > 0');
      assert.match(
        `${await page.evaluate('errors')}`,
        RegExp(`^${cause}: needs a plain <input>[^,]*$`),
      );
    }
  });
}
