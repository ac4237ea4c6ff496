// `make test-hashes` notices a change to a committed product or to its inputs, and no other.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { build } from 'esbuild';
import { copyCheckout } from './support/package.js';

const cwd = mkdtempSync(join(tmpdir(), 'pwsieve-products-'));
after(() => rmSync(cwd, { recursive: true }));
await copyCheckout(cwd);

const make = (...args) =>
  spawnSync('make', ['--silent', ...args], {
    cwd,
    env: { PATH: process.env.PATH },
    encoding: 'utf8',
  });

function staleAmong(...targets) {
  const { status, stderr } = make('--keep-going', ...targets);
  const stale = Array.from(stderr.matchAll(/^Stale: run `make (\S+)`/gm), ([, name]) => name);
  assert.equal(status === 0, stale.length === 0, stderr);
  return stale;
}

/** Changes a file of the copy until the test ends. */
function change(t, name, how = (path) => appendFileSync(path, '\n')) {
  const path = join(cwd, name);
  const before = readFileSync(path);
  t.after(() => writeFileSync(path, before));
  how(path);
}

test("a change to the estimator's costs makes stale all that is built with the estimator", (t) => {
  change(t, 'core/costs/choices.h');
  assert.deepEqual(staleAmong('test-hashes'), ['fit', 'wasm', 'presets', 'languages']);
});

for (const [what, name, product] of [
  ['a header that only another header includes', 'core/network/shape.h', 'network'],
  ['a written source', 'filters/presets/written/things.txt', 'network'],
  ['a pinned package', 'filters/presets/package-lock.json', 'network'],
  ["a compiler's flags", 'mk/network.mk', 'network'],
  ['the fitter', 'filters/presets/tools/fit/samples.c', 'fit'],
  ['the fitted costs', 'core/costs/fitted.h', 'wasm'],
  ['the product itself', 'core/scripts/tables.h', 'script-tables'],
  ["one language's words", 'filters/languages/written/pl.txt', 'languages'],
]) {
  test(`a change to ${what} makes ${product} stale`, (t) => {
    change(t, name);
    assert.deepEqual(staleAmong(`test-hashes-${product}`), [product]);
  });
}

test('so does a source that is added or removed', (t) => {
  const added = join(cwd, 'filters/presets/written/more.txt');
  writeFileSync(added, '');
  assert.deepEqual(staleAmong('test-hashes-network'), ['network']);
  rmSync(added);
  change(t, 'filters/presets/written/things.txt', rmSync);
  assert.deepEqual(staleAmong('test-hashes-network'), ['network']);
});

test('a change to anything else makes nothing stale', (t) => {
  for (const name of ['README.md', 'Makefile', 'mk/test.mk', 'js/checker.ts', 'core/text/fold.h']) {
    change(t, name);
  }
  assert.deepEqual(staleAmong('test-hashes'), []);
});

test('the costs are fitted from nothing that they helped to build', () => {
  const inputs = make('inputs-fit').stdout;
  assert.match(inputs, /^core\/estimate\/search\.c$/m);
  assert.doesNotMatch(inputs, /fitted\.h|\.pwsf/);
});

const filesIn = (folder) => readdirSync(folder).map((name) => `${folder}/${name}`);
const PROGRAMS = {
  'script-tables': filesIn('filters/languages/tables'),
  network: ['filters/presets/candidates.ts'],
  fit: ['candidates', 'words', 'samples'].map((name) => `filters/presets/${name}.ts`),
  presets: ['filters/presets/candidates.ts', 'filters/presets/words.ts'],
  languages: ['filters/languages/build.ts', ...filesIn('filters/languages/recipes')],
};

for (const [product, entryPoints] of Object.entries(PROGRAMS)) {
  test(`the inputs of ${product} have every file that its recipes import`, async () => {
    const options = { bundle: true, packages: 'external', platform: 'node', format: 'esm' };
    const { metafile } = await build({
      ...options,
      entryPoints,
      outdir: cwd,
      write: false,
      metafile: true,
      logLevel: 'error',
    });
    const inputs = make(`inputs-${product}`).stdout.split('\n');
    assert.deepEqual(
      Object.keys(metafile.inputs).filter((path) => !inputs.includes(path)),
      [],
    );
  });
}
