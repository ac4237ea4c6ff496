// The language packs as entries of the package. tests/estimate/languages.test.js has what they catch.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import all from 'pwsieve/languages';

const require = createRequire(import.meta.url);
const files = readdirSync('filters/languages')
  .filter((name) => name.endsWith('.pwsf'))
  .sort();
const read = (name) => new Uint8Array(readFileSync(`filters/languages/${name}`));

for (const name of files) {
  const specifier = `pwsieve/languages/${name.replace('.pwsf', '')}`;
  test(`${specifier} is its file’s bytes, for import and require`, async () => {
    assert.deepEqual((await import(specifier)).default, read(name));
    assert.deepEqual(require(specifier), read(name));
    assert.equal(require(specifier).default, require(specifier));
  });
}

test('pwsieve/languages is all of them', () => {
  assert.ok(files.length > 0);
  assert.deepEqual(all, files.map(read));
  assert.deepEqual(require('pwsieve/languages'), all);
});
