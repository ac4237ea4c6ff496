// The one catch rate that any machine can measure, and the guards on the published benchmarks.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { tsImport } from 'tsx/esm/api';
import { workspace } from '../support/cli.js';

const bench = (name) => tsImport(`../../bench/${name}.ts`, import.meta.url);
const { breachSamples, djangoList } = await bench('lists');

// tests/estimate/presets.test.js holds the false rejects down meanwhile.
const LEAST_CAUGHT = { 'pwsieve/small': 0.959, pwsieve: 0.972, 'pwsieve/large': 0.984 };

for (const [entry, least] of Object.entries(LEAST_CAUGHT)) {
  test(`${entry} refuses at least ${least} of Django's list`, async () => {
    const { check } = await (await import(entry)).load();
    const list = djangoList();
    const caught = list.filter((password) => !check(password).ok).length / list.length;
    assert.ok(caught >= least, `it refuses ${caught}`);
  });
}

test('a line is in a source whatever its case, spaces and punctuation', async () => {
  const isNew = (await bench('sources')).isNoneOf(["there's no place like home", 'пароль1']);
  const lines = [
    'Theres_no_place_like_home!',
    'ПАРОЛЬ 1',
    'no place like home',
    'пароль2',
    'ключ1',
  ];
  assert.deepEqual(lines.map(isNew), [false, false, true, true, true]);
});

test('a breach that is a source judges nothing, and the run says so', (t) => {
  const names = ['popular-RockYou.tsv', 'popular-example.tsv'];
  const { path } = workspace(
    t,
    Object.fromEntries(names.map((name) => [name, 'password\tusers\nabc\t2\n'])),
  );
  const { mock } = t.mock.method(console, 'error', () => {});
  process.env.SAMPLES = names.map(path).join(' ');
  assert.deepEqual(
    breachSamples('popular').map(([site]) => site),
    ['example'],
  );
  assert.match(mock.calls[0].arguments[0], /^popular-RockYou\.tsv is left out/);
});

test('a pack that is built from the words of films is judged by others', async () => {
  const { BUILT_FROM_FILMS, translatorsWords } = await bench('language-samples');
  const folder = 'filters/languages/recipes';
  const built = readdirSync(folder)
    .filter((name) => /\bsubtitle(s|Words)\(/.test(readFileSync(`${folder}/${name}`, 'utf8')))
    .map((name) => name.replace('.ts', ''));
  assert.deepEqual(BUILT_FROM_FILMS, built);
  for (const [code, word, script] of [
    ['ko', '비밀번호', /^\p{sc=Hangul}+$/u],
    ['th', 'ยืนยัน', /^\p{sc=Thai}+$/u],
  ]) {
    const words = translatorsWords(code);
    assert.ok(words.length > 500 && words.includes(word), code);
    assert.deepEqual(
      words.filter((each) => !script.test(each)),
      [],
    );
  }
});

const [, published] = /^(.*)make docs\/benchmarks\.md$/m.exec(
  readFileSync('docs/benchmarks.md', 'utf8'),
);
const run = (command) =>
  spawnSync('sh', ['-c', command], { env: { PATH: process.env.PATH }, encoding: 'utf8' });
const GUARD = 'node --import tsx bench/may-publish.ts';

test('the benchmarks are not published with fewer figures, unless that is asked for', () => {
  const { status, stderr } = run(GUARD);
  assert.equal(status, 2);
  assert.match(stderr, /LISTS lacks pwdb-top100k\.txt.*DROP=yes/s);
  assert.match(run(`${published} METERS=standard ${GUARD}`).stderr, /figures: METERS is set\./);
  assert.equal(run(`${published} ${GUARD}`).status, 0);
  assert.equal(run(`DROP=yes ${GUARD}`).status, 0);
});
