// Whole pages, and a sign-up on them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { load } from 'pwsieve';
import { describe, en } from 'pwsieve/locales';
import { retype, serve, waitForText } from '../support/browsers.js';
import { EMAIL, PERSONAL, recipe, STRONG, WEAK } from '../support/recipes.js';
import { HEAD } from './fixture.js';

export const PASSWORD = '[type=password]';

/** Lists each error's message in `errors`. */
export const ERRORS = `<script>errors = []; addEventListener('pwsieve:error', (event) => {
  errors.push(event.detail.message);
  event.preventDefault();
})</script>`;

export const unreachable = (response) => void response.writeHead(503);

export const never = () => new Promise(() => {});

/** A route that gives the file only once the second function is called. */
export function delayed(path) {
  let deliver;
  const delivery = new Promise((resolve) => {
    deliver = () => resolve(readFileSync(path));
  });
  return [() => delivery, deliver];
}

export const withPolicy = (policy, text) => (response) => {
  response.setHeader('content-security-policy', policy);
  return text;
};

/** The recipe for the script tag, in a page of that language. */
export const inLanguage = (lang, attribute = '') =>
  `${HEAD}${ERRORS}<body lang="${lang}">${recipe('One script tag').replace('data-pwsieve ', `${attribute} $&`)}`;

const checker = await load();

/** What a page with the standard preset should say, once `EMAIL` is typed. */
export const told = (password, messages = en) =>
  describe(checker.explain(password, { context: [EMAIL] }), messages, checker);

/** The element advises a password manager before anything is typed, and not in each message. */
export const toldInField = (password) => told(password, { ...en, 'use-manager': '' });

export async function visit(t, open, routes) {
  const site = await serve({ '/signup': `${HEAD}<h1>Welcome</h1>`, ...routes });
  t.after(site.close);
  return { page: await open(t, site.url), requests: site.requests };
}

/** Tries a weak password, a personal one and a strong one. Gives what the page then had fetched. */
export async function signUp({ page, requests }, status = '[role=status]', tell = told) {
  await page.waitForSelector(status);
  const atFirst = [...requests];
  await page.type('[name=email]', EMAIL);
  await page.type(PASSWORD, `${WEAK}\n`);
  await waitForText(page, status, tell(WEAK));
  const loaded = [...requests];

  await retype(page, PASSWORD, `${PERSONAL}\n`);
  await waitForText(page, status, tell(PERSONAL));
  await retype(page, PASSWORD, STRONG);
  assert.deepEqual(requests, loaded);
  await page.follow(() => page.keyboard.press('Enter'));
  assert.deepEqual(requests, [...loaded, '/signup']);
  return { atFirst, later: loaded.slice(atFirst.length) };
}

/** The packs and messages among the requests. */
export const extras = (requests) =>
  requests.filter((path) => /languages|locales/.test(path)).sort();
