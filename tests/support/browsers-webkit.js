// WebKitGTK, which Puppeteer cannot drive. Its WebDriver stands behind the part of Puppeteer's
// interface that page.js uses, so that each test is written once.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { follow } from './page.js';
import { until } from './until.js';

const KEYS = {
  '\n': '\uE007',
  Backspace: '\uE003',
  Tab: '\uE004',
  Control: '\uE009',
  Enter: '\uE007',
  Space: ' ',
};
const VIEWPORT = { width: 800, height: 600 };

/** The body of a function that runs the code. A page's policy may forbid `eval`, which would do. */
function asBody(code) {
  if (typeof code === 'function') return `return (${code})(...arguments)`;
  try {
    new Function(`return (${code})`);
    return `return (${code})`;
  } catch {
    return code;
  }
}

/** The driver leaves a script's microtasks queued until some listener has run, even past a frame. */
const RUN_MICROTASKS = `const target = new EventTarget();
  target.addEventListener('run', () => {});
  target.dispatchEvent(new Event('run'));`;

async function newPage(send) {
  const evaluate = (code, ...args) =>
    send('/execute/sync', {
      script: `try { ${asBody(code)}\n} finally { ${RUN_MICROTASKS} }`,
      args,
    });

  function press(keys, types = ['keyDown', 'keyUp']) {
    const actions = keys.flatMap((key) => types.map((type) => ({ type, value: KEYS[key] ?? key })));
    return send('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  const point = (action) =>
    send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions: [action] }] });

  /** The window's size includes its toolbar. */
  async function setViewport({ width, height }) {
    const [x, y] = await evaluate('[outerWidth - innerWidth, outerHeight - innerHeight]');
    await send('/window/rect', { width: width + x, height: height + y });
    await until(() => evaluate(`innerWidth === ${width}`), { what: 'the new width' });
  }

  let onError;
  async function goto(url) {
    for (const message of await evaluate('window.uncaught ?? []')) onError?.(new Error(message));
    await follow(evaluate, () => send('/url', { url }));
    await evaluate(() => {
      window.uncaught = [];
      addEventListener('error', ({ message }) => uncaught.push(message));
      addEventListener('unhandledrejection', ({ reason }) => uncaught.push(`${reason}`));
    });
  }

  return {
    evaluate,
    setViewport,
    keyboard: {
      type: (text) => press([...text]),
      press: (key) => press([key]),
      down: (key) => press([key], ['keyDown']),
      up: (key) => press([key], ['keyUp']),
    },
    /** Only for `pageerror`. An error after one `goto` is told at the next, or at `close`. */
    on(_, listener) {
      onError = listener;
    },
    goto,
    mouse: {
      move: (x, y) => point({ type: 'pointerMove', x, y }),
      down: () => point({ type: 'pointerDown', button: 0 }),
      up: () => point({ type: 'pointerUp', button: 0 }),
    },
    async close() {
      await goto('about:blank');
      await setViewport(VIEWPORT);
    },
  };
}

/** The browser has one window, and so one page at a time. */
export async function launchWebKit(driverPath, port) {
  const home = mkdtempSync(join(tmpdir(), 'pwsieve-webkit-'));
  // Or the toolbar keeps the window wider than a phone.
  mkdirSync(join(home, '.config/gtk-3.0'), { recursive: true });
  writeFileSync(join(home, '.config/gtk-3.0/gtk.css'), '* { min-width: 0; padding: 0; margin: 0 }');
  // In a group of its own, so that the display, the driver and the browser end together.
  const driver = spawn('xvfb-run', ['--auto-servernum', driverPath, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: {
      PATH: process.env.PATH,
      HOME: home,
      TMPDIR: home,
      NO_AT_BRIDGE: '1',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });
  await once(driver, 'spawn');
  const stop = () => {
    process.off('exit', stop);
    process.kill(-driver.pid);
    rmSync(home, { recursive: true, maxRetries: 3 });
  };
  process.on('exit', stop);

  async function request(method, path, body) {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await until(() => request('GET', '/status'), { what: 'WebKitWebDriver' });
  // The driver's own wait for a page can end before its module scripts have run, or never end.
  const capabilities = { alwaysMatch: { pageLoadStrategy: 'none' } };
  const { sessionId } = await request('POST', '/session', { capabilities });
  const send = (path, body) => request('POST', `/session/${sessionId}${path}`, body);
  return {
    newPage: () => newPage(send),
    close: () => request('DELETE', `/session/${sessionId}`).finally(stop),
  };
}
