// What was written against release 0.1.0 still works. tests/native/install.test.js has the C program.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { load } from 'pwsieve/core';
import { golden } from '../support/golden.js';
import { run } from '../support/package.js';

test('the JavaScript program runs', async (t) => {
  const cwd = mkdtempSync(join(tmpdir(), 'pwsieve-released-'));
  t.after(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/pwsieve'));
  await run(process.execPath, [resolve('tests/released/program.js')], { cwd });
});

test('the TypeScript program compiles, strictly', async () => {
  await run('node_modules/.bin/tsc', ['-p', 'tests/released']);
});

test('the small preset opens, and holds its entries at their ranks', async () => {
  const { file, keys } = golden('small-preset');
  const checker = await load({ filters: [file] });
  assert.deepEqual(
    keys.map((key) => checker.check(key).rank),
    keys.map((_, line) => (line < 300 ? 1000 : line < 600 ? 10_000 : 100_000)),
  );
});

const STANDARD = 'tests/fixtures/golden/v2-standard-preset.pwsf';

test('the standard preset still ranks, and judges by its words and its network', async () => {
  const { check } = await load({ filters: [STANDARD] });
  assert.deepEqual(
    ['password', 'sunshine', 'tinkerbell'].map((password) => check(password).rank),
    [3, 30, 300],
  );
  for (const password of ['P@ssw0rd2026!', 'may the force be with you', 'monkey.boy@gmail.com']) {
    assert.equal(check(password).reason, 'guessable', password);
  }
  for (const password of ['hobzur-9Kefty-wanqid', 'seven brittle kettles argue']) {
    assert.equal(check(password).reason, null, password);
  }
});

test('the Russian pack still knows words in both scripts, and spells names', async () => {
  const languages = ['tests/fixtures/golden/v2-russian-pack.pwsf'];
  const checkers = [
    await load({ filters: [STANDARD] }),
    await load({ filters: [STANDARD], languages }),
  ];
  const reasons = (...args) => checkers.map(({ check }) => check(...args).reason);
  assert.deepEqual(reasons('Екатеринбург1987'), [null, 'guessable']);
  assert.deepEqual(reasons('pozhaluysta2024!'), [null, 'guessable']);
  assert.deepEqual(reasons('julia.scherbakova', { context: ['Юлия Щербакова'] }), [
    null,
    'context',
  ]);
});
