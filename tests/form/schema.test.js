import assert from 'node:assert/strict';
import { mock, test } from 'node:test';
import { load } from 'pwsieve';
import { describe, en, fr } from 'pwsieve/locales';
import { passwordSchema } from 'pwsieve/schema';
import { STRONG, SUCCESSOR, WEAK } from '../support/recipes.js';

const checker = await load();
const validator = (...args) => passwordSchema(...args)['~standard'].validate;
const messageFor = (password, options, source = checker) =>
  validator(source, options)(password).issues[0].message;

test('with a checker, validation is synchronous and keeps the password as it is', () => {
  const validate = validator(checker);
  assert.deepEqual(validate(` ${STRONG} `), { value: ` ${STRONG} ` });
  assert.deepEqual(validate(WEAK), {
    issues: [{ message: describe(checker.explain(WEAK)), verdict: checker.check(WEAK) }],
  });
});

test('what is not a string is an issue, and is not shown', () => {
  for (const value of [undefined, null, 12345678, [STRONG]]) {
    assert.deepEqual(validator(checker)(value).issues, [{ message: 'The password must be text.' }]);
  }
});

test('messages can be replaced, in part and by functions', () => {
  const validate = validator(checker, { messages: { common: ({ rank }) => `Top ${rank}` } });
  assert.equal(validate(WEAK).issues[0].message, `Top ${checker.check(WEAK).rank}`);
  assert.equal(validate('abc').issues[0].message, describe(checker.explain('abc')));
});

test('the message is the warning, then the suggestions', () => {
  for (const password of ['password', 'asdfghjkl;12', '03/11/1987', 'P@ssw0rd2026!']) {
    const { warning, suggestions } = checker.explain(password);
    assert.equal(messageFor(password), [warning, ...suggestions].map((key) => en[key]).join(' '));
  }
});

test('a short password is told the number, and its advice once', async () => {
  const message = messageFor('vR7kQ2mXw9L', {}, await load({ minLength: 15 }));
  assert.ok(message.startsWith(`${en['too-short']} The minimum number of characters is 15.`));
  assert.equal(message.split(en['add-words']).length, 2);
});

test('`previous` is text, or is read at each use', () => {
  assert.deepEqual(validator(checker, { previous: null })(SUCCESSOR), { value: SUCCESSOR });
  for (const previous of [STRONG, () => STRONG]) {
    assert.ok(messageFor(SUCCESSOR, { previous }).startsWith(en.previous));
  }
});

test("each text replaces its sentence, and English fills the gaps unless the reason is the site's own", () => {
  const { suggestions } = checker.explain('password');
  const advice = (language) => suggestions.map((key) => language[key]).join(' ');
  for (const [messages, expected] of [
    [{ common: 'Own.' }, 'Own.'],
    [{ ...fr, common: 'Own.' }, `${fr['top-10']} ${advice(fr)}`],
    [{ ...fr, 'top-10': 'Top.' }, `Top. ${advice(fr)}`],
    [{ common: 'Own.', 'top-10': 'Top.', [suggestions[0]]: 'Do.' }, 'Top. Do.'],
    [{ ok: 'Own.' }, `${en['top-10']} ${advice(en)}`],
    [{ 'top-10': 'Top.' }, `Top. ${advice(en)}`],
    [{ ...fr, ok: 'Own.' }, `${fr['top-10']} ${advice(fr)}`],
    [JSON.parse(JSON.stringify(fr)), `${fr['top-10']} ${advice(fr)}`],
    [{}, `${en['top-10']} ${advice(en)}`],
  ]) {
    assert.equal(messageFor('password', { messages }), expected);
  }
});

test('the verdict of a wrapped `check` outranks the explanation', () => {
  const wrapped = { ...checker, check: () => ({ ...checker.check(WEAK), reason: 'context' }) };
  for (const password of [WEAK, STRONG])
    assert.equal(messageFor(password, {}, wrapped), en.context);
});

test("a checker's lookups are asked, and the message follows their verdict", async () => {
  const staged = await load({ confirm: (password) => password === WEAK, secondStage: () => true });
  for (const source of [staged, () => staged]) {
    for (const [password, expected] of [
      [WEAK, describe(checker.explain(WEAK))],
      ['password', `${en.word} ${en['add-words']}`],
      [STRONG, en.breached],
    ]) {
      const [{ message }] = (await validator(source)(password)).issues;
      assert.ok(message.startsWith(expected), message);
    }
  }
  const failing = await load({ secondStage: () => Promise.reject(new Error('offline')) });
  await assert.rejects(validator(failing)(STRONG), { name: 'LookupError' });
});

test('it takes a pass mark', () => {
  assert.match(messageFor(STRONG, { minLength: 30 }), /is 30\./);
  assert.ok(messageFor(STRONG, { minGuesses: 1e40 }));
  assert.deepEqual(validator(checker, { minScore: 1 })('Summer2026!'), { value: 'Summer2026!' });
});

test('with a function, it loads once, at first use, and asks the second stage', async () => {
  const source = mock.fn(() => load({ secondStage: (password) => password === STRONG }));
  const validate = validator(source);
  assert.equal(source.mock.callCount(), 0);
  const results = await Promise.all([validate(WEAK), validate(STRONG)]);
  assert.deepEqual(
    results.map(({ issues }) => issues[0].verdict.reason),
    ['common', 'breached'],
  );
  assert.equal(source.mock.callCount(), 1);
});

test('a failed load rejects, and is tried again', async () => {
  const source = mock.fn(() => checker);
  source.mock.mockImplementationOnce(() => Promise.reject(new Error('offline')));
  const validate = validator(source);
  await assert.rejects(validate(STRONG), /offline/);
  assert.deepEqual(await validate(STRONG), { value: STRONG });
});

test('a promise, or an object with no `explain`, in place of a checker is a TypeError', () => {
  assert.throws(() => passwordSchema({ check: checker.check }), TypeError);
  assert.throws(() => passwordSchema(Promise.resolve(checker)), TypeError);
});
