// Byte budgets: bundled, minified and brotli-compressed.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { test } from 'node:test';
import { tsImport } from 'tsx/esm/api';

const { pageSize } = await tsImport('../bench/page-size.ts', import.meta.url);

const BINDING = 10_000;
const BUDGETS = {
  'pwsieve/core': BINDING,
  'pwsieve/small': 25_000,
  pwsieve: 120_000,
  'pwsieve/large': 1_500_000,
  'pwsieve/form': 3000,
  'pwsieve/schema': 1000,
};

for (const [specifier, budget] of Object.entries(BUDGETS)) {
  test(`${specifier} is at most ${budget} bytes`, async () => {
    const { brotli } = await pageSize(specifier);
    assert.ok(brotli <= budget, `it is ${brotli}`);
  });
}

const PRESETS = { small: 'pwsieve/small', standard: 'pwsieve', large: 'pwsieve/large' };

for (const [preset, specifier] of Object.entries(PRESETS)) {
  test(`${specifier} brings its own preset, the checker and no other module`, async () => {
    const { sources, gzip } = await pageSize(specifier);
    const files = [`dist/web/presets/${preset}.js`, `dist/web/${preset}.js`];
    assert.deepEqual(sources, [...files, '<stdin>']);

    const code = readFileSync(files[1], 'utf8');
    const modules = readdirSync('wasm').filter(
      (name) => name.endsWith('.wasm') && code.includes(readFileSync(`wasm/${name}`, 'hex')),
    );
    assert.deepEqual(modules, ['checker.wasm']);
    // As text, a preset may compress to little more than its own size.
    const limit = 1.02 * statSync(`filters/presets/${preset}.pwsf`).size + 1.3 * BINDING;
    assert.ok(gzip <= limit, `it is ${gzip}`);
  });
}

test('what a page loads is ASCII, and so survives any charset', () => {
  for (const name of readdirSync('dist/web', { recursive: true })) {
    if (!name.endsWith('.js')) continue;
    assert.doesNotMatch(readFileSync(`dist/web/${name}`, 'latin1'), /[\x80-\xff]/, name);
  }
});
