// Retakes docs/demo.png. Needs `make dist` and Chromium.
import { launchers, retype, startServer, waitForText } from '../tests/support/browsers.js';

const demo = await startServer(process.execPath, ['--import', 'tsx', 'examples/demo/server.ts']);
const browser = await launchers.Chromium();
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1120, height: 700, deviceScaleFactor: 1.5 });
  await page.goto(demo.url);
  await page.type('#email', 'you@example.org');
  await page.click('#reveal');
  await page.focus('#password');
  await waitForText(page, '#engine', 'WebAssembly');
  await retype(page, '#password', 'P@ssw0rd2026!');
  await page.screenshot({ path: 'docs/demo.png' });
} finally {
  await browser.close();
  demo.close();
}
