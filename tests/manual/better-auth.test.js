// examples/recipes/better-auth.js, on every route of better-auth that sets a password.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'pwsieve';
import { describe, en } from 'pwsieve/locales';
import {
  BREACHED,
  EMAIL,
  importLibrary,
  importWithLookup,
  PERSONAL,
  STRONG,
  SUCCESSOR,
  UNKNOWN,
  WEAK,
} from '../support/recipes.js';

process.env.BETTER_AUTH_TELEMETRY = '0';
const { betterAuth } = await importLibrary('better-auth');
const { memoryAdapter } = await importLibrary('better-auth/adapters/memory');
const { admin, bearer, emailOTP, phoneNumber, username } =
  await importLibrary('better-auth/plugins');
const { passwordCheck } = await importWithLookup('better-auth');
const checker = await load();

const ORIGIN = 'http://127.0.0.1';
const NEXT = 'seven brittle kettles argue about Tuesday';
const DETAILS = { username: 'thraxomelvu', phoneNumber: '+447700900583' };
const USER = { name: 'Ozmerith Plaxundo', email: EMAIL, ...DETAILS };
// Each of these is weak only beside one detail of `USER`.
const OWN = [PERSONAL, 'PlaxundoOzmerith7', 'thraxomelvu#47'];
const BY_PHONE = 'Zq447700900583';

const told = (password, options) =>
  describe(checker.explain(password, { context: Object.values(USER), ...options }), en);

/** A server with an empty database. `sent` holds the last token or code that it has sent. */
function start(phoneOptions) {
  const database = { user: [], session: [], account: [], verification: [] };
  const sent = {};
  const keep = async (message) => void Object.assign(sent, message);
  const auth = betterAuth({
    baseURL: ORIGIN,
    secret: crypto.randomUUID(),
    database: memoryAdapter(database),
    emailAndPassword: {
      enabled: true,
      sendResetPassword: keep,
      // In place of scrypt, which would take most of the tests' time.
      password: {
        hash: async (text) => `#${text}`,
        verify: async ({ hash, password }) => hash === `#${password}`,
      },
    },
    plugins: [
      passwordCheck,
      admin(),
      bearer(),
      username(),
      emailOTP({ sendVerificationOTP: keep }),
      phoneNumber({ sendOTP: keep, sendPasswordResetOTP: keep, ...phoneOptions }),
    ],
    telemetry: { enabled: false },
    logger: { disabled: true },
  });

  const request = (path, body, headers) =>
    auth.handler(
      new Request(`${ORIGIN}/api/auth${path}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', origin: ORIGIN, ...headers },
        body: JSON.stringify(body),
      }),
    );

  /** Adds a user past the check, as if they had joined before it, and signs them in. */
  async function add(user = USER, password = STRONG) {
    const context = await auth.$context;
    const { id } = await context.internalAdapter.createUser({ ...user, phoneNumberVerified: true });
    const account = { userId: id, accountId: id, providerId: 'credential' };
    await context.internalAdapter.linkAccount({
      ...account,
      password: await context.password.hash(password),
    });
    const { headers } = await request('/sign-in/email', { email: user.email, password });
    return {
      id,
      cookie: { cookie: headers.getSetCookie()[0].split(';')[0] },
      bearer: { authorization: `Bearer ${headers.get('set-auth-token')}` },
    };
  }

  return { auth, database, sent, add, post: (...args) => outcomeOf(request(...args)) };
}

/** The plugin's message, or else the status. */
async function outcomeOf(pending) {
  const response = await pending;
  const { code, message } = await response.json().catch(() => ({})); // a 401 may be empty
  return code === 'WEAK_PASSWORD' ? message : response.status;
}

const ADMIN = { name: 'Admin', email: 'admin@example.org', role: 'admin' };
const NEW_USER = { name: USER.name, email: EMAIL, data: DETAILS };

/** Each prepares a server, and gives a function that sets the password of `USER`. */
const ROUTES = {
  'sign-up'({ post }) {
    return (password) => post('/sign-up/email', { ...USER, phoneNumber: undefined, password });
  },
  async 'a reset link'({ add, post, sent }) {
    await add();
    await post('/request-password-reset', { email: EMAIL });
    return (newPassword) => post('/reset-password', { token: sent.token, newPassword });
  },
  async 'a reset link, with its token in the query'({ add, post, sent }) {
    await add();
    await post('/request-password-reset', { email: EMAIL });
    return (newPassword) => post(`/reset-password?token=${sent.token}`, { newPassword });
  },
  async 'a code by e-mail'({ add, post, sent }) {
    await add();
    await post('/email-otp/request-password-reset', { email: EMAIL });
    const email = EMAIL.toUpperCase();
    return (password) => post('/email-otp/reset-password', { email, otp: sent.otp, password });
  },
  async 'a code by SMS'({ add, post, sent }) {
    await add();
    await post('/phone-number/request-password-reset', DETAILS);
    const body = { phoneNumber: USER.phoneNumber, otp: sent.code };
    return (newPassword) => post('/phone-number/reset-password', { ...body, newPassword });
  },
  'createUser on the server'({ auth }) {
    return (password) =>
      outcomeOf(auth.api.createUser({ body: { ...NEW_USER, password }, asResponse: true }));
  },
};

for (const session of ['cookie', 'bearer']) {
  Object.assign(ROUTES, {
    async [`a change, by ${session}`]({ add, post }) {
      const headers = (await add())[session];
      return (newPassword) =>
        post('/change-password', { currentPassword: STRONG, newPassword }, headers);
    },
    async [`setPassword, by ${session}`]({ add, auth, database }) {
      const headers = new Headers((await add())[session]);
      database.account.length = 0; // as for a user who has only signed in through a provider
      return (newPassword) =>
        outcomeOf(auth.api.setPassword({ body: { newPassword }, headers, asResponse: true }));
    },
    async [`an admin's new user, by ${session}`]({ add, post }) {
      const headers = (await add(ADMIN))[session];
      return (password) => post('/admin/create-user', { ...NEW_USER, password }, headers);
    },
    async [`an admin's change, by ${session}`]({ add, post }) {
      const { id: userId } = await add();
      const headers = (await add(ADMIN))[session];
      return (newPassword) => post('/admin/set-user-password', { userId, newPassword }, headers);
    },
  });
}

