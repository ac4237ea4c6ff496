// Building SHA-1 filters.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire, syncBuiltinESMExports } from 'node:module';
import os from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildFile } from 'pwsieve/build';
import { load } from 'pwsieve/core';
import { asList, buildBreach, hashLines, newPath, passwords, sha1 } from '../support/breach.js';
import { CLI } from '../support/cli.js';

const keys = passwords(40_000);
const lines = hashLines(keys);
const clean = await buildBreach(asList(lines));
const unordered = keys.map(sha1);

function file(contents, name = 'list.txt') {
  const path = newPath(name);
  writeFileSync(path, contents);
  return path;
}

function newFolder() {
  const path = newPath('folder');
  mkdirSync(path);
  return path;
}

async function* stream(bytes, size = 65_521) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

function run(args, input, env) {
  const options = { input, env: { ...process.env, ...env }, encoding: 'utf8' };
  return spawnSync(process.execPath, [CLI, ...args], options);
}

test('a filter holds every hash and no other, in barely more bits than its rate needs', async () => {
  const { bytes, report } = await buildBreach(asList(lines), { fpr: 1e-9 });
  const checker = await load({ filters: [bytes] });
  assert.ok(keys.every(checker.has));
  assert.ok(!passwords(5000, 'out').some(checker.has));
  assert.equal(report.entries, keys.length);
  assert.ok((8 * bytes.length) / keys.length < 30.3);
  assert.equal(clean.report.fpr, 2 ** -32);
});

const withMarks = lines.map((line, i) => (i % 7 ? line : `\ufeff${line}`));
const lateDisorder = [...lines.slice(1), lines[0]];
const LAYOUTS = {
  'a byte order mark before any line': () => file(asList(withMarks)),
  'lower case, no counts and no last line end': () =>
    file(lines.map((line) => line.slice(0, 40).toLowerCase()).join('\n')),
  gzip: () => file(gzipSync(asList(lines))),
  'UTF-16': () => file(Buffer.from(`\ufeff${lines.join('\r\n')}`, 'utf16le')),
  'a stream cut anywhere': () => stream(asList(withMarks), 997),
  'files that follow on': () => [lines.slice(0, 9), [], lines.slice(9)].map((l) => file(asList(l))),
  'files that overlap': () => [lines.slice(0, 30_000), lines].map((l) => file(asList(l))),
  'a file in no order': () => file(asList(unordered)),
  'a stream in no order': () => stream(asList(unordered)),
  'a file whose last line is out of order': () => file(asList(lateDisorder)),
  'a stream whose last line is out of order': () => stream(asList(lateDisorder)),
  'a file and a stream': () => [file(asList(lines.slice(99))), stream(asList(lines.slice(0, 99)))],
};
for (const [name, lists] of Object.entries(LAYOUTS)) {
  test(`${name}: the same bytes`, async () => {
    assert.ok((await buildBreach(lists())).bytes.equals(clean.bytes));
  });
}

test('the number of cores changes nothing', async (t) => {
  const many = lines.flatMap((line) => [...'0123'].map((x) => line.replace(/.:/, `${x}:`)));
  async function buildOn(cores) {
    const { mock } = t.mock.method(os, 'availableParallelism', () => cores);
    syncBuiltinESMExports();
    const { bytes } = await buildBreach(stream(asList(many)));
    assert.equal(mock.callCount(), 1);
    mock.restore();
    syncBuiltinESMExports();
    return bytes;
  }
  assert.ok((await buildOn(1)).equals(await buildOn(3)));
});

test('the report says how each list was read, once, even if the build starts over', async () => {
  const folder = newFolder();
  for (const line of lines.slice(-3))
    writeFileSync(join(folder, `${line.slice(0, 5)}.txt`), line.slice(5));
  const wide = file(Buffer.from(`\ufeff${lines[0]}`, 'utf16le'));
  const sha1List = { format: 'sha1', columns: [], delimiter: null };
  assert.deepEqual((await buildBreach([folder, wide])).report.lists, [
    { name: folder, encoding: 'utf-8', ...sha1List },
    { name: wide, encoding: 'utf-16le', ...sha1List },
  ]);
});

