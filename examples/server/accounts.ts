// Stands in for your database and your mailer. Nothing here is particular to pwsieve.
import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';

export interface User {
  name: string;
  email: string;
  isAdmin?: boolean;
}

const RESET_LIFETIME = 15 * 60_000;

const users = new Map<string, User>();
const hashes = new Map<User, { salt: Buffer; hash: Buffer }>();
const resets = new Map<string, { user: User; expires: number }>();

const derive = (password: string, salt: Buffer): Promise<Buffer> =>
  promisify(scrypt)(password.normalize(), salt, 32) as Promise<Buffer>;

export const findUser = (email: string): User | undefined => users.get(email.toLowerCase());

/** False if the address is taken. */
export function addUser(user: User): boolean {
  if (findUser(user.email)) return false;
  users.set(user.email.toLowerCase(), user);
  return true;
}

/** Also ends every reset that the user has begun. */
export async function setPassword(user: User, password: string): Promise<void> {
  for (const [token, reset] of resets) if (reset.user === user) resets.delete(token);
  const salt = randomBytes(16);
  hashes.set(user, { salt, hash: await derive(password, salt) });
}

export async function authenticate(email: string, password: string): Promise<User | undefined> {
  const user = findUser(email);
  const stored = user && hashes.get(user);
  const hash = await derive(password, stored?.salt ?? Buffer.alloc(16));
  return stored && timingSafeEqual(hash, stored.hash) ? user : undefined;
}

export function mailResetLink(user: User, origin: string): void {
  const token = randomBytes(32).toString('base64url');
  resets.set(token, { user, expires: Date.now() + RESET_LIFETIME });
  console.log(`Mail to ${JSON.stringify(user.email)}: ${origin}/reset/${token}`);
}

export function userOfReset(token: string): User | undefined {
  const reset = resets.get(token);
  return reset && reset.expires > Date.now() ? reset.user : undefined;
}

// The administrator has no password until they reset it.
addUser({ name: 'Administrator', email: 'admin@example.org', isAdmin: true });
