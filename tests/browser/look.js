// How <pwsieve-field> looks, in a page that gives it no CSS or a little.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as locales from 'pwsieve/locales';
import { waitForText } from '../support/browsers.js';
import {
  EMAIL,
  example,
  importLibrary,
  PERSONAL,
  recipe,
  STRONG,
  SUCCESSOR,
} from '../support/recipes.js';
import { assertAccessible, generate, judge, MESSAGE, measure, part } from './parts.js';
import { visit } from './site.js';

const { en } = locales;
const LANGUAGES = Object.entries(locales)
  .filter(([, messages]) => messages.ok)
  .map(([name, messages]) => [name.replace('Hant', '-Hant'), messages]);
const RIGHT_TO_LEFT = ['ar', 'fa', 'he'];

const pageWith = (css = '') => `<!doctype html><html lang="en"><meta charset="utf-8">
  <title>Sign up</title><link rel="icon" href="data:,">
  <meta name="viewport" content="width=device-width"><style>${css}</style>
  <main><h1>Sign up</h1><form>
    <pwsieve-field id="field" data-pwsieve-languages="" data-pwsieve-words="${EMAIL}"
        data-pwsieve-terms="Widgetron" data-pwsieve-previous="#old">
      <label for="password">Password</label>
      <input id="password" type="password">
    </pwsieve-field>
    <button style="width: 99px; height: 44px; background: none; color: inherit">Go</button>
  </form></main><data id="old" value="${SUCCESSOR}"></data>
  <script src="/pwsieve/pwsieve.js"></script>`;

/** A password for each kind of message. */
const PASSWORDS = [
  'xq',
  'password',
  'P@ssw0rd2026!',
  'Monkey14.07.1931',
  'qwertyuiop1987',
  'i love my family',
  'Widgetron#x7',
  PERSONAL,
  STRONG,
  'vR7kQ2mXw9Lp4Tz8 '.repeat(30),
  'x'.repeat(2000),
];

/** Runs in the page. Gives the layout for each password, hidden and shown, and then with Caps Lock. */
async function layOut(measure, passwords) {
  const find = (name) => field.shadowRoot.querySelector(`[part~=${name}]`);
  const layouts = [];
  for (const value of passwords) {
    password.value = value;
    await null;
    for (const modifierCapsLock of [false, true]) {
      password.dispatchEvent(new KeyboardEvent('keyup', { modifierCapsLock }));
      field.check();
      const isCut = ['hint', 'message'].some(
        (name) => find(name).scrollHeight > find(name).clientHeight + 2,
      );
      layouts.push({ message: find('message').textContent, layout: { ...measure(), isCut } });
      find('show').click();
    }
  }
  return layouts;
}

const styleOf = (page, selector, property) =>
  page.$eval(selector, (element, property) => getComputedStyle(element)[property], property);

const boxOf = (page, selector) =>
  page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

/** Without its fonts, which are not served. */
const packaged = (path) => () =>
  readFileSync(`tests/recipes/node_modules/${path}`, 'utf8').replace(/@font-face\{.*?\}/g, '');
const bootstrap = packaged('bootstrap/dist/css/bootstrap.min.css');

