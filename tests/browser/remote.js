// The remote lookups, across origins.
import assert from 'node:assert/strict';
import { basename, resolve } from 'node:path';
import { after, before, test } from 'node:test';
import { filterOf, folder, passwords, sha1 } from '../support/breach.js';
import { startMock, startNginx } from '../support/hosts.js';

const keys = passwords(10_000);
const name = basename((await filterOf(keys)).path);

const ask = (page, ...args) =>
  page.evaluate(
    async ([maker, options, password]) =>
      (await import('/app/remote.js'))[maker](options)(password),
    args,
  );

export function remoteCases({ open }) {
  let host;
  let site;
  before(async () => {
    host = await startNginx(folder, {
      open: 'add_header Access-Control-Allow-Origin *; gzip on; gzip_types *;',
      closed: '',
    });
    site = await startNginx(resolve('dist/web'), {
      app: 'types { text/javascript js; }',
      home: 'default_type text/html; return 200 "<!doctype html>";',
    });
  });
  after(() => Promise.all([host?.close(), site?.close()]));

  // Firefox reports a request that CORS blocks as an uncaught error, though it is caught.
  const visit = (t) => open(t, `${site.url}/home/`, 'Cross-Origin Request Blocked');

  test('a filter needs only Access-Control-Allow-Origin, and no preflight', async (t) => {
    const page = await visit(t);
    assert.equal(await ask(page, 'remoteFilter', `${host.url}/open/${name}`, keys[0]), true);
    assert.equal(await ask(page, 'remoteFilter', `${host.url}/open/${name}`, 'unlisted'), false);
    const log = (await host.takeLog()).map(({ method, status }) => `${method} ${status}`);
    assert.deepEqual(log, Array(8).fill('GET 206'));
    await assert.rejects(
      ask(page, 'remoteFilter', `${host.url}/closed/${name}`, keys[0]),
      /Failed to fetch|NetworkError|Load failed/,
    );
  });

  test('a page can load a whole SHA-1 filter', async (t) => {
    const page = await visit(t);
    const check = async ([url, password]) =>
      (await (await import('/app/core.js')).load({ filters: [url] })).check(password).reason;
    assert.equal(await page.evaluate(check, [`${host.url}/open/${name}`, keys[0]]), 'breached');
  });

  test('the range client needs a preflight for padding alone', async (t) => {
    const page = await visit(t);
    const mirror = await startMock((_, response) => {
      response.setHeader('Access-Control-Allow-Origin', '*');
      response.setHeader('Access-Control-Allow-Headers', 'Add-Padding');
      response.end(`${sha1(keys[0]).slice(5)}:1`);
    });
    t.after(mirror.close);
    for (const [padding, methods] of [
      [true, ['OPTIONS', 'GET']],
      [false, ['GET']],
    ]) {
      assert.equal(
        await ask(page, 'pwnedPasswords', { baseUrl: mirror.url, padding }, keys[0]),
        true,
      );
      const sent = mirror.requests.splice(0).map(({ method }) => method);
      assert.deepEqual(sent, methods);
    }
  });
}
