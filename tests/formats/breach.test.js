// Checking against a SHA-1 filter in memory or on disk.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, truncateSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { load } from 'pwsieve/core';
import { filterOf, newPath, passwords } from '../support/breach.js';
import { CLI } from '../support/cli.js';
import { startMock } from '../support/hosts.js';

const keys = passwords(10_000);
const { path, bytes } = await filterOf(keys);

function onDisk(contents) {
  const copy = newPath();
  writeFileSync(copy, contents);
  return copy;
}

function changed(at, change) {
  const copy = Buffer.from(bytes);
  copy[at] = change(copy[at]);
  return copy;
}

test('the golden file opens, and holds its keys', async () => {
  const golden = 'tests/fixtures/golden/v1-sha1';
  const listed = readFileSync(`${golden}.txt`, 'utf8').trimEnd().split('\n');
  const checker = await load({ filters: [`${golden}.pwsf`] });
  assert.equal(listed.length, 4200);
  assert.ok(listed.every(checker.has));
  assert.ok(!listed.some((key) => checker.has(`${key}!`)));
});

test('every kind of source gives the same verdicts', async (t) => {
  const server = await startMock((_, response) => response.end(bytes));
  t.after(server.close);
  const buffer = new Uint8Array(bytes).buffer;
  for (const source of [
    bytes,
    buffer,
    new Response(bytes),
    server.url,
    path,
    pathToFileURL(path),
  ]) {
    const checker = await load({ filters: [source] });
    const { ok, reason, score, rank } = checker.check(keys[0]);
    assert.deepEqual([ok, reason, score, rank], [false, 'breached', 0, null]);
    assert.equal(checker.has(keys[9999]), true);
    assert.equal(checker.has(`${keys[0]}x`), false);
    assert.equal(checker.check(`${keys[0]}x`).ok, true);
  }
});

test('a match is exact, at any length and in any script', async () => {
  const lengths = Array.from({ length: 200 }, (_, length) => 'x'.repeat(length));
  const listed = [...lengths, 'Harbor7!', 'contraseña', 'пароль123', '🔑\0🔑', 'é'.repeat(200_000)];
  const checker = await load({ filters: [(await filterOf(listed)).path] });
  assert.ok(listed.every(checker.has));
  assert.ok(!['harbor7!', 'ｘ', '🔑', '\ud800'].some(checker.has));
});

test('a password is looked up as typed, and in NFC', async () => {
  const [composed, apart] = [`${keys[0]}ñ한`, `${keys[1]}ñ한`.normalize('NFD')];
  const filter = await filterOf([composed, apart]);
  for (const source of [filter.path, filter.bytes]) {
    const { check } = await load({ filters: [source] });
    const typed = [composed, composed.normalize('NFD'), apart, apart.normalize('NFC')];
    assert.deepEqual(
      typed.map((password) => check(password).reason),
      ['breached', 'breached', 'breached', null],
    );
  }
});

test('the caller may reuse its bytes', async () => {
  const lent = Buffer.from(bytes);
  const checker = await load({ filters: [lent] });
  lent.fill(0);
  assert.equal(checker.has(keys[0]), true);
});

for (const [name, damaged, cause] of [
  ['half a header', bytes.subarray(0, 40), /truncated/],
  ['a cut file', bytes.subarray(0, -1), /truncated/],
  ['a longer file', Buffer.concat([bytes, Buffer.of(0)]), /longer than its header says/],
  ['a later version', changed(4, () => 2), /later format version/],
  ['a flipped bit in the header', changed(32, (byte) => byte ^ 1), /wrong checksum/],
  ['a flipped bit in the root', changed(bytes.length - 1, (byte) => byte ^ 1), /wrong checksum/],
]) {
  test(`${name} is refused at load`, async () => {
    await assert.rejects(load({ filters: [damaged] }), cause);
    await assert.rejects(load({ filters: [onDisk(damaged)] }), cause);
  });
}

test('a damaged shard fails a load from memory, and on disk just its own lookups', async () => {
  const damaged = changed(100, (byte) => byte ^ 1);
  await assert.rejects(load({ filters: [damaged] }), /filters\[0\]: .* wrong checksum/);

  const checker = await load({ filters: [onDisk(damaged)] });
  let failed = 0;
  for (const key of keys.slice(0, 400)) {
    try {
      assert.equal(checker.has(key), true);
    } catch (error) {
      assert.match(error.message, /wrong checksum/);
      failed++;
    }
  }
  assert.ok(failed > 50 && failed < 150, 'one of four shards');
});

test('a file that is replaced or cut gives no verdict, and no descriptor stays open', async () => {
  const other = await filterOf(passwords(10_000, 'other'));
  const descriptors = readdirSync('/dev/fd').length;
  const live = onDisk(bytes);
  const checker = await load({ filters: [live] });
  assert.equal(checker.has(keys[0]), true);
  renameSync(other.path, live);
  for (const key of keys.slice(0, 50)) assert.throws(() => checker.check(key), /was replaced/);
  truncateSync(live, 100);
  assert.throws(() => checker.has(keys[0]), /truncated/);
  assert.equal(readdirSync('/dev/fd').length, descriptors);
});

test('a relative path outlasts a change of directory', async (t) => {
  const checker = await load({ filters: ['tests/fixtures/golden/v1-sha1.pwsf'] });
  const home = process.cwd();
  t.after(() => process.chdir(home));
  process.chdir('tests');
  assert.equal(checker.has('Harbor7!'), true);
});

test('it works without WebAssembly', () => {
  const args = ['--jitless', CLI, 'check', '-f', path];
  const input = `${keys[0]}\n${keys[0]}x\n`;
  assert.equal(`${spawnSync(process.execPath, args, { input }).stdout}`, 'breached\nok\n');
});