test('a folder of PREFIX.txt gives what one file does', async () => {
  const some = hashLines(keys.slice(0, 300));
  const folder = newFolder();
  for (const [i, line] of some.entries()) {
    const prefix = i % 2 ? line.slice(0, 5) : line.slice(0, 5).toLowerCase();
    const rows = `\ufeff${line.slice(5)}\r\n${'0'.repeat(35)}:0`;
    writeFileSync(join(folder, `${prefix}.txt`), rows);
  }
  const named = readdirSync(folder).map((name) => join(folder, name));
  writeFileSync(join(folder, 'sha1.index'), 'not hashes');

  const expected = (await buildBreach(asList(some))).bytes;
  const { bytes, report } = await buildBreach(folder);
  assert.ok(bytes.equals(expected));
  assert.equal(report.skipped.padding, 300);
  assert.match(report.warnings[0], /not named PREFIX.txt: 1$/);
  assert.ok((await buildBreach(named)).bytes.equals(expected));
  await assert.rejects(buildBreach(newFolder()), /folder: has no file named PREFIX.txt/);
  await assert.rejects(buildFile(folder, newPath()), /folder: is a directory.*--format sha1/);
});

test('a bucket too large to sort in memory is split again', async () => {
  const crowd = Array.from({ length: 600 }, (_, i) => `00${sha1(`${i}`).slice(2)}`);
  const { bytes, report } = await buildBreach(Buffer.concat(Array(1000).fill(asList(crowd))));
  assert.ok(bytes.equals((await buildBreach(asList(crowd.sort()))).bytes));
  assert.equal(report.duplicates, 600 * 999);
});

test('a list of a few full prefixes stays small and tells at most 20 bits', async () => {
  const few = keys.slice(0, 3);
  const dense = few.flatMap((key) =>
    lines.slice(0, 5000).map((line) => sha1(key).slice(0, 5) + line.slice(5)),
  );
  const { bytes, report } = await buildBreach(asList([...dense, ...few.map(sha1)]));
  assert.ok(few.every((await load({ filters: [bytes] })).has));
  assert.equal(report.prefixBits, 20);
  assert.ok(report.bitsPerEntry < 35);
});

test('the summary accounts for every line, and minCount adds up counts', async () => {
  const [a, b, c] = keys.map(sha1);
  const list = asList(['#!comment: hello', `${a}:2`, '', `${b}:4`, `${c}:0`, `${a}:2`, a]);
  const { bytes, report } = await buildBreach(list, { minCount: 5 });
  assert.deepEqual(keys.slice(0, 3).map((await load({ filters: [bytes] })).has), [
    true,
    false,
    false,
  ]);
  const { blank, comment, padding } = report.skipped;
  assert.deepEqual(
    [report.lines, report.entries, report.duplicates, blank, comment, padding],
    [7, 1, 2, 1, 1, 1],
  );
  assert.equal(report.dropped.minCount, 1);
  await assert.rejects(
    buildBreach(list, { minCount: 6 }),
    /lists\[0\]: no entries are left by --min-count/,
  );
  await assert.rejects(buildBreach(Buffer.from('\n')), /lists\[0\]: no entries$/);
  await assert.rejects(buildBreach(list, { encoding: 'none' }), { message: /^--encoding/ });
});

for (const [bad, cause] of [
  ['8846F7EAEE8FB117AD06BDD830B7586C:3', /NTLM/],
  ['correct horse', /expected a SHA-1 hash/],
  [lines[0].slice(5), /PREFIX\.txt/],
  [`${lines[0]}x`, /COUNT/],
  ['A'.repeat(3_000_000), /longer than 1,024 bytes/],
]) {
  test(`a bad line is named by file and number, and not shown: ${cause}`, async () => {
    const path = file(asList([...lines, bad]));
    await assert.rejects(buildBreach([file(asList(lines.slice(0, 1))), path]), ({ message }) => {
      assert.ok(message.startsWith(`${path}:${lines.length + 1}: `), message);
      assert.ok(!message.includes(bad));
      return cause.test(message);
    });
  });
}

