// Reading a SHA-1 filter by Range requests.
import assert from 'node:assert/strict';
import { getEventListeners, once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { load } from 'pwsieve/core';
import { remoteFilter } from 'pwsieve/remote';
import { filterOf, folder, passwords } from '../support/breach.js';
import { rangeOf, startMock, startNginx } from '../support/hosts.js';

const keys = passwords(30_000);
const others = passwords(30_000, 'other');
const { path, bytes } = await filterOf(keys);

const nginx = await startNginx(folder, {
  plain: '',
  gzip: 'gzip on; gzip_types *;',
  'no-ranges': 'max_ranges 0;',
});
after(nginx.close);
const at = (location, name = basename(path)) => `${nginx.url}/${location}/${name}`;

async function mockFor(t, handle) {
  const server = await startMock(handle);
  t.after(server.close);
  return server;
}

const serveRange = (request, response) => response.writeHead(206).end(rangeOf(request, bytes));

test('after the header, a lookup is two small requests', async () => {
  const lookup = remoteFilter(at('plain'));
  assert.deepEqual(await nginx.takeLog(), []);
  assert.equal(await lookup(keys[0]), true);
  assert.equal((await nginx.takeLog()).length, 4);
  for (const [password, found] of [
    [keys[1], true],
    [others[1], false],
  ]) {
    assert.equal(await lookup(password), found);
    const log = await nginx.takeLog();
    assert.equal(log.length, 2);
    assert.ok(log.every(({ status, size }) => status === 206 && size < 32_000));
  }
});

test('lookups at once share the header and keep apart', async () => {
  const lookup = remoteFilter(new URL(at('plain')));
  const mixed = keys.slice(0, 40).map((key, i) => (i % 2 ? key : others[i]));
  const found = await Promise.all(mixed.map((password) => lookup(password)));
  assert.ok(found.every((answer, i) => answer === (i % 2 === 1)));
  assert.equal((await nginx.takeLog()).length, 2 + 2 * mixed.length);
});

test('as a second stage, it tells "breached" from "could not check"', async () => {
  const filters = [(await filterOf(['unrelated'])).bytes];
  const checker = await load({ filters, secondStage: remoteFilter(at('plain')) });
  assert.equal((await checker.checkAsync(keys[0])).reason, 'breached');
  assert.equal((await checker.checkAsync(others[0])).ok, true);

  const lost = await load({ filters, secondStage: remoteFilter(at('plain', 'none?token=secret')) });
  await assert.rejects(lost.checkAsync(keys[0]), ({ name, verdict, cause }) => {
    assert.equal(cause.message, `${at('plain', 'none')}: HTTP status 404`);
    return name === 'LookupError' && verdict.ok;
  });
});

test('nginx works with gzip on, and not with ranges off', async () => {
  assert.equal(await remoteFilter(at('gzip'))(keys[0]), true);
  await assert.rejects(remoteFilter(at('no-ranges'))(keys[0]), /ignores Range/);
});

test('a replaced file fails one lookup, and the next reads the new file', async () => {
  const put = (contents) => writeFileSync(join(folder, 'live'), contents);
  const lookup = remoteFilter(at('plain', 'live'));
  put(bytes);
  assert.equal(await lookup(keys[0]), true);
  for (const list of [others.slice(0, 100), others]) {
    put((await filterOf(list)).bytes);
    await assert.rejects(lookup(keys[0]), /was replaced/);
    assert.deepEqual([await lookup(keys[0]), await lookup(others[0])], [false, true]);
  }
});

test('a file that is no SHA-1 filter, or not a whole one, is named so', async () => {
  for (const [contents, cause] of [
    ['<!doctype html><title>Not found</title>', /not a pwsieve filter/],
    [bytes.subarray(0, 50_000), /truncated/],
    [bytes.subarray(0, -1), /truncated/],
  ]) {
    writeFileSync(join(folder, 'bad'), contents);
    await assert.rejects(remoteFilter(at('plain', 'bad'))(keys[0]), cause);
  }
});

test('a password that is not in NFC is looked up in that form too', async () => {
  const { path } = await filterOf(['contraseña', 'año'.normalize('NFD')]);
  const lookup = remoteFilter(at('plain', basename(path)));
  for (const [password, form, found] of [
    ['contraseña', 'NFD', true],
    ['año', 'NFD', true],
    ['año', 'NFC', false],
  ]) {
    assert.equal(await lookup(password.normalize(form)), found);
  }
});

test('a Content-Encoding that is no compression is passed over', async (t) => {
  for (const encoding of ['', 'aws-chunked', 'Identity', 'utf-8']) {
    const server = await mockFor(t, (request, response) =>
      serveRange(request, response.setHeader('Content-Encoding', encoding)),
    );
    assert.equal(await remoteFilter(server.url)(keys[0]), true, encoding);
  }
});

const FAULTS = {
  'cut off': [
    (part, response) =>
      response
        .writeHead(206, { 'Content-Length': part.length })
        .write(part.subarray(1), () => response.destroy()),
    /cut short/,
  ],
  short: [(part, response) => response.writeHead(206).end(part.subarray(0, -1)), /truncated/],
  'from elsewhere in the file': [
    (part, response) => response.writeHead(206).end(bytes.subarray(1, 1 + part.length)),
    /wrong checksum|not a pwsieve filter/,
  ],
  compressed: [
    (part, response) => response.writeHead(206, { 'Content-Encoding': 'gzip' }).end(gzipSync(part)),
    /compresses/,
  ],
};
for (const [name, [reply, cause]] of Object.entries(FAULTS)) {
  test(`a reply that is ${name} is an error, whichever it is of the four`, async (t) => {
    for (const faulty of [1, 2, 3, 4]) {
      const server = await mockFor(t, (request, response) => {
        if (server.requests.length === faulty) reply(rangeOf(request, bytes), response);
        else serveRange(request, response);
      });
      const lookup = remoteFilter(server.url);
      await assert.rejects(lookup(keys[0]), cause);
      assert.equal(await lookup(keys[0]), true);
    }
  });
}

for (const status of [200, 206]) {
  test(`an endless reply with status ${status} is hung up on`, async (t) => {
    let closed;
    const server = await mockFor(t, (_, response) => {
      closed = once(response, 'close');
      response.writeHead(status).on('drain', () => response.write(bytes));
      response.write(bytes);
    });
    await assert.rejects(remoteFilter(server.url)(keys[0]), /ignores Range|too long/);
    await closed;
  });
}

test('a silent host times out', async (t) => {
  const server = await mockFor(t, () => {});
  await assert.rejects(remoteFilter(server.url, { timeout: 50 })(keys[0]), {
    name: 'TimeoutError',
  });
});

test("one lookup's abort spares another", async (t) => {
  const lookup = remoteFilter((await mockFor(t, serveRange)).url);
  const controller = new AbortController();
  const [aborted, spared] = [lookup(keys[0], controller), lookup(keys[1])];
  controller.abort();
  await assert.rejects(aborted, { name: 'AbortError' });
  assert.equal(await spared, true);
});

test('lookups that share a signal put one listener on it', async (t) => {
  const lookup = remoteFilter((await mockFor(t, serveRange)).url);
  const { signal } = new AbortController();
  const lookups = keys.slice(0, 30).map((key) => lookup(key, { signal }));
  assert.equal(getEventListeners(signal, 'abort').length, 1);
  assert.ok((await Promise.all(lookups)).every(Boolean));
  assert.equal(getEventListeners(signal, 'abort').length, 0);
});

test('load names a filter that it cannot fetch, without its query or its data', async (t) => {
  const host = await startMock((request) => request.socket.destroy());
  t.after(host.close);
  const url = `${host.url}/a.pwsf`;
  await assert.rejects(load({ filters: [`${url}?token=secret`] }), {
    message: `${url}: could not be fetched`,
  });
  await assert.rejects(load({ filters: ['data:;base64,AAAA'] }), {
    message: 'filters[0]: not a pwsieve filter',
  });
});
