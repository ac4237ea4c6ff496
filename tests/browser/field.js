// What <pwsieve-field> does. offers.js has the passwords that it makes, and look.js how it looks.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { de, en } from 'pwsieve/locales';
import { retype, textOf, waitForText } from '../support/browsers.js';
import { recipe, STRONG, WEAK } from '../support/recipes.js';
import { HEAD } from './fixture.js';
import {
  fill,
  formOpener,
  isVisible,
  judge,
  MESSAGE,
  marksOf,
  markupOf,
  part,
  typeOf,
} from './parts.js';
import { signUp, toldInField, visit, withPolicy } from './site.js';

export function fieldCases({ open }) {
  const openForm = formOpener(open);

  test("the recipe signs up under default-src 'self', and fetches the checker at focus", async (t) => {
    const site = await visit(t, open, {
      '/': withPolicy("default-src 'self'; img-src data:", HEAD + recipe('The password field')),
    });
    await site.page.waitForSelector(MESSAGE);
    const isStyled = await site.page.$eval(part('show'), (button) => button.offsetHeight === 44);
    assert.ok(isStyled);
    const { atFirst, later } = await signUp(site, MESSAGE, toldInField);
    assert.deepEqual(atFirst, ['/', '/pwsieve/pwsieve.js']);
    assert.deepEqual(later, [
      '/pwsieve/standard.js',
      '/pwsieve/presets/standard.js',
      '/pwsieve/wasm-checker-plain.js',
    ]);
  });

  test("the README's first example works", async (t) => {
    const [, language, code] = /```(\w+)\n(.*?)```/s.exec(readFileSync('README.md', 'utf8'));
    assert.equal(language, 'html');
    const html = code.replace('/node_modules/pwsieve/dist/web/', '/pwsieve/');
    const { page } = await visit(t, open, { '/': HEAD + html });
    await judge(page, WEAK, en.common);
  });

  test('the bar tells an empty field, the weakest password, a refusal and a pass apart', async (t) => {
    const page = await openForm(t, { input: 'minlength="18"' });
    const levels = [];
    for (const [password, key] of [
      ['a', 'too-short'],
      [STRONG.slice(0, 17), 'min-length'],
      [STRONG, 'ok'],
      ['', 'use-words'],
    ]) {
      await judge(page, password, en[key].replace('{minLength}', 18));
      levels.push(
        await page.$eval(part('bar'), (bar) => [
          Number(bar.getAttribute('aria-valuenow')),
          Math.round((5 * bar.firstChild.offsetWidth) / bar.offsetWidth),
          bar.getAttribute('aria-valuetext'),
        ]),
      );
    }
    assert.deepEqual(levels, [
      [1, 1, 'Very weak'],
      [3, 3, 'Fair'],
      [5, 5, 'Very strong'],
      [0, 0, 'Not rated'],
    ]);
  });

  test('names and underlines the weak stretches, and shows their text only with the password', async (t) => {
    const page = await openForm(t);
    await judge(page, 'Monkey14.07.1931', en.date);
    assert.deepEqual(await marksOf(page), [
      ['•'.repeat(6), 'word'],
      ['•'.repeat(10), 'date'],
    ]);
    const line = (text) => getComputedStyle(text).borderBottomStyle;
    assert.equal(await page.$eval(`${part('weak')} samp`, line), 'solid');
    assert.doesNotMatch(await markupOf(page), /Monkey|1931/);
    await page.click(part('show'));
    assert.deepEqual(await marksOf(page), [
      ['Monkey', 'word'],
      ['14.07.1931', 'date'],
    ]);

    await judge(page, '<b>x', en['too-short']);
    assert.match(await textOf(page, part('pieces')), /^<.*b.*>.*x/);
  });

  test('the message describes the input, which is marked invalid', async (t) => {
    const page = await openForm(t);
    await judge(page, WEAK, en.common);
    const description = `document.getElementById(password.getAttribute('aria-describedby')).textContent`;
    assert.equal(await page.evaluate(description), toldInField(WEAK));
    assert.equal(await page.evaluate(`password.getAttribute('aria-invalid')`), 'true');
  });

  test('Show keeps the focus and the caret, and a submit or a reset hides again', async (t) => {
    const page = await openForm(t);
    await page.type('#password', STRONG);
    await page.evaluate('password.setSelectionRange(3, 3)');
    await page.click(part('show'));
    await page.keyboard.type('+');
    assert.equal(await page.evaluate('password.value'), STRONG.replace(/.../, '$&+'));
    assert.deepEqual([await typeOf(page), await textOf(page, part('show'))], ['text', 'Hide']);
    await waitForText(page, MESSAGE, en.ok);

    for (const action of ['requestSubmit', 'reset']) {
      if ((await typeOf(page)) === 'password') await page.click(part('show'));
      await page.evaluate(`password.form.${action}()`);
      assert.deepEqual(
        [await typeOf(page), await textOf(page, part('show'))],
        ['password', 'Show'],
      );
    }
  });

  test('Show has a full name, turns writing aids off, and is the only such button', async (t) => {
    const page = await openForm(t);
    const name = () => page.$eval(part('show'), (button) => button.getAttribute('aria-label'));
    assert.equal(await name(), 'Show password');
    await page.click(part('show'));
    assert.equal(await name(), 'Hide password');
    const aids = ['spellcheck', 'autocorrect', 'autocapitalize', 'writingsuggestions'];
    assert.deepEqual(
      await page.evaluate((names) => names.map((each) => password.getAttribute(each)), aids),
      ['false', 'off', 'none', 'false'],
    );
    // Only Edge keeps the rule, so this watches what a new page's sheet is given.
    const script = `<script>const { replaceSync } = CSSStyleSheet.prototype;
      CSSStyleSheet.prototype.replaceSync = function (css) { this.css = css; replaceSync.call(this, css) };
      </script><script src="/pwsieve/pwsieve.js"></script>`;
    const watched = await openForm(t, { script });
    assert.match(
      await watched.evaluate('document.adoptedStyleSheets[0].css'),
      /^pwsieve-field.* ::-ms-reveal\{display:none/,
    );
  });

  test('it hides again when its dialog closes, or when the page empties, disables or sends it', async (t) => {
    const page = await openForm(t);
    await page.evaluate(`window.box = document.body.appendChild(document.createElement('dialog'));
      box.append(document.forms[0])`);
    await page.evaluate(`password.form.method = 'dialog'`);
    for (const action of [
      'box.close()',
      `go.focus(); password.value = ''`,
      'password.disabled = true',
      `password.form.submit(); if (password.type === 'text') throw new Error('sent as text')`,
    ]) {
      await page.evaluate('box.close(); password.disabled = false; box.showModal()');
      await judge(page, WEAK, en.common);
      await page.click(part('show'));
      assert.equal(await typeOf(page), 'text');
      await page.evaluate(action);
      await page.waitFor(`password.type === 'password'`);
    }
  });

  test('with no room for several words, it does not advise them', async (t) => {
    const page = await openForm(t, { input: 'maxlength="16"' });
    await judge(page, 'password', en['top-10']);
    assert.equal(await textOf(page, MESSAGE), `${en['top-10']} ${en['use-manager']}`);
  });

  test('the keyboard reaches each button in turn, and none of them submits', async (t) => {
    const page = await openForm(t);
    await page.evaluate('password.form.onsubmit = () => { throw new Error("submitted") }');
    await page.type('#password', `${WEAK}\n`);
    await waitForText(page, MESSAGE, en.common);
    // A submit that was held for the checker is tried again by a timer, and takes the focus back.
    await page.evaluate('new Promise((resolve) => setTimeout(resolve))');
    for (const name of ['show', 'suggest', 'strengthen']) {
      await page.keyboard.press('Tab');
      assert.equal(await page.evaluate('field.shadowRoot.activeElement.part[1]'), name);
    }
    await page.keyboard.press('Enter');
    await waitForText(page, MESSAGE, en.ok);
    assert.equal(await page.evaluate('document.activeElement.id'), 'password');
  });

  test('each part can be left out', async (t) => {
    const names = ['show', 'pieces', 'bar', 'message', 'suggest', 'strengthen'];
    const page = await openForm(t);
    await judge(page, WEAK, en.common);
    for (const without of [...names, 'bar suggest', 'bar,show', '']) {
      await page.evaluate(`field.setAttribute('without', '${without}')`);
      const shown = await Promise.all(names.map((name) => isVisible(page, name)));
      assert.deepEqual(
        shown,
        names.map((name) => !without.includes(name)),
      );
    }
  });

  test("takes the script tag's settings, and follows them and `lang` as they change", async (t) => {
    const page = await openForm(t, { host: 'data-pwsieve="small" data-pwsieve-previous="#old"' });
    await fill(page, '#old', STRONG);
    await judge(page, `${STRONG}2`, en.previous);
    assert.ok(page.requests.includes('/pwsieve/presets/small.js'));
    await judge(page, 'Widgetron#x7', en.ok);
    await page.evaluate(`field.dataset.pwsieveTerms = 'Widgetron'; document.body.lang = 'de'`);
    await waitForText(page, `${MESSAGE}[lang=de]`, de.banned);
    assert.equal(await textOf(page, part('show')), 'Zeigen');
  });

  test("as a module, it takes the page's own `load` and messages, also set before it is defined", async (t) => {
    const script = `<script type="module">
      field.load = async () => (await import('/pwsieve/small.js')).load({ minLength: 30 });
      field.messages = { show: 'Peek', 'too-short': 'Longer' };
      import('/pwsieve/element.js');
    </script>`;
    const page = await openForm(t, { script });
    await waitForText(page, part('show'), 'Peek');
    await retype(page, '#password', `${STRONG}\n`);
    await waitForText(page, MESSAGE, 'Longer');
    assert.equal(await textOf(page, MESSAGE), 'Longer');
    assert.equal(await page.evaluate('field.checker.minLength'), 30);
    assert.ok(!page.requests.some((path) => path.includes('standard')));
  });

  test('follows a new input, and leaves the old one as it was', async (t) => {
    const page = await openForm(t);
    await page.evaluate('window.first = password; window.before = first.outerHTML');
    await judge(page, WEAK, en.common);
    await page.evaluate('first.remove()');
    assert.deepEqual([await marksOf(page), await isVisible(page, 'suggest')], [[], false]);
    await page.evaluate(`field.insertAdjacentHTML('beforeend', before)`);
    await judge(page, STRONG, en.ok);
    assert.ok(await page.evaluate('first.outerHTML === before && first.validity.valid'));
  });
}
