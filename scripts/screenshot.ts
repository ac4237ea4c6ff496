// Retakes docs/demo.png. Needs `make dist` and Chromium.
import { launchers, startServer } from '../tests/support/browsers.js';

const demo = await startServer(process.execPath, ['--import', 'tsx', 'examples/demo/server.ts']);
const browser = await launchers.Chromium();
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1160, height: 760, deviceScaleFactor: 1.5 });
  await page.goto(demo.url);
  await page.type('#name', 'Marlow Quince');
  await page.type('#email', 'you@example.org');
  await page.click('pwsieve-field >>> [part~=show]');
  await page.focus('#password');
  await page.waitForFunction('field.checker');
  await page.type('#password', 'P@ssw0rdMarlow1987', { delay: 30 });
  await page.click('h1'); // a warning waits until the field is left
  await page.waitForSelector('pwsieve-field >>> [data-verdict]');
  await page.screenshot({ path: 'docs/demo.png' });
} finally {
  await browser.close();
  demo.close();
}
