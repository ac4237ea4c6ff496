// How the tests reach into <pwsieve-field>, in a page of their own or in the demo.
import assert from 'node:assert/strict';
import axe from 'axe-core';
import { waitForText } from '../support/browsers.js';
import { HEAD } from './fixture.js';
import { ERRORS, visit } from './site.js';

const SCRIPT = '<script src="/pwsieve/pwsieve.js"></script>';

export const part = (name) => `pwsieve-field >>> [part~=${name}]`;
export const MESSAGE = part('message');

/** Gives a function that opens a form for changing a password. The page also has its `requests`. */
export const formOpener =
  (open) =>
  async (t, { host = '', input = '', between = '', script = SCRIPT } = {}, routes = {}) => {
    const html = `${HEAD}${ERRORS}<form action="/signup" onsubmit="return false">
      <input id="old" type="password" autocomplete="current-password">
      <pwsieve-field id="field" ${host}>
        <label for="password">Password</label>
        <input id="password" name="password" type="password" ${input}>
      </pwsieve-field>
      ${between}
      <input id="again" type="password">
      <button id="go">Go</button>
    </form>${script}`;
    const { page, requests } = await visit(t, open, { '/': html, ...routes });
    return { ...page, requests };
  };

export const isVisible = (page, name) =>
  page.$eval(part(name), (element) => element.checkVisibility({ visibilityProperty: true }));

/** Sets a field as pasting or a menu would. */
export const fill = (page, selector, value) =>
  page.$eval(
    selector,
    (field, value) => {
      field.value = value;
      for (const type of ['input', 'change'])
        field.dispatchEvent(new Event(type, { bubbles: true }));
    },
    value,
  );

export async function judge(page, password, message) {
  await fill(page, '#password', password);
  await waitForText(page, password ? MESSAGE : part('hint'), message);
}

/** Presses the button once it is offered, and gives the password that it has made. */
export async function generate(page, name = 'suggest') {
  const before = await page.evaluate('password.value');
  await page.waitForSelector(`${part(name)}:not([hidden])`);
  await page.click(part(name));
  await page.waitFor(`password.value !== ${JSON.stringify(before)}`);
  await page.waitForSelector(`${MESSAGE}[data-verdict=ok]`);
  return page.evaluate('password.value');
}

export const typeOf = (page) => page.evaluate('password.type');

/** The text and the name of each weak stretch. */
export const marksOf = (page) =>
  page.$eval(part('pieces'), (strip) =>
    [...strip.querySelectorAll('[part~=weak]')].map((mark) =>
      [...mark.children].map((child) => child.textContent),
    ),
  );

/** All that the page and the element hold, but for the values of fields. */
export const markupOf = (page) =>
  page.evaluate(
    `document.body.innerHTML + document.querySelector('pwsieve-field').shadowRoot.innerHTML`,
  );

/** Runs in the page. Where each control is, and whether it is large enough for a finger. */
export function measure() {
  const roots = [document, document.querySelector('pwsieve-field').shadowRoot];
  const targets = roots.flatMap((root) => [...root.querySelectorAll('a, button, input, select')]);
  const boxes = targets.map((target) => target.getBoundingClientRect());
  return {
    spills: document.documentElement.scrollWidth > innerWidth,
    small: targets
      .filter((_, at) => Math.min(boxes[at].width, boxes[at].height) < 44)
      .map(({ outerHTML }) => outerHTML),
    places: boxes.map(
      ({ x, y, width, height }) => `${[x, y + scrollY, width, height].map(Math.round)}`,
    ),
  };
}

export async function assertAccessible(page) {
  if (await page.evaluate('!window.axe')) await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(async () => {
    const { violations, passes } = await window.axe.run();
    return {
      violations: violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      passes: passes.length,
    };
  });
  assert.deepEqual(violations, []);
  assert.ok(passes > 0);
}
