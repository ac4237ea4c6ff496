// `make test-hashes` notices a change to a committed product or to its inputs, and no other.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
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
import { build, transformSync } from 'esbuild';
import { copyCheckout } from '../support/package.js';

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
function change(t, name, how = (path) => appendFileSync(path, '\nx = 1;\n')) {
  const path = join(cwd, name);
  const before = readFileSync(path);
  t.after(() => writeFileSync(path, before));
  how(path);
}

test("a change to the estimator's costs makes stale all that is built with the estimator", (t) => {
  change(t, 'core/estimate/costs/choices.h');
  assert.deepEqual(staleAmong('test-hashes'), ['fit', 'wasm', 'presets', 'languages']);
});

for (const [what, name, product] of [
  ['a header that only another header includes', 'core/filter/network/shape.h', 'network'],
  ['a written source', 'filters/presets/written/things.txt', 'network'],
  ['a pinned package', 'filters/presets/package-lock.json', 'network'],
  ['the fitter', 'filters/train/costs/samples.c', 'fit'],
  ['the fitted costs', 'core/estimate/costs/fitted.h', 'wasm'],
  ['the product itself', 'core/estimate/alphabets/tables.h', 'alphabets'],
  ["one language's words", 'filters/languages/written/pl.txt', 'languages'],
]) {
  test(`a change to ${what} makes ${product} stale`, (t) => {
    change(t, name);
    assert.deepEqual(staleAmong(`test-hashes-${product}`), [product]);
  });
}

const replacing = (from, to) => (path) =>
  writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));

test("so do a compiler's flags", (t) => {
  change(t, 'mk/network.mk', replacing('-O3', '-Ofast'));
  assert.deepEqual(staleAmong('test-hashes-network'), ['network']);
});

const upgrading = (name) =>
  replacing(new RegExp(`"node_modules/${name}": {\\s+"version": "`), '$&1');

for (const [name, products] of [
  ['rockyou', ['network', 'fit', 'presets']],
  ['esbuild', ['wasm']],
  ['typescript', []],
]) {
  test(`another version of ${name} makes stale only what it is used for`, (t) => {
    change(t, 'package-lock.json', upgrading(name));
    assert.deepEqual(staleAmong('test-hashes'), products);
  });
}

test('a source that is added or removed makes its product stale', (t) => {
  const added = join(cwd, 'filters/presets/written/more.txt');
  writeFileSync(added, '');
  assert.deepEqual(staleAmong('test-hashes-network'), ['network']);
  rmSync(added);
  change(t, 'filters/presets/written/things.txt', rmSync);
  assert.deepEqual(staleAmong('test-hashes-network'), ['network']);
});

test('a comment makes nothing stale', (t) => {
  change(t, 'core/estimate/match/walks.c', replacing(/;\n/, '; /* One\n * more. */\n'));
  change(t, 'core/estimate/costs/choices.h', replacing(/^/, '/* One more. */\n'));
  change(t, 'filters/presets/words.ts', replacing(/^/, '// One.\n/**\n * More.\n */\n'));
  for (const name of ['mk/wasm.mk', 'filters/presets/written/things.txt'])
    change(t, name, replacing(/^/, '# One more.\n'));
  assert.deepEqual(staleAmong('test-hashes'), []);
});

test('a change to anything else makes nothing stale', (t) => {
  for (const name of [
    'README.md',
    'Makefile',
    'mk/test.mk',
    'js/checker/checker.ts',
    'core/native/fold.h',
  ]) {
    change(t, name);
  }
  assert.deepEqual(staleAmong('test-hashes'), []);
});

test('the costs are fitted from nothing that they helped to build', () => {
  const inputs = make('inputs-fit').stdout;
  assert.match(inputs, /^core\/estimate\/search\/search\.c$/m);
  assert.doesNotMatch(inputs, /fitted\.h|\.pwsf/);
});

const filesIn = (folder) => readdirSync(folder).map((name) => `${folder}/${name}`);
const PROGRAMS = {
  alphabets: filesIn('filters/alphabets'),
  network: ['filters/presets/candidates.ts'],
  fit: ['candidates', 'words', 'samples'].map((name) => `filters/presets/${name}.ts`),
  presets: ['filters/presets/candidates.ts', 'filters/presets/words.ts'],
  languages: ['filters/languages/build.ts', ...filesIn('filters/languages/recipes')],
};

const PACKAGES = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).devDependencies);
const minified = (source) => transformSync(source, { loader: 'ts', minifyWhitespace: true }).code;

for (const [product, entryPoints] of Object.entries(PROGRAMS)) {
  test(`the inputs of ${product} have all the code and packages that its recipes use`, async () => {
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

    for (const path of Object.keys(metafile.inputs)) {
      const source = readFileSync(path, 'utf8');
      const named = PACKAGES.filter((name) => new RegExp(`['\`]${name}['/]`).test(source));
      for (const name of named) assert.ok(inputs.includes(`node_modules/${name}`), name);
      const hashed = execFileSync('scripts/without-comments', [path], { encoding: 'utf8' });
      assert.equal(minified(hashed.slice(hashed.indexOf('\n'))), minified(source), path);
    }
  });
}
