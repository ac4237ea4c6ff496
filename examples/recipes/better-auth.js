// A plugin for better-auth 1.7.20 or later: `betterAuth({ plugins: [passwordCheck] })`. Install the
// same version of @better-auth/core. It checks sign-up, change, reset and `setPassword`, and the
// routes of the admin, e-mail OTP and phone number plugins. Old weak passwords still sign in.
import { tryGetCurrentAuthEndpointContext } from '@better-auth/core/context';
import { APIError, createAuthMiddleware } from 'better-auth/api';
import { load } from 'pwsieve';
import { describe, en } from 'pwsieve/locales';

// If your page has a policy, call `loadPolicy('policy.json')` here instead.
const checker = await load();
const DETAILS = ['name', 'email', 'username', 'displayUsername', 'phoneNumber'];

async function check(password, user, previous) {
  const context = DETAILS.map((key) => user?.[key]);
  const explanation = await checker
    .checkAsync(password, { context, previous })
    .catch(console.error);
  // A breach lookup has failed. To go on without it, use the `verdict` of the error.
  if (!explanation) {
    throw new APIError('SERVICE_UNAVAILABLE', {
      message: 'The password could not be checked. Try again.',
    });
  }
  if (explanation.ok) return;
  throw new APIError('BAD_REQUEST', { code: 'WEAK_PASSWORD', message: describe(explanation, en) });
}

async function checkRoute(password, { path, body, query, context }) {
  const { adapter, internalAdapter, session } = context;
  const checkFor = async (field, value) =>
    check(password, await adapter.findOne({ model: 'user', where: [{ field, value }] }));

  switch (path) {
    case '/sign-up/email':
      return check(password, body);
    case '/admin/create-user':
      return check(password, { ...body.data, ...body });
    case '/admin/set-user-password':
      return checkFor('id', body.userId);
    case '/email-otp/reset-password':
      return checkFor('email', body.email.toLowerCase());
    case '/phone-number/reset-password':
      return checkFor('phoneNumber', body.phoneNumber);
    case '/reset-password': {
      const reset = await internalAdapter.findVerificationValue(
        `reset-password:${body.token || query.token}`,
      );
      return checkFor('id', reset.value);
    }
    default: // changePassword and setPassword, but not signing in, which also hashes
      if (body?.newPassword) await check(password, session?.user, body.currentPassword);
  }
}

export const passwordCheck = {
  id: 'pwsieve',
  // By the time that it hashes, better-auth has verified the session, token or code, so a refusal
  // tells a stranger nothing about the account. Hashing outside a route, as a migration script
  // might, checks nothing.
  init({ password: original }) {
    async function hash(password) {
      const request = tryGetCurrentAuthEndpointContext();
      if (request) await checkRoute(password, request);
      return original.hash(password);
    }
    return { context: { password: { ...original, hash } } };
  },
  // A refusal leaves a reset token or code valid, unless your own `verifyOTP` has used up an SMS
  // code. So that route is also checked beforehand, though without the account's stored details.
  hooks: {
    before: [
      {
        matcher: ({ path, body }) =>
          path === '/phone-number/reset-password' && typeof body?.newPassword === 'string',
        handler: createAuthMiddleware(async ({ body }) => check(body.newPassword, body)),
      },
    ],
  },
};
