// A form for `attach`, and what the tests of it share.
import { after, before } from 'node:test';
import { describe, en } from 'pwsieve/locales';
import { load } from 'pwsieve/small';
import { retype, serve, waitForText } from '../support/browsers.js';

export const STATUS = '.pwsieve-status';
export const HEAD = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';

// `start` attaches. Loading waits for `release`, or fails at `fail`, if `slow` is set.
// `timers` counts those with no delay that have yet to run.
const PAGE = `${HEAD}
<form>
  <input id="email">
  <label>Password <input id="password" type="password" aria-describedby="hint"></label>
  <p id="hint">Hint</p><meter></meter>
  <button id="go">Go</button><button id="skip" formnovalidate>Skip</button>
</form>
<script type="module">
  import { attach } from '/pwsieve/form.js';
  const form = document.forms[0];
  const { email } = form;
  const small = async (policy) => (await import('/pwsieve/small.js')).load(policy);
  Object.assign(window, { attach, small, form, submits: [], errors: [], loads: 0, timers: 0 });
  const schedule = setTimeout;
  window.setTimeout = (run, delay) => {
    if (delay) return schedule(run, delay);
    timers++;
    return schedule(() => {
      timers--;
      run();
    });
  };
  form.addEventListener('submit', (event) => {
    submits.push(event.defaultPrevented ? 'cancelled' : (event.submitter?.id ?? 'form'));
    event.preventDefault();
  });
  const gate = new Promise((release, fail) => Object.assign(window, { release, fail }));
  window.start = ({ slow, policy, field = password, ...options } = {}) => {
    window.handle = attach(field, {
      async load() {
        loads++;
        if (slow) await gate;
        return small(policy);
      },
      context: ['Zorblaxia', email],
      meter: document.querySelector('meter'),
      onError: (error) => errors.push(error.message),
      ...options,
    });
  };
</script>`;

/** Stops the clock for timers of that delay, which then run only when the page calls `name`. */
export const holdTimers = (delay, name) => `{
  const real = setTimeout, due = [];
  window.setTimeout = (run, after, ...args) =>
    after === ${delay} ? due.push(() => run(...args)) : real(run, after, ...args);
  window.${name} = () => due.splice(0).map((run) => run()).length;
}`;
export const MANUAL_PAUSE = holdTimers(500, 'pause');

const checker = await load();

/** What the page should say of a finished entry. */
export const told = (password, options, messages = en) =>
  describe(checker.explain(password, options), messages, checker);

export const submits = (page) => page.evaluate('submits');
export const waitForSubmit = (page) => page.waitFor('submits.length > 0');
/** A held submit goes ahead through a timer with no delay, so it has done so once none is left. */
export const settle = (page) => page.waitFor('timers === 0');

/** Types the password, leaves the field, and waits for the message. */
export async function enter(page, password, message = told(password)) {
  await retype(page, '#password', password);
  await page.keyboard.press('Tab');
  await waitForText(page, STATUS, message);
}

/** Serves the form for a suite. Gives a function that opens it, runs `setUp` and attaches. */
export function formFixture(open) {
  let site;
  before(async () => {
    site = await serve({ '/': PAGE, '/elsewhere': HEAD });
  });
  after(() => site.close());

  return async (t, options = '', setUp = '') => {
    const page = await open(t, site.url);
    await page.evaluate(`{ ${setUp}; ${options === null ? '' : `start(${options})`}; }`);
    return page;
  };
}
