// The recipes that need no browser. tests/browser/ and better-auth.test.js run the others.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'pwsieve';
import { describe, en } from 'pwsieve/locales';
import {
  BREACHED,
  EMAIL,
  example,
  importRecipe,
  importWithLookup,
  PERSONAL,
  STRONG,
  UNKNOWN,
  WEAK,
} from '../support/recipes.js';

const checker = await load();
const told = (password) => describe(checker.explain(password, { context: [EMAIL] }), en);

test('the suggested passwords pass', async () => {
  const { phrase, characters, fitted, kept } = await importRecipe('Suggesting a password');
  for (const password of [phrase, characters, fitted, kept]) assert.ok(checker.check(password).ok);
  assert.match(fitted, /^\w{6}-\w{9}$/);
});

test('the field with no DOM refuses a weak password', async (t) => {
  const log = t.mock.method(console, 'log', () => {});
  const { mayGo } = await importRecipe('Any framework or design system');
  assert.deepEqual([mayGo, log.mock.calls.at(-1).arguments], [false, ['refused', told(WEAK)]]);
});

test('TanStack Form takes the Standard Schema', async () => {
  const { form, password } = await importRecipe('tanstack-form', example('tanstack-form.js'));
  const errorsFor = (value) => {
    password.handleChange(value);
    return password.state.meta.errors.map(({ message }) => message);
  };
  assert.deepEqual(errorsFor(WEAK), [told(WEAK)]);
  assert.equal(form.state.canSubmit, false);
  assert.deepEqual(errorsFor(PERSONAL), []);
  form.setFieldValue('email', EMAIL);
  assert.deepEqual(errorsFor(PERSONAL), [told(PERSONAL)]);
  assert.deepEqual(errorsFor(STRONG), []);
  assert.equal(form.state.canSubmit, true);
});

for (const zod of ['zod-4.0', 'zod-4.1', 'zod']) {
  test(`${zod} reports the password, also while another field is invalid`, async () => {
    const code = example('zod.js').replace("'zod'", `'${zod}'`);
    const { signUp } = await importWithLookup(zod, code);
    const issues = async (password, email) =>
      (await signUp.safeParseAsync({ email, password })).error?.issues;
    assert.deepEqual(await issues(WEAK, EMAIL), [
      { code: 'custom', path: ['password'], message: told(WEAK) },
    ]);
    assert.equal((await issues(PERSONAL, EMAIL))[0].message, told(PERSONAL));
    assert.equal(await issues(STRONG, EMAIL), undefined);
    assert.ok((await issues(BREACHED, EMAIL))[0].message.startsWith(en.breached));
    await assert.rejects(issues(UNKNOWN, EMAIL), { name: 'LookupError' });
    for (const email of ['no address', undefined, 7, {}]) {
      assert.deepEqual(
        (await issues(WEAK, email)).flatMap(({ path }) => path),
        ['email', 'password'],
      );
    }
    assert.equal((await issues(undefined, EMAIL))[0].code, 'invalid_type');
    assert.equal((await signUp.safeParseAsync(null)).success, false);
  });
}

test('the server route refuses weak and breached passwords, and malformed forms', async (t) => {
  const { POST } = await importWithLookup('route');
  const post = (body) => POST(new Request('http://127.0.0.1/', { method: 'POST', body }));
  const signUp = (password) => post(new URLSearchParams({ email: EMAIL, password }));

  const refusal = await signUp(PERSONAL);
  assert.equal(refusal.status, 422);
  assert.deepEqual(await refusal.json(), { reason: 'context', message: told(PERSONAL) });
  assert.equal((await signUp(STRONG)).status, 201);
  assert.equal((await (await signUp(BREACHED)).json()).reason, 'breached');
  t.mock.method(console, 'error', () => {});
  assert.equal((await signUp(UNKNOWN)).status, 503);
  assert.equal((await post(new URLSearchParams({ email: EMAIL }))).status, 400);
  assert.equal((await post('not a form')).status, 400);
});
