// How `load` takes filter files, sound or not.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { load } from 'pwsieve/core';
import { filterOf } from '../support/filters.js';

const GOLDEN = 'tests/fixtures/golden/v1-ribbon.pwsf';
const golden = readFileSync(GOLDEN);
const keys = readFileSync('tests/fixtures/golden/v1-ribbon.txt', 'utf8').trimEnd().split('\n');

test('the golden file opens whole, with its ranks', async () => {
  const checker = await load({ filters: [golden] });
  const ranks = keys.map((key) => checker.check(key).rank);
  assert.deepEqual(
    ranks,
    keys.map((_, index) => (index < 1000 ? 1000 : keys.length)),
  );
});

test('the same list gives the same bytes, and repeats change nothing', async () => {
  assert.deepEqual(Buffer.from(await filterOf(keys)), golden);
  assert.deepEqual(Buffer.from(await filterOf([...keys, ...keys])), golden);
  assert.deepEqual(await filterOf([...Array(10_000).fill('abc'), 'ABC']), await filterOf(['abc']));
});

test('a filter comes as bytes, a path, a URL, a Response or a promise of one', async () => {
  const padded = Uint8Array.from([0, ...golden, 0]);
  const sources = [
    padded.slice(1, -1).buffer,
    new DataView(padded.buffer, 1, golden.length),
    GOLDEN,
    pathToFileURL(GOLDEN),
    `data:application/octet-stream;base64,${golden.toString('base64')}`,
    new Response(golden),
    Promise.resolve(new Response(golden)),
  ];
  for (const source of sources) assert.ok((await load({ filters: [source] })).has(keys[0]));
});

test('a file that is not a sound filter is an error that names it and the cause', async () => {
  const cases = [
    [Buffer.from('<!doctype html><title>Not Found</title>'), 'not a pwsieve filter'],
    [new Uint8Array(0), 'not a pwsieve filter'],
    [golden.subarray(0, -1), 'filter is truncated'],
    [Uint8Array.from([...golden, 10]), 'filter is damaged: longer than its header says'],
    [golden.with(2000, golden[2000] ^ 4), 'filter is damaged: wrong checksum'],
    [golden.with(4, 3), 'filter has a later format version: upgrade pwsieve'],
    [golden.with(6, 9), 'filter has a later format version: upgrade pwsieve'],
    [new Response(golden, { status: 404 }), 'HTTP status 404'],
  ];
  for (const [source, cause] of cases) {
    await assert.rejects(load({ filters: [golden, source] }), { message: `filters[1]: ${cause}` });
  }
  await assert.rejects(load({ filters: ['LICENSE'] }), {
    message: 'LICENSE: not a pwsieve filter',
  });
  await assert.rejects(load({ filters: ['docs'] }), /^Error: docs: /);
  await assert.rejects(load({ filters: [42] }), TypeError);
});
