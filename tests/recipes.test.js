// The recipes that need no browser. tests/browser/ runs the others.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { load } from 'pwsieve';
import { describe, en } from 'pwsieve/locales';
import {
  EMAIL,
  PERSONAL,
  recipe,
  recipeFolder,
  STRONG,
  SUCCESSOR,
  WEAK,
} from './support/recipes.js';

const folder = recipeFolder();
const checker = await load();
const told = (password, options = { context: [EMAIL] }) =>
  describe(checker.explain(password, options), en, checker);

const importLibrary = (name) => import(pathToFileURL(createRequire(`${folder}/`).resolve(name)));

function importRecipe(heading) {
  const file = `${folder}/${heading.replaceAll(' ', '-')}.js`;
  writeFileSync(file, recipe(heading));
  return import(pathToFileURL(file));
}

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

test('Zod reports the password, also while another field is invalid', async () => {
  const { signUp } = await importRecipe('Zod');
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

test('better-auth refuses a weak password at sign-up, change and reset', async () => {
  process.env.BETTER_AUTH_TELEMETRY = '0';
  const { betterAuth } = await importLibrary('better-auth');
  const { memoryAdapter } = await importLibrary('better-auth/adapters/memory');
  const { checkPassword } = await importRecipe('better-auth');
  const origin = 'http://127.0.0.1';
  let token;
  let cookie = '';
  const auth = betterAuth({
    baseURL: origin,
    secret: crypto.randomUUID(),
    database: memoryAdapter({ user: [], session: [], account: [], verification: [] }),
    emailAndPassword: { enabled: true, sendResetPassword: async (mail) => ({ token } = mail) },
    hooks: { before: checkPassword },
    telemetry: { enabled: false },
    logger: { disabled: true },
  });

  /** Gives the status, or the recipe's message. */
  async function post(path, body) {
    const response = await auth.handler(
      new Request(`${origin}/api/auth${path}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', origin, cookie },
        body: JSON.stringify(body),
      }),
    );
    cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
    const { code, message } = await response.json();
    return code === 'WEAK_PASSWORD' ? message : response.status;
  }

  async function assertGuards(set, good) {
    for (const password of [WEAK, PERSONAL]) assert.equal(await set(password), told(password));
    assert.equal(await set({ not: 'text' }), 400);
    assert.equal(await set(good), 200);
    assert.equal(await post('/sign-in/email', { email: EMAIL, password: good }), 200);
  }

  const signUp = (password) => post('/sign-up/email', { name: 'A', email: EMAIL, password });
  await assertGuards(signUp, STRONG);

  const change = (newPassword) =>
    post('/change-password', { currentPassword: STRONG, newPassword });
  assert.equal(await change(SUCCESSOR), told(SUCCESSOR, { previous: STRONG }));
  await assertGuards(change, 'seven brittle kettles argue about Tuesday');

  cookie = '';
  assert.equal(await post('/request-password-reset', { email: EMAIL }), 200);
  assert.equal(
    await post(`/reset-password?token=${token}`, { newPassword: PERSONAL }),
    told(PERSONAL),
  );
  await assertGuards((newPassword) => post('/reset-password', { token, newPassword }), STRONG);
});
