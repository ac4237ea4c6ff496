// When the JavaScript twins of the WebAssembly modules take over. slow/plain.test.js has their answers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { run } from '../support/package.js';

test('the CommonJS build falls back too', async () => {
  const code = "require('pwsieve').load().then((c) => console.log(c.check('password').reason))";
  const flags = ['--jitless', '--input-type=commonjs'];
  assert.equal(await run(process.execPath, [...flags, '-e', code]), 'common\n');
});

test('it also takes over from a module that cannot start, or cannot grow, for lack of memory', async () => {
  const code =
    "require('pwsieve/large').load().then((c) => console.log(c.check('password').reason))";
  for (const pages of [1, 8]) {
    const flags = [`--wasm-max-mem-pages=${pages}`, '--input-type=commonjs'];
    assert.equal(await run(process.execPath, [...flags, '-e', code]), 'common\n');
  }
});
