// Sign-up, change and reset, on Hono. docs/guide.md walks through it. Run it from this folder.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { languageDetector } from 'hono/language';
import * as accounts from './accounts.js';
import { changeFields, forgotFields, page, resetFields, signUpFields } from './pages.js';
import { refusalOf } from './passwords.js';

const app = new Hono();
let origin = '';

app.use(bodyLimit({ maxSize: 100_000 }));
app.use(languageDetector({ supportedLanguages: ['en', 'es'], order: ['header'], caches: false }));

const pwsieve = dirname(createRequire(import.meta.url).resolve('pwsieve/package.json'));
const rewriteRequestPath = (path: string): string => path.slice('/pwsieve'.length);
app.get('/pwsieve/*', serveStatic({ root: join(pwsieve, 'dist/web'), rewriteRequestPath }));
app.get('/*', serveStatic({ root: 'public' }));

async function readForm<Name extends string>(c: Context, ...names: Name[]) {
  const form = await c.req.parseBody();
  if (names.every((name) => typeof form[name] === 'string')) return form as Record<Name, string>;
  throw new HTTPException(400, { message: `Send ${names.join(', ')}.` });
}

function userOfLink(c: Context): accounts.User {
  const user = accounts.userOfReset(c.req.param('token') ?? '');
  if (user) return user;
  throw new HTTPException(404, { message: 'This link has expired.' });
}

app.get('/', (c) => c.redirect('/signup'));
app.get('/signup', (c) => c.html(page('Sign up', c.var.language, signUpFields())));
app.get('/change', (c) => c.html(page('Change', c.var.language, changeFields())));
app.get('/forgot', (c) => c.html(page('Reset', c.var.language, forgotFields())));
app.get('/reset/:token', (c) => c.html(page('Reset', c.var.language, resetFields(userOfLink(c)))));

app.post('/signup', async (c) => {
  const { language } = c.var;
  const { name, email, password } = await readForm(c, 'name', 'email', 'password');
  const user = { name, email };
  const refusal = await refusalOf(password, user, language);
  if (refusal) return c.html(page('Sign up', language, signUpFields(user, refusal)), 422);
  if (!accounts.addUser(user)) throw new HTTPException(409, { message: 'That address is taken.' });
  await accounts.setPassword(user, password);
  return c.html(page('Welcome', language), 201);
});

app.post('/change', async (c) => {
  const { language } = c.var;
  const { email, current, password } = await readForm(c, 'email', 'current', 'password');
  const user = await accounts.authenticate(email, current);
  if (!user) throw new HTTPException(401, { message: 'The address or the password is wrong.' });
  const refusal = await refusalOf(password, user, language, current);
  if (refusal) return c.html(page('Change', language, changeFields(email, refusal)), 422);
  await accounts.setPassword(user, password);
  return c.html(page('Your password is changed', language));
});

app.post('/forgot', async (c) => {
  const user = accounts.findUser((await readForm(c, 'email')).email);
  if (user) accounts.mailResetLink(user, origin);
  return c.html(page('If that address has an account, a link is on its way', c.var.language));
});

app.post('/reset/:token', async (c) => {
  const { language } = c.var;
  const user = userOfLink(c);
  const { password } = await readForm(c, 'password');
  const refusal = await refusalOf(password, user, language);
  if (refusal) return c.html(page('Reset', language, resetFields(user, refusal)), 422);
  await accounts.setPassword(user, password);
  return c.html(page('Your password is changed', language));
});

serve(
  { fetch: app.fetch, hostname: '127.0.0.1', port: Number(process.env.PORT ?? 8080) },
  ({ port }) => {
    origin = `http://127.0.0.1:${port}`;
    console.log(`The example is at ${origin}/signup`);
  },
);