test('archives, cut gzip and a prefix past the limit are errors', async () => {
  await assert.rejects(buildBreach(file(Buffer.from('377abcaf271c0004', 'hex'))), /7z archive/);
  await assert.rejects(buildBreach(file(gzipSync(asList(lines)).subarray(0, -99))), /gzip/);
  const crowd = Buffer.alloc(41 * (2 ** 20 + 1), `${sha1('a')}\n`);
  await assert.rejects(buildBreach(crowd), /more than 1,048,576 hashes start with the same/);
});

test('progress reaches the total in each stage', async () => {
  const last = {};
  const onProgress = (done, total, stage) => Object.assign(last, { [stage]: [done, total] });
  const list = gzipSync(asList(unordered));
  await buildBreach(file(list), { onProgress });
  const spilled = 16 * keys.length;
  assert.deepEqual(last, { reading: [list.length, list.length], sorting: [spilled, spilled] });
});

test('a stream that fails leaves the old file, and no file open', async () => {
  async function* failing() {
    yield asList(unordered);
    throw new Error('cut off');
  }
  const folder = newFolder();
  const output = join(folder, 'old.pwsf');
  writeFileSync(output, 'PWSF old');
  const descriptors = readdirSync('/dev/fd').length;
  await assert.rejects(buildFile(failing(), output, { format: 'sha1' }), /cut off/);
  assert.deepEqual(readdirSync(folder), ['old.pwsf']);
  assert.equal(readFileSync(output, 'utf8'), 'PWSF old');
  assert.equal(readdirSync('/dev/fd').length, descriptors);
});

test('a killed build leaves no temporary file', async () => {
  const TMPDIR = newFolder();
  const args = [CLI, 'build', '--format', 'sha1', '-', '-o', newPath()];
  const child = spawn(process.execPath, args, { env: { ...process.env, TMPDIR } });
  // The pipe takes the last of this only when the first has long been spilled.
  await new Promise((resolve) => child.stdin.write(asList(unordered), resolve));
  child.kill('SIGKILL');
  await once(child, 'exit');
  assert.deepEqual(readdirSync(TMPDIR), []);
});

test('only hashes out of order need a folder for temporary files', () => {
  const output = newPath();
  const build = (list) =>
    run(['build', '--format', 'sha1', '-', '-o', output], asList(list), { TMPDIR: newPath() });
  assert.equal(build(lines).status, 0);
  const { status, stderr } = build(lateDisorder);
  assert.equal(status, 2);
  assert.match(stderr, /set TMPDIR/);
  assert.ok(readFileSync(output).equals(clean.bytes));
});

test('the command describes a SHA-1 filter and checks against it', () => {
  const info = JSON.parse(run(['info', clean.path, '--json']).stdout);
  assert.deepEqual(
    [info.kind, info.entries, info.shards, info.prefixBits],
    ['sha1', 40_000, 16, 4],
  );
  const { status, stdout } = run(['check', '-f', clean.path], `${keys[0]}\n${keys[0]}x\n`);
  assert.deepEqual([status, stdout], [1, 'breached\nok\n']);

  const damaged = Buffer.from(clean.bytes);
  damaged[damaged.length >> 1] ^= 1;
  assert.match(run(['info', file(damaged)]).stderr, /wrong checksum/);
});

test('the CommonJS entry finds its worker too', async () => {
  const output = newPath();
  const commonJs = createRequire(import.meta.url)('pwsieve/build');
  await commonJs.buildFile(asList(lines), output, { format: 'sha1' });
  assert.ok(readFileSync(output).equals(clean.bytes));
});

test('the output may be a URL', async () => {
  const output = pathToFileURL(newPath());
  await buildFile(asList(lines), output, { format: 'sha1' });
  assert.ok(readFileSync(output).equals(clean.bytes));
});

test('--listed names the kind of list, whatever the context', () => {
  const { stdout } = run(['check', '--listed', '-f', clean.path, '--context', keys[0]], keys[0]);
  assert.equal(stdout, 'breached\n');
});
