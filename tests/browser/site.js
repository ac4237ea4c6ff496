// Whole pages, and a sign-up on them.
import assert from 'node:assert/strict';
import { load } from 'pwsieve';
import { describe, en } from 'pwsieve/locales';
import { retype, serve, waitForText } from '../support/browsers.js';
import { EMAIL, PERSONAL, STRONG, WEAK } from '../support/recipes.js';
import { HEAD } from './fixture.js';

export const PASSWORD = '[type=password]';

const checker = await load();

/** What a page with the standard preset should say, once `EMAIL` is typed. */
export const told = (password, messages = en) =>
  describe(checker.explain(password, { context: [EMAIL] }), messages, checker);

export async function visit(t, open, routes) {
  const site = await serve({ '/signup': `${HEAD}<h1>Welcome</h1>`, ...routes });
  t.after(site.close);
  return { page: await open(t, site.url), requests: site.requests };
}

/** Tries a weak password, a personal one and a strong one. Gives what the page then had fetched. */
export async function signUp({ page, requests }, messages = en) {
  await page.waitForSelector('[role=status]');
  const atFirst = [...requests];
  await page.type('[name=email]', EMAIL);
  await page.type(PASSWORD, `${WEAK}\n`);
  await waitForText(page, 'form', told(WEAK, messages));
  const loaded = [...requests];

  await retype(page, PASSWORD, `${PERSONAL}\n`);
  await waitForText(page, 'form', told(PERSONAL, messages));
  await retype(page, PASSWORD, STRONG);
  assert.deepEqual(requests, loaded);
  await page.follow(() => page.keyboard.press('Enter'));
  assert.deepEqual(requests, [...loaded, '/signup']);
  return { atFirst, later: loaded.slice(atFirst.length) };
}
