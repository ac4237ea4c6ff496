// The one check that every route makes before it sets a password.
import { HTTPException } from 'hono/http-exception';
import type { LookupError } from 'pwsieve';
import { describe, en, es } from 'pwsieve/locales';
import { loadPolicy } from 'pwsieve/policy';
import type { User } from './accounts.js';

const checker = await loadPolicy('public/policy.json', { banned: ['private.pwsf'] });

export const minLengthFor = (user: User): number | undefined => (user.isAdmin ? 15 : undefined);

/** Why the user may not have this password, in their language, or `undefined` if they may. */
export async function refusalOf(
  password: string,
  user: User,
  language: string,
  previous?: string,
): Promise<string | undefined> {
  const options = { context: [user.name, user.email], previous, minLength: minLengthFor(user) };
  const explanation = await checker.checkAsync(password, options).catch((error: LookupError) => {
    if (error.name !== 'LookupError') throw error;
    console.error('The breach lookup failed:', error.cause);
    throw new HTTPException(503, { message: 'The password could not be checked. Try again.' });
  });
  return explanation.ok ? undefined : describe(explanation, language === 'es' ? es : en);
}
