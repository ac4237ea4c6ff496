import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import zxcvbn from 'pwsieve/zxcvbn';
import { serve, textOf, waitForText } from '../support/browsers.js';

const PASSWORD = 'P@ssw0rd2026!';

export function zxcvbnCases({ open }) {
  for (const policy of ["script-src 'self' 'wasm-unsafe-eval'", "script-src 'self'"]) {
    test(`answers at once on the main thread, under ${policy}`, async (t) => {
      const site = await serve({
        '/'(response) {
          response.setHeader('content-security-policy', policy);
          return '<!doctype html><output></output><script type="module" src="/main.js"></script>';
        },
        '/main.js': `import zxcvbn from '/pwsieve/zxcvbn.js';
          const { sequence, feedback } = zxcvbn('${PASSWORD}');
          document.querySelector('output').textContent =
            JSON.stringify([sequence.map((match) => match.token), feedback]);`,
      });
      t.after(site.close);
      const page = await open(t, site.url);
      await waitForText(page, 'output', '[');
      const { sequence, feedback } = zxcvbn(PASSWORD);
      const expected = [sequence.map((match) => match.token), feedback];
      assert.deepEqual(JSON.parse(await textOf(page, 'output')), expected);
    });
  }

  test('the classic script is one file, and the next script finds window.zxcvbn', async (t) => {
    const site = await serve({
      '/'(response) {
        response.setHeader('content-security-policy', "script-src 'self'");
        return `<!doctype html><output></output>
          <script src="/alone/zxcvbn.js"></script><script src="/main.js"></script>`;
      },
      '/alone/zxcvbn.js': readFileSync('dist/web/zxcvbn.global.js', 'utf8'),
      '/main.js': `document.querySelector('output').textContent =
        JSON.stringify([window.zxcvbn('${PASSWORD}').feedback]);`,
    });
    t.after(site.close);
    const page = await open(t, site.url);
    await waitForText(page, 'output', '[');
    assert.deepEqual(JSON.parse(await textOf(page, 'output')), [zxcvbn(PASSWORD).feedback]);
  });
}
