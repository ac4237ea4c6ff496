// Byte budgets: bundled, minified and brotli-compressed.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { test } from 'node:test';
import { brotliCompressSync } from 'node:zlib';
import { build } from 'esbuild';
import { tsImport } from 'tsx/esm/api';

const { pageSize, pageSizeOf } = await tsImport('../../bench/page-size.ts', import.meta.url);
const { decodeBytewise, encodeBytewise } = await tsImport(
  '../../js/wasm/bytewise.ts',
  import.meta.url,
);

const PACKS = readdirSync('filters/languages').flatMap((name) => name.match(/.*(?=\.pwsf$)/) ?? []);
const BINDING = 28_800;
const BUDGETS = {
  'pwsieve/core': BINDING,
  'pwsieve/small': 36_000,
  pwsieve: 130_000,
  'pwsieve/large': 1_500_000,
  'pwsieve/zxcvbn': 143_000,
  'pwsieve/policy': 2500,
  'pwsieve/form': 8200,
  'pwsieve/schema': 1800,
  'pwsieve/suggest': 22_500,
  'pwsieve/locales/ru': 1500,
  ...Object.fromEntries(PACKS.map((code) => [`pwsieve/languages/${code}`, 40_000])),
};

for (const [specifier, budget] of Object.entries(BUDGETS)) {
  test(`${specifier} is at most ${budget} bytes`, async () => {
    const { brotli } = await pageSize(specifier);
    assert.ok(brotli <= budget, `it is ${brotli}`);
  });
}

test('`createField` alone is at most 3800 bytes', async () => {
  const { brotli } = await pageSizeOf(`export { createField } from 'pwsieve/form';`);
  assert.ok(brotli <= 3800, `it is ${brotli}`);
});

test('the element and the script tag are under 14000 bytes, and bring no list', async () => {
  const element = await pageSize('pwsieve/element');
  assert.deepEqual(element.sources, ['dist/web/element.js', '<stdin>']);
  const script = brotliCompressSync(readFileSync('dist/web/pwsieve.js')).length;
  for (const size of [element.brotli, script]) assert.ok(size < 14_000, `it is ${size}`);
});

test('neither the checker nor the field has the code that reads a policy', () => {
  const hasReader = (name) =>
    readFileSync(`dist/web/${name}.js`, 'utf8').includes('pwned-passwords');
  const names = ['standard', 'element', 'pwsieve', 'field-settings', 'policy', 'field-policy'];
  assert.deepEqual(names.filter(hasReader), ['policy', 'field-policy']);
});

test('an app on zxcvbn-ts, with its two language packages aliased, is at most 148000 bytes', async () => {
  const paths = ['core', 'language-common', 'language-en'];
  const { brotli } = await pageSize(...paths.map((path) => `pwsieve/zxcvbn-ts/${path}`));
  assert.ok(brotli <= 148_000, `it is ${brotli}`);
});

test('an app with both drop-ins has one checker', async () => {
  const { sources } = await pageSize('pwsieve/zxcvbn', 'pwsieve/zxcvbn-ts');
  const isLarge = (path) => path !== '<stdin>' && statSync(path).size > 10_000;
  const { sources: ofOne } = await pageSize('pwsieve/zxcvbn');
  assert.deepEqual(sources.filter(isLarge), ofOne.filter(isLarge));
});

const PRESETS = { small: 'pwsieve/small', standard: 'pwsieve', large: 'pwsieve/large' };

for (const [preset, specifier] of Object.entries(PRESETS)) {
  test(`${specifier} brings its own preset, the checker and no other module`, async () => {
    const { sources, gzip } = await pageSize(specifier);
    const files = [`dist/web/presets/${preset}.js`, `dist/web/${preset}.js`];
    assert.deepEqual(sources, [...files, '<stdin>']);

    const code = readFileSync(files[1], 'utf8');
    const modules = readdirSync('wasm').filter(
      (name) =>
        name.endsWith('.wasm') && code.includes(encodeBytewise(readFileSync(`wasm/${name}`))),
    );
    assert.deepEqual(modules, ['checker.wasm']);
    // As text, a preset may compress to little more than its own size.
    const limit = 1.02 * statSync(`filters/presets/${preset}.pwsf`).size + 1.3 * BINDING;
    assert.ok(gzip <= limit, `it is ${gzip}`);
  });
}

test('a pack brings nothing but itself', async () => {
  const { sources } = await pageSize('pwsieve/languages/ru');
  assert.deepEqual(sources, ['dist/web/languages/ru.js', '<stdin>']);
});

const CREDITS = {
  'pwsieve/core': [/xxHash/, /Unicode/, /xkeyboard-config/],
  'pwsieve/bloom': [/xxHash/],
  'pwsieve/small': [/xxHash/, /Unicode/, /xkeyboard-config/, /SecLists/],
  pwsieve: [/xxHash/, /SecLists/],
  'pwsieve/zxcvbn': [/xxHash/, /Unicode/, /SecLists/, /Dropbox/],
  'pwsieve/zxcvbn-ts/core': [/xxHash/, /Unicode/, /SecLists/],
  'pwsieve/zxcvbn-ts/language-en': [/zxcvbn-ts/],
  'pwsieve/languages/ru': [/CC-BY/],
  'pwsieve/suggest': [/Electronic Frontier Foundation/, /altered/],
};

for (const [specifier, credits] of Object.entries(CREDITS)) {
  test(`${specifier} keeps its credits in a minified bundle`, async () => {
    for (const platform of ['browser', 'node']) {
      const options = { bundle: true, minify: true, format: 'esm', write: false };
      const { outputFiles } = await build({ ...options, platform, entryPoints: [specifier] });
      const banners = `${outputFiles[0].text.match(/\/\*! @license .*?\*\//g)}`;
      for (const credit of credits) assert.match(banners, credit);
    }
  });
}

test('what a page loads is ASCII, and so survives any charset', () => {
  for (const name of readdirSync('dist/web', { recursive: true })) {
    if (!name.endsWith('.js')) continue;
    assert.doesNotMatch(readFileSync(`dist/web/${name}`, 'latin1'), /[\x80-\xff]/, name);
  }
});

test('every byte survives as text that needs no escape', () => {
  const bytes = Uint8Array.from({ length: 512 }, (_, i) => (i < 256 ? i : 511 - i));
  const text = encodeBytewise(bytes);
  assert.equal(JSON.stringify(text), `"${text}"`);
  assert.deepEqual(decodeBytewise(text), bytes);
});

test('a preset comes out of its text as it went in', async () => {
  for (const preset of Object.keys(PRESETS)) {
    const { default: text, decode } = await import(`../../dist/web/presets/${preset}.js`);
    assert.ok(readFileSync(`filters/presets/${preset}.pwsf`).equals(decode(text)), preset);
  }
});
