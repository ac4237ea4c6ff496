// The recipes that need no browser. tests/browser/ and better-auth.test.js run the others.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'pwsieve';
import { describe, en } from 'pwsieve/locales';
import { EMAIL, importRecipe, PERSONAL, recipe, STRONG, WEAK } from './support/recipes.js';

const checker = await load();
const told = (password) => describe(checker.explain(password, { context: [EMAIL] }), en, checker);

test('the suggested passwords pass', async () => {
  const { phrase, characters, fitted, kept } = await importRecipe('Suggesting a password');
  for (const password of [phrase, characters, fitted, kept]) assert.ok(checker.check(password).ok);
  assert.match(fitted, /^\w{6}-\w{9}$/);
});

test('TanStack Form takes the Standard Schema', async () => {
  const { form, password } = await importRecipe('Standard Schema');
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
    const { signUp } = await importRecipe(zod, recipe('Zod').replace("'zod'", `'${zod}'`));
    const issues = (password, email) => signUp.safeParse({ email, password }).error?.issues;
    assert.deepEqual(issues(WEAK, EMAIL), [
      { code: 'custom', path: ['password'], message: told(WEAK) },
    ]);
    assert.equal(issues(PERSONAL, EMAIL)[0].message, told(PERSONAL));
    assert.equal(issues(STRONG, EMAIL), undefined);
    for (const email of ['no address', undefined, 7, {}]) {
      assert.deepEqual(
        issues(WEAK, email).flatMap(({ path }) => path),
        ['email', 'password'],
      );
    }
    assert.equal(issues(undefined, EMAIL)[0].code, 'invalid_type');
    assert.equal(signUp.safeParse(null).success, false);
  });
}

test('the server route refuses weak passwords and malformed forms', async () => {
  const { POST } = await importRecipe('A server route');
  const post = (body) => POST(new Request('http://127.0.0.1/', { method: 'POST', body }));
  const signUp = (password) => post(new URLSearchParams({ email: EMAIL, password }));

  const refusal = await signUp(PERSONAL);
  assert.equal(refusal.status, 422);
  assert.deepEqual(await refusal.json(), { reason: 'context', message: told(PERSONAL) });
  assert.equal((await signUp(STRONG)).status, 201);
  assert.equal((await post(new URLSearchParams({ email: EMAIL }))).status, 400);
  assert.equal((await post('not a form')).status, 400);
});
