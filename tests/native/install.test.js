// `make install`, and the examples built against nothing but what it installed.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { buildFile } from 'pwsieve/build';
import { golden } from '../support/golden.js';

const scratch = mkdtempSync(join(tmpdir(), 'pwsieve-install-'));
after(() => rmSync(scratch, { recursive: true }));

const root = join(scratch, 'opt/pw');
const env = {
  ...process.env,
  MAKEFLAGS: '',
  PKG_CONFIG_PATH: `${root}/lib/pkgconfig`,
  LD_LIBRARY_PATH: `${root}/lib`,
};
const run = (program, ...args) => execFileSync(program, args, { env, encoding: 'utf8' }).trim();
const make = (target) => run('make', target, 'PREFIX=/opt/pw', `DESTDIR=${scratch}`);
const flags = (...args) =>
  run('pkg-config', `--define-variable=prefix=${root}`, '--cflags', '--libs', ...args).split(' ');

function compile(compiler, source, ...args) {
  const program = join(scratch, 'program');
  run(compiler, '-Wall', '-Wextra', '-Werror', source, ...args, '-o', program);
  return program;
}

make('install');
const headers = readdirSync(`${root}/include/pwsieve`).map((name) => `pwsieve/${name}`);

test('pkg-config has the version, and the prefix without DESTDIR', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  assert.equal(run('pkg-config', '--modversion', 'pwsieve'), version);
  assert.equal(run('pkg-config', '--variable=libdir', 'pwsieve'), '/opt/pw/lib');
  assert.equal(run('pkg-config', '--variable=pkgdatadir', 'pwsieve'), '/opt/pw/share/pwsieve');
});

test('the presets, the network and the languages come with their notices', () => {
  for (const [from, to, some] of [
    ['filters/presets', '', ['standard.pwsf', 'network.pwsf', 'NOTICE.md']],
    ['filters/languages', 'languages', ['ru.pwsf', 'NOTICE.md']],
  ]) {
    const names = readdirSync(from).filter((name) => name.endsWith('.pwsf'));
    for (const name of [...some, ...names]) {
      const installed = readFileSync(join(root, 'share/pwsieve', to, name));
      assert.ok(installed.equals(readFileSync(join(from, name))), name);
    }
  }
});

test('the data is the folder that tests/cli/explain.test.js compares with `unpack`', () => {
  run('diff', '-r', 'build/share/pwsieve', `${root}/share/pwsieve`);
  assert.match(JSON.parse(readFileSync(`${root}/share/pwsieve/messages/ru.json`)).ok, /пароль/);
});

test('the shared library exports what the headers declare, and nothing else', () => {
  const text = headers.map((name) => readFileSync(`${root}/include/${name}`, 'utf8')).join('');
  const declared = Array.from(text.matchAll(/^PWS_API[^(;]*?(\w+)\(/gm), (match) => match[1]);
  const exported = run('nm', '-Dj', '--defined-only', `${root}/lib/libpwsieve.so`).split('\n');
  assert.deepEqual(exported.sort(), declared.sort());
});

test('each header stands alone, in C and in C++', () => {
  const paths = ['pwsieve.h', ...headers].map((name) => `${root}/include/${name}`);
  run('cc', '-std=c99', '-Wpedantic', '-Werror', '-fsyntax-only', '-xc', ...paths);
  const source = join(scratch, 'use.cc');
  const includes = paths.map((path) => `#include "${path}"\n`).join('');
  writeFileSync(source, `${includes}int main() { return !*pws_unicode_version(); }`);
  run(compile('c++', source, ...flags('pwsieve')));
});

test('the user-name example finds every taken name and saves most lookups', () => {
  const output = run(compile('cc', 'examples/username-taken.c', ...flags('pwsieve', 'sqlite3')));
  const [asked, taken, made, saved] = output.match(/\d+/g).map(Number);
  assert.deepEqual([asked, taken, made + saved], [50_000, 5000, 50_000]);
  assert.ok(Math.abs(made - taken - 450) < 110, output); // 1% of the free names
});

test('the programs in docs/c.md run, and print what they say', () => {
  const source = join(scratch, 'manual.c');
  const programs = [...readFileSync('docs/c.md', 'utf8').matchAll(/```c\n(.*?)```/gs)];
  assert.ok(programs.length > 0);
  for (const [, code] of programs) {
    writeFileSync(source, code.replaceAll('/usr/local', root));
    const promised = Array.from(code.matchAll(/puts\(.*; \/\/ (.*)/g), (match) => match[1]);
    assert.equal(run(compile('cc', source, ...flags('pwsieve'))), promised.join('\n'));
  }
});

for (const linking of ['shared', 'static']) {
  test(`the password example, ${linking}`, async () => {
    const args =
      linking === 'static' ? ['-static', ...flags('--static', 'pwsieve')] : flags('pwsieve');
    const program = compile('cc', 'examples/check-password.c', ...args);
    const check = (filter, input) => {
      const { status, stdout, stderr } = spawnSync(program, [filter], { env, input });
      return `${status} ${stdout}${stderr}`;
    };
    const own = join(scratch, 'own.pwsf');
    await buildFile(Buffer.from('пароль123\n'), own);
    assert.match(check(own, 'ПАРОЛЬ123\r\n'), /^1 common/);
    assert.match(check(`${root}/share/pwsieve/standard.pwsf`, 'vR7kQ2mXw9LpT4z'), /^0 ok, score 4/);
    assert.match(check(own, 'a'.repeat(20_000)), /^1 too-long/);
    assert.match(check('LICENSE', 'anything at all'), /^2 LICENSE: not a pwsieve filter/);
  });
}

test('the program written against release 0.1.0 compiles and runs', () => {
  const program = compile('cc', 'tests/released/program.c', ...flags('pwsieve'));
  const [breached] = golden('sha1').keys;
  run(program, `${root}/share/pwsieve`, 'tests/fixtures/golden/v1-sha1.pwsf', breached);
});

test('make uninstall leaves no file', () => {
  make('uninstall');
  const left = readdirSync(root, { recursive: true });
  assert.deepEqual(left.sort(), ['include', 'lib', 'lib/pkgconfig', 'share']);
});
