// The recipes that need no browser. tests/browser.test.js runs the others.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { en } from 'pwsieve/locales';
import { EMAIL, PERSONAL, recipe, STRONG, WEAK } from './support/recipes.js';

/** From inside the package, where its own name and its development dependencies resolve. */
function importRecipe(heading) {
  const file = new URL(`../build/recipes/${heading.replaceAll(' ', '-')}.js`, import.meta.url);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, recipe(heading));
  return import(file);
}

test('TanStack Form takes the Standard Schema', async () => {
  const { form, password } = await importRecipe('Standard Schema');
  const errorsFor = (value) => {
    password.handleChange(value);
    return password.state.meta.errors.map(({ message }) => message);
  };
  assert.deepEqual(errorsFor(WEAK), [en.common]);
  assert.equal(form.state.canSubmit, false);
  assert.deepEqual(errorsFor(PERSONAL), []);
  form.setFieldValue('email', EMAIL);
  assert.deepEqual(errorsFor(PERSONAL), [en.context]);
  assert.deepEqual(errorsFor(STRONG), []);
  assert.equal(form.state.canSubmit, true);
});

test('Zod reports the reason at the password', async () => {
  const { signUp } = await importRecipe('Zod');
  const issues = (password) => signUp.safeParse({ email: EMAIL, password }).error?.issues;
  assert.deepEqual(issues(WEAK), [{ code: 'custom', path: ['password'], message: en.common }]);
  assert.equal(issues(PERSONAL)[0].message, en.context);
  assert.equal(issues(STRONG), undefined);
});

test('the server route refuses weak passwords and malformed forms', async () => {
  const { POST } = await importRecipe('A server route');
  const post = (body) => POST(new Request('http://127.0.0.1/', { method: 'POST', body }));
  const signUp = (password) => post(new URLSearchParams({ email: EMAIL, password }));

  const refusal = await signUp(PERSONAL);
  assert.equal(refusal.status, 422);
  assert.deepEqual(await refusal.json(), { reason: 'context', message: en.context });
  assert.equal((await signUp(STRONG)).status, 201);
  assert.equal((await post(new URLSearchParams({ email: EMAIL }))).status, 400);
  assert.equal((await post('not a form')).status, 400);
});
