// The passwords that <pwsieve-field> makes: Suggest, and the offer to add words.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from 'pwsieve';
import { en } from 'pwsieve/locales';
import { textOf, waitForText } from '../support/browsers.js';
import { EMAIL, STRONG, SUCCESSOR, WEAK } from '../support/recipes.js';
import {
  fill,
  formOpener,
  generate,
  isVisible,
  judge,
  MESSAGE,
  markupOf,
  part,
  typeOf,
} from './parts.js';
import { delayed, unreachable } from './site.js';

const checker = await load();
const SUGGEST = '/pwsieve/suggest.js';

const values = (page) => page.evaluate('[old.value, password.value, again.value]');

export function offerCases({ open }) {
  const openForm = formOpener(open);

  for (const [input, shape] of [
    ['', /^[a-z]+(-[a-z]+){5,}$/],
    ['maxlength="16"', /^[\w-]{16}$/],
  ]) {
    test(`Suggest fills the field and its confirmation${input && `, within ${input}`}`, async (t) => {
      const page = await openForm(t, { input });
      await page.evaluate(`field.style.width = '200px'`);
      await judge(page, WEAK, en.common);
      assert.ok(!page.requests.includes(SUGGEST));
      await page.click(part('suggest'));
      await waitForText(page, MESSAGE, en.ok);
      const [old, password, again] = await values(page);
      assert.match(password, shape);
      assert.deepEqual([old, again], ['', password]);

      const shown = await page.$eval(part('password'), (whole) => ({
        text: whole.textContent,
        isCut: whole.scrollWidth > whole.clientWidth || whole.scrollHeight > whole.clientHeight,
      }));
      assert.deepEqual(shown, { text: password, isCut: false });
      await page.click(part('show'));
      assert.ok(!(await markupOf(page)).includes(password.slice(0, 12)));
    });
  }

  test('after a refusal, it offers to keep the password and add words', async (t) => {
    const page = await openForm(t, { input: 'maxlength="32"' });
    await page.type('#password', WEAK);
    await waitForText(page, MESSAGE, en.typing);
    assert.equal(await isVisible(page, 'strengthen'), false);
    await page.keyboard.press('Enter');
    await page.click(part('strengthen'));
    await waitForText(page, MESSAGE, en.ok);
    const [, password, again] = await values(page);
    assert.match(password, RegExp(`^(?=.{0,32}$)${WEAK}(-[a-z]+){3,}$`));
    assert.ok(checker.check(password.slice(WEAK.length)).ok);
    assert.deepEqual([again, await textOf(page, part('password'))], [password, password]);
    assert.equal(await isVisible(page, 'strengthen'), false);
  });

  test('it offers nothing that could not fit, or that could not be typed', async (t) => {
    const page = await openForm(t);
    await judge(page, WEAK, en.common);
    for (const [change, expected] of [
      ['password.maxLength = 64', [true, true]],
      ['password.maxLength = 20', [true, false]],
      ['password.maxLength = 10', [false, false]],
      ['password.maxLength = 64; password.readOnly = true', [false, false]],
    ]) {
      await page.evaluate(change);
      const offers = [await isVisible(page, 'suggest'), await isVisible(page, 'strengthen')];
      assert.deepEqual(offers, expected, change);
    }
  });

  test('with no network Suggest says so, and it works once that is back', async (t) => {
    let isOnline = false;
    const file = readFileSync('dist/web/suggest.js');
    const page = await openForm(t, undefined, {
      [SUGGEST]: (response) => (isOnline ? file : unreachable(response)),
    });
    await page.click(part('suggest'));
    await waitForText(page, MESSAGE, 'No password could be suggested');
    assert.equal(await page.evaluate('errors.length'), 1);
    isOnline = true;
    await page.click(part('suggest'));
    await waitForText(page, MESSAGE, en.ok);
  });

  test("a suggestion meets the checker's lengths and the input's, and its pattern", async (t) => {
    const page = await openForm(t);
    await page.evaluate(
      `void (field.load = async () => (await import('/pwsieve/small.js')).load({ maxLength: 19 }))`,
    );
    assert.ok((await generate(page)).length <= 19);
    await page.evaluate('field.load = undefined');
    await page.waitFor(`field.checker.check('${STRONG}').ok`);
    for (const [change, shape] of [
      ['password.minLength = 60', /^[a-z-]{60,}$/],
      ['password.minLength = 31; password.maxLength = 32', /^[\w-]{31,32}$/],
      [`password.minLength = 8; password.pattern = '(?=.*[A-Z])(?=.*[0-9]).*'`, /^\w+-\w+-\w+$/],
      [`password.pattern = '.*[!?*].*'`, /^\w+!\w+!\w+$/],
      [`password.pattern = '[A-Za-z0-9]+'`, /^\w{18}$/],
    ]) {
      await page.evaluate(change);
      await page.waitFor('field.checker.minLength === password.minLength');
      assert.match(await generate(page), shape);
    }
  });

  test('a suggestion meets any `pattern` or `passwordrules` that can be met, or is not offered', async (t) => {
    const page = await openForm(t);
    await generate(page);
    for (const [name, rule, shape] of [
      ['pattern', '[A-Za-z0-9]{8,16}', /^\w{16}$/],
      ['pattern', '(?=.*[@#$%]).{8,}', /[@#$%]/],
      ['pattern', '(?=.*\\d)(?=.*[@#])(?=.*[*+])[\\w@#*+]{20}', /^(?=.*[@#])(?=.*[*+]).{20}$/],
      ['pattern', '[a-z]+', /^[a-z]{15,}$/],
      ['pattern', '\\d{6}'],
      ['pattern', '[а-я]+'],
      ['passwordrules', 'required: digit', /^\d{20,}$/],
      [
        'passwordrules',
        'required: upper; required: digit; allowed: lower; maxlength: 14',
        /^(?=.*[A-Z])(?=.*\d)[^\W_]{14}$/,
      ],
      [
        'passwordrules',
        'required: [;]]; allowed: lower, upper, digit; minlength: 40',
        /^(?=.*[;\]])[\w;\]]{40,}$/,
      ],
      ['passwordrules', 'allowed: lower, [-]; max-consecutive: 1', /^(?!.*(.)\1)[a-z-]+$/],
      ['passwordrules', 'maxlength: 8'],
    ]) {
      await page.evaluate(
        (name, rule) => {
          for (const each of ['pattern', 'passwordrules']) password.removeAttribute(each);
          password.setAttribute(name, rule);
        },
        name,
        rule,
      );
      assert.equal(await isVisible(page, 'suggest'), !!shape, rule);
      if (shape) assert.match(await generate(page), shape);
    }
    assert.deepEqual(await page.evaluate('errors'), []);
  });

  test('the code that makes a password is downloaded at a press, or for an input with rules', async (t) => {
    const page = await openForm(t);
    const fetched = () => page.requests.filter((path) => /generate|suggest/.test(path));
    await judge(page, WEAK, en.common);
    assert.deepEqual(fetched(), []);
    await page.evaluate(`password.pattern = '[0-9]{6}'`);
    await page.waitForSelector(`${part('suggest')}[hidden]`);
    assert.deepEqual(fetched(), ['/pwsieve/field-generate.js']);
  });

  test('"Keep it" meets the pattern, or is not offered', async (t) => {
    const page = await openForm(t, { input: 'pattern="[A-Za-z0-9]+"' });
    await judge(page, 'Sunshine1', en.common);
    assert.match(await generate(page, 'strengthen'), /^Sunshine1[a-z]{9,}$/);
    for (const pattern of ['[A-Za-z0-9]{8,16}', '.*[0-9]']) {
      await page.evaluate(`password.pattern = '${pattern}'`);
      await judge(page, WEAK, en.common);
      assert.equal(await isVisible(page, 'strengthen'), false);
    }
  });

  test('no field but the confirmation is filled, and an attribute can name that', async (t) => {
    const others = [
      '<input autocomplete="new-password">',
      '<input type="password" id="previous">',
      '<input type="password" maxlength="4">',
      '<input type="password" disabled>',
      '<div hidden><input type="password"></div>',
      '<pwsieve-field><input type="password" id="second"></pwsieve-field>',
    ];
    const page = await openForm(t, {
      host: 'data-pwsieve-previous="#previous"',
      between: others.join(''),
    });
    for (const [change, filled] of [
      ['', ['password', 'again']],
      [`field.dataset.pwsieveConfirmation = '#second'`, ['password', 'second']],
      [`field.dataset.pwsieveConfirmation = ''`, ['password']],
    ]) {
      await page.evaluate(`document.forms[0].reset(); ${change}`);
      await generate(page);
      const ids = `[...document.querySelectorAll('input')].filter(({ value }) => value).map(({ id }) => id)`;
      assert.deepEqual(await page.evaluate(ids), filled);
    }
  });

  test("it does not offer to keep the previous password, the user's details or a term", async (t) => {
    const page = await openForm(t, {
      host: 'data-pwsieve-terms="Acme"',
      between: `<input type="email" value="${EMAIL}">`,
    });
    await fill(page, '#old', STRONG);
    for (const [password, key, isOffered] of [
      [SUCCESSOR, 'previous', false],
      [EMAIL, 'context', false],
      ['Acme2026!x', 'banned', false],
      ['Acme1', 'too-short', false],
      ['Vrellik', 'too-short', false],
      ['kettle', 'too-short', true],
    ]) {
      await judge(page, password, en[key]);
      assert.equal(await isVisible(page, 'strengthen'), isOffered, password);
    }
  });

  test('Suggest is busy while it waits, and gives up if the element has moved meanwhile', async (t) => {
    const [words, deliver] = delayed('dist/web/suggest.js');
    const page = await openForm(t, undefined, { [SUGGEST]: words });
    await page.click(part('suggest'));
    await page.waitForSelector(`${part('suggest')}[aria-busy=true]`);
    await page.evaluate('field.parentNode.prepend(field)');
    deliver();
    await generate(page);
    await page.click(part('show'));
    assert.equal(await typeOf(page), 'password');
  });
}