async function tailwind(markup) {
  const { compile } = (await importLibrary('tailwindcss')).default;
  const { build } = await compile(packaged('tailwindcss/index.css')());
  return build(markup.split(/[\s"]+/));
}

/** Each has markup, and a function that gives its style sheet. */
const DESIGN_SYSTEMS = {
  'the recipe for Bootstrap': [example('bootstrap.html'), bootstrap],
  'the recipe for Tailwind': [example('tailwind.html'), tailwind],
  "Bootstrap's own group": [
    `<pwsieve-field><div class="mb-3">
      <label for="password" class="form-label">Password</label>
      <input id="password" type="password" class="form-control">
      <div class="form-text">Keep it to yourself, and use it on no other site.</div>
    </div></pwsieve-field>`,
    bootstrap,
  ],
  "GOV.UK's form group": [
    `<pwsieve-field><div class="govuk-form-group">
      <label for="password" class="govuk-label">Password</label>
      <div class="govuk-hint">Keep it to yourself, and use it on no other site.</div>
      <input id="password" type="password" class="govuk-input">
    </div></pwsieve-field>`,
    packaged('govuk-frontend/dist/govuk/govuk-frontend.min.css'),
  ],
};

/** Runs in the page. */
function isLevel() {
  const button = password.closest('pwsieve-field').shadowRoot.querySelector('[part~=show]');
  const [box, show] = [password, button].map((element) => element.getBoundingClientRect());
  const gaps = [box.top - show.top, box.bottom - show.bottom];
  return gaps.every((gap) => Math.abs(gap) < 0.5) && box.width > 200 && box.right < show.left;
}

export function lookCases({ openAlone, browser }) {
  async function openPage(t, css) {
    const { page } = await visit(t, openAlone, { '/': pageWith(css) });
    await page.setViewport({ width: 360, height: 700 });
    return page;
  }

  test('in each language at 360 pixels, nothing moves or spills, and each target is 44 pixels', async (t) => {
    const page = await openPage(t);
    assert.equal(LANGUAGES.length, 23);
    for (const [lang, messages] of LANGUAGES) {
      const dir = RIGHT_TO_LEFT.includes(lang) ? 'rtl' : 'ltr';
      await page.evaluate((root) => void Object.assign(document.documentElement, root), {
        lang,
        dir,
      });
      await judge(page, 'password', messages['top-10']);
      const layouts = await page.evaluate(
        `(${layOut})(${measure}, ${JSON.stringify(['', ...PASSWORDS])})`,
      );
      assert.equal(new Set(layouts.map(({ message }) => message)).size, 2 * (PASSWORDS.length + 1));
      const expected = { places: layouts[0].layout.places, spills: false, small: [], isCut: false };
      for (const { message, layout } of layouts) {
        assert.deepEqual({ lang, message, ...layout }, { lang, message, ...expected });
      }
      await generate(page);
      assert.deepEqual((await page.evaluate(measure)).places, expected.places, lang);
      await page.evaluate(`password.value = ''`);
      const showComesLast = await page.$eval(
        part('show'),
        (show) => show.getBoundingClientRect().x > password.getBoundingClientRect().x,
      );
      assert.equal(showComesLast, dir === 'ltr');
    }
  });

  for (const [name, css] of [
    ['no CSS', ''],
    ['a dark scheme', ':root { color-scheme: dark; background: Canvas }'],
    ['its own dark colours', ':root { background: #1b2130; color: #dfe5f1 }'],
  ]) {
    test(`axe-core finds nothing in a page with ${name}`, async (t) => {
      const page = await openPage(t, css);
      await waitForText(page, part('hint'), en['use-words']);
      await assertAccessible(page);
      for (const [password, key] of [
        ['Monkey14.07.1931', 'date'],
        ['vR7kQ2mXw9Lp4Tz8', 'ok'],
      ]) {
        await judge(page, password, en[key]);
        await assertAccessible(page);
      }
      await generate(page);
      await assertAccessible(page);
    });
  }

  test("nothing moves when a server's long refusal goes", async (t) => {
    const page = await openPage(t);
    await page.evaluate(`field.refuse('You have used this password before. '.repeat(9))`);
    const { places } = await page.evaluate(measure);
    await judge(page, 'password', en['top-10']);
    assert.deepEqual((await page.evaluate(measure)).places, places);
  });

  for (const [name, [markup, cssFor]] of Object.entries(DESIGN_SYSTEMS)) {
    test(`in ${name}, Show is level with the input and as tall, and axe-core finds nothing`, async (t) => {
      const html = pageWith(await cssFor(markup)).replace(
        /<pwsieve-field.*<\/pwsieve-field>/s,
        markup,
      );
      const { page } = await visit(t, openAlone, { '/': html });
      for (const width of [800, 360]) {
        await page.setViewport({ width, height: 700 });
        await judge(page, 'password', en['top-10']);
        await page.waitFor(`(${isLevel})()`);
      }
      await assertAccessible(page);
    });
  }

  test('Show stands beside the input, also if that is in its label or a wrapper', async (t) => {
    const page = await openPage(t);
    const input = '<input id="password" type="password">';
    const replace = (html) => `field.innerHTML = ${JSON.stringify(html)}`;
    for (const change of [
      replace(`<label>Password ${input}</label>`),
      replace(`<label for="password">Password</label><p>Hint</p><div>${input}</div><p>More</p>`),
      replace(`${input}<label for="password">Password</label>`),
      `field.insertAdjacentHTML('afterbegin', '<p>Hint</p>')`,
    ]) {
      await page.evaluate(change);
      assert.ok(await page.evaluate(isLevel), change);
    }
  });

  test('the pieces run as the password does, whichever way the page does', async (t) => {
    const page = await openPage(t);
    for (const [root, password, message, side] of [
      [{ lang: 'ar', dir: 'rtl' }, '1987sunshine', locales.ar['add-words'], 1],
      [{ lang: 'en', dir: 'ltr' }, 'אבגדהוזח1987', en['add-words'], -1],
    ]) {
      await page.evaluate((root) => void Object.assign(document.documentElement, root), root);
      await judge(page, password, message);
      const [first, last] = await Promise.all(
        ['first', 'last'].map((end) => boxOf(page, `${part('piece')}:${end}-child`)),
      );
      assert.equal(Math.sign(last.left - first.left), side);
    }
  });

  // Only Chromium's protocol can force colours.
  if (browser === 'Chromium') {
    test('in forced colours, the bar is drawn in the colour of the text', async (t) => {
      const page = await openPage(t);
      await page.emulateMedia({ 'forced-colors': 'active', 'prefers-color-scheme': 'dark' });
      await judge(page, 'password', en['top-10']);
      const ink = await styleOf(page, 'h1', 'color');
      assert.equal(ink, 'rgb(255, 255, 255)');
      assert.equal(await styleOf(page, part('fill'), 'backgroundColor'), ink);
      assert.equal(await styleOf(page, MESSAGE, 'color'), ink);
    });
  }

  test("takes the page's font, its custom properties and its rules for parts", async (t) => {
    const css = `body { font: 20px cursive } input { border-width: 3px } ${recipe('Styling')}`;
    const page = await openPage(t, css);
    await judge(page, 'password', en['top-10']);
    for (const [selector, property, value] of [
      ['#password', 'fontFamily', 'cursive'],
      ['#password', 'borderTopWidth', '3px'],
      ['#password', 'borderTopLeftRadius', '0px'],
      [part('suggest'), 'fontFamily', 'cursive'],
      [part('suggest'), 'color', 'rgb(102, 51, 153)'],
      [MESSAGE, 'fontSize', '17.5px'],
      [MESSAGE, 'fontWeight', '600'],
    ]) {
      assert.equal(await styleOf(page, selector, property), value, `${selector} ${property}`);
    }
  });
}
