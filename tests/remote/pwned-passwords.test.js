// The client of the range protocol, against mocks on loopback.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pwnedPasswords } from 'pwsieve/remote';
import { sha1 } from '../support/breach.js';
import { startMock } from '../support/hosts.js';

const PASSWORD = 'пароль123';
const [PREFIX, SUFFIX] = [sha1(PASSWORD).slice(0, 5), sha1(PASSWORD).slice(5)];
const OTHER = `${'A'.repeat(35)}:7`;

/** Each request gets the next reply: a body, or a function of the response. The last repeats. */
async function client(t, replies, options) {
  const server = await startMock((_, response) => {
    const reply = replies[server.requests.length - 1] ?? replies.at(-1);
    if (typeof reply === 'string') response.end(reply);
    else reply(response);
  });
  t.after(server.close);
  const lookup = pwnedPasswords({ baseUrl: `${server.url}/mirror/`, ...options });
  return { ask: (signal) => lookup(PASSWORD, { signal }), requests: server.requests };
}

const status = (code, headers) => (response) => response.writeHead(code, headers).end();

test('it sends five digits and asks for padding', async (t) => {
  const { ask, requests } = await client(t, [`${OTHER}\r\n${SUFFIX}:3`]);
  assert.equal(await ask(), true);
  assert.equal(requests[0].url, `/mirror/range/${PREFIX}`);
  assert.equal(requests[0].headers['add-padding'], 'true');
  assert.equal(requests[0].headers['user-agent'], 'pwsieve');
  assert.ok(!requests[0].rawHeaders.join().toUpperCase().includes(SUFFIX));

  const bare = await client(t, [OTHER], { padding: false });
  await bare.ask();
  assert.equal(bare.requests[0].headers['add-padding'], undefined);
});

test('a fetch whose responses have no stream is an error, not an empty reply', async (t) => {
  const unstreamed = async (...request) =>
    Object.defineProperty(await fetch(...request), 'body', { value: undefined });
  const { ask } = await client(t, [`${SUFFIX}:3`], { padding: false, fetch: unstreamed });
  await assert.rejects(ask(), /fetch must be one whose responses have a `body`/);
});

test('only a row with enough of a count is a hit', async (t) => {
  for (const [reply, found, options] of [
    [OTHER, false],
    ['', false, { padding: false }],
    [`${SUFFIX}:0\r\n${OTHER}`, false],
    [`${SUFFIX}:0\r\n${SUFFIX}:1`, true],
    [`\ufeff${SUFFIX.toLowerCase()}:1\n`, true],
    [`${SUFFIX}:9`, false, { minCount: 10 }],
    [`${SUFFIX}:10`, true, { minCount: 10 }],
  ]) {
    assert.equal(await (await client(t, [reply], options)).ask(), found, reply);
  }
});

test('a password that is not in NFC is looked up in that form too', async (t) => {
  const [composed, apart] = ['contraseña', 'contraseña'.normalize('NFD')];
  for (const listed of [composed, apart]) {
    const server = await startMock((_, response) => response.end(`${sha1(listed).slice(5)}:1`));
    t.after(server.close);
    const lookup = pwnedPasswords({ baseUrl: server.url });
    assert.equal(await lookup(apart), true);
    assert.deepEqual(
      server.requests.map(({ url }) => url.slice(-5)).sort(),
      [composed, apart].map((form) => sha1(form).slice(0, 5)).sort(),
    );
    assert.equal(await lookup(composed), listed === composed);
    assert.equal(server.requests.length, 3);
  }
});

test('it leaves the user agent to a browser, and the cache to a runtime that has no say', async (t) => {
  async function sent() {
    const fetch = t.mock.fn(async () => new Response(OTHER));
    await (await client(t, [], { fetch })).ask();
    const { headers, cache } = fetch.mock.calls[0].arguments[1];
    return [headers['User-Agent'], cache];
  }
  assert.deepEqual(await sent(), ['pwsieve', 'no-store']);
  const { Request } = globalThis;
  t.after(() => Object.assign(globalThis, { Request, location: undefined }));
  Object.assign(globalThis, { Request: class {}, location: new URL('http://127.0.0.1') });
  assert.deepEqual(await sent(), [undefined, undefined]);
});

test('a reply that is not the protocol is an error', async (t) => {
  const cut = (response) =>
    response.writeHead(200, { 'Content-Length': 999 }).write(OTHER, () => response.destroy());
  for (const [reply, cause] of [
    ['<html>Sign in to this network</html>', /not SUFFIX:COUNT/],
    [`${OTHER}\r\n${SUFFIX.slice(0, 20)}`, /not SUFFIX:COUNT/],
    [`${'A'.repeat(27)}:1`, /not SUFFIX:COUNT/],
    [`${OTHER}\r\n`.repeat(30_000), /too long/],
    ['', /empty/],
    ['\r\n', /empty/],
    [cut, /cut short/],
    [status(204), /HTTP status 204/],
    [status(404), /HTTP status 404/],
    [status(500), /HTTP status 500/],
  ]) {
    const { ask, requests } = await client(t, [reply]);
    await assert.rejects(ask(), ({ message }) => cause.test(message) && !message.includes(PREFIX));
    assert.equal(requests.length, 1);
  }
});

test('after a 429 it waits as told, or a second if not told', async (t) => {
  const waits = [{ 'Retry-After': '1' }, {}].map(async (headers) => {
    const { ask } = await client(t, [status(429, headers), `${SUFFIX}:1`]);
    const start = performance.now();
    assert.equal(await ask(), true);
    assert.ok(performance.now() - start > 950);
  });
  await Promise.all(waits);
});

test('it gives up after three 429s, or at once if the wait would pass the timeout', async (t) => {
  for (const [wait, count] of [
    ['0', 3],
    [new Date(0).toUTCString(), 3],
    ['3600', 1],
    [new Date(Date.now() + 3_600_000).toUTCString(), 1],
  ]) {
    const { ask, requests } = await client(t, [status(429, { 'Retry-After': wait })]);
    await assert.rejects(ask(), /HTTP status 429/);
    assert.equal(requests.length, count);
  }
});

test('the timeout covers a silent host, a stalled body and a fetch that never ends', async (t) => {
  for (const [reply, fetch] of [
    [() => {}],
    [(response) => response.write(OTHER)],
    ['', () => new Promise(() => {})],
  ]) {
    const { ask } = await client(t, [reply], { timeout: 100, fetch });
    await assert.rejects(ask(), { name: 'TimeoutError' });
  }
});

test('an abort ends a wait, and one beforehand sends nothing', async (t) => {
  const controller = new AbortController();
  const { ask, requests } = await client(t, [status(429, { 'Retry-After': '5' })]);
  const schedule = setTimeout;
  t.mock.method(globalThis, 'setTimeout', (run, delay, ...args) => {
    if (delay === 5000) setImmediate(() => controller.abort());
    return schedule(run, delay, ...args);
  });
  await assert.rejects(ask(controller.signal), { name: 'AbortError' });
  await assert.rejects(ask(controller.signal), { name: 'AbortError' });
  assert.equal(requests.length, 1);
});

test('bad options are refused', () => {
  const url = 'http://127.0.0.1';
  for (const options of [url, new URL(url), { baseUrl: 1 }, { fetch: {} }, { padding: 'no' }]) {
    assert.throws(() => pwnedPasswords(options), TypeError);
  }
  for (const options of [{ timeout: 0 }, { timeout: 2 ** 31 }, { minCount: 0 }]) {
    assert.throws(() => pwnedPasswords(options), RangeError);
  }
});
