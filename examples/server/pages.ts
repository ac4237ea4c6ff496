// The forms. `html` escapes whatever it is given.
import { html } from 'hono/html';
import type { User } from './accounts.js';
import { minLengthFor } from './passwords.js';

type Html = ReturnType<typeof html>;

const input = (label: string, name: string, type: string, autocomplete: string, value = ''): Html =>
  html`<p><label>${label}
    <input name="${name}" type="${type}" autocomplete="${autocomplete}" value="${value}" required>
  </label></p>`;

/** The reset page knows its user, and so can hold an administrator to the server's length. */
const newPassword = (refusal?: string, user?: User): Html =>
  html`
    <pwsieve-field data-pwsieve-policy="/policy.json" data-pwsieve-refusal="${refusal}"
                   minlength="${user && minLengthFor(user)}">
      <label for="password">New password</label>
      <input id="password" name="password" type="password" autocomplete="new-password" required
             ${refusal && 'autofocus'}>
      <noscript>${refusal}</noscript>
    </pwsieve-field>
    <script src="/pwsieve/pwsieve.js" defer></script>`;

export const signUpFields = (user?: User, refusal?: string): Html =>
  html`${input('Name', 'name', 'text', 'name', user?.name)}
    ${input('E-mail', 'email', 'email', 'username', user?.email)} ${newPassword(refusal)}`;

export const changeFields = (email?: string, refusal?: string): Html =>
  html`${input('E-mail', 'email', 'email', 'username', email)}
    ${input('Current password', 'current', 'password', 'current-password')} ${newPassword(refusal)}`;

export const forgotFields = (): Html => input('E-mail', 'email', 'email', 'username');

export const resetFields = (user: User, refusal?: string): Html =>
  html`<input name="name" type="hidden" value="${user.name}">
    <input name="email" autocomplete="username" value="${user.email}" hidden>
    ${newPassword(refusal, user)}`;

/** Only the field and the refusal are in the user's language. */
export const page = (title: string, language: string, fields?: Html): Html =>
  html`<!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width">
    <title>${title}</title>
    <nav><a href="/signup">Sign up</a> <a href="/change">Change</a> <a href="/forgot">Reset</a></nav>
    <h1>${title}</h1>
    ${fields && html`<form method="post" lang="${language}">${fields}<button>Send</button></form>`}
    </html>`;