test("the user's own passwords are weak only for that user", () => {
  for (const password of [...OWN, BY_PHONE]) assert.ok(checker.check(password).ok, password);
});

for (const [name, prepare] of Object.entries(ROUTES)) {
  test(`${name}: is checked with the user's details, and works after refusals`, async () => {
    const server = start();
    const set = await prepare(server);
    const signIn = (password) => server.post('/sign-in/email', { email: EMAIL, password });
    // better-auth takes no phone number at sign-up.
    for (const password of [WEAK, ...OWN, ...(name === 'sign-up' ? [] : [BY_PHONE])]) {
      assert.equal(await set(password), told(password), password);
      assert.equal(await signIn(password), 401);
    }
    assert.equal(await set({ not: 'text' }), 400);
    assert.equal(await set(NEXT), 200);
    assert.equal(await signIn(NEXT), 200);
  });
}

test('a change is compared with the current password', async () => {
  const { add, post } = start();
  const body = { currentPassword: STRONG, newPassword: SUCCESSOR };
  assert.equal(
    await post('/change-password', body, (await add()).bearer),
    told(SUCCESSOR, { previous: STRONG }),
  );
});

test('an old weak password signs in and can be changed, and a wrong one is only wrong', async () => {
  const { add, post } = start();
  const { cookie } = await add(USER, WEAK);
  for (const [path, known, unknown] of [
    ['email', { email: EMAIL }, { email: 'nobody@example.org' }],
    ['username', { username: USER.username }, { username: 'nobody' }],
    ['phone-number', { phoneNumber: USER.phoneNumber }, { phoneNumber: '+15555550100' }],
  ]) {
    assert.equal(await post(`/sign-in/${path}`, { ...known, password: WEAK }), 200);
    assert.equal(
      await post(`/sign-in/${path}`, { ...unknown, password: WEAK, newPassword: WEAK }),
      401,
    );
  }
  assert.equal(
    await post('/change-password', { currentPassword: WEAK, newPassword: NEXT }, cookie),
    200,
  );
});

test("a wrong token or code, or no session, tells nothing of the user's details", async () => {
  const { add, post } = start();
  const { id: userId } = await add();
  const [, password] = OWN;
  const body = {
    ...DETAILS,
    userId,
    email: EMAIL,
    token: 'x',
    otp: '0',
    password,
    newPassword: password,
  };
  for (const path of ['', '/email-otp', '/phone-number']) {
    assert.equal(await post(`${path}/reset-password`, body), 400);
  }
  assert.equal(await post('/admin/set-user-password', body), 401);
});

test("a weak password does not use up a code that the site's own verifyOTP checks", async () => {
  const codes = new Set(['123456']);
  const { add, post } = start({ verifyOTP: ({ code }) => codes.delete(code) });
  await add();
  const reset = (newPassword) =>
    post('/phone-number/reset-password', {
      phoneNumber: USER.phoneNumber,
      otp: '123456',
      newPassword,
    });
  for (const password of [WEAK, BY_PHONE]) assert.equal(await reset(password), told(password));
  assert.equal(await reset(NEXT), 200);
});

for (const [name, prepare] of Object.entries(ROUTES)) {
  test(`${name} refuses a breached password, and sets none while the lookup fails`, async (t) => {
    t.mock.method(console, 'error', () => {});
    const server = start();
    const set = await prepare(server);
    assert.ok(`${await set(BREACHED)}`.startsWith(en.breached));
    assert.equal(await set(UNKNOWN), 503);
    assert.ok(server.database.account.every(({ password }) => password === `#${STRONG}`));
  });
}
