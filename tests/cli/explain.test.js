// The command's use of explanations, packs and banned lists.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { load } from 'pwsieve';
import { build } from 'pwsieve/build';
import ru from 'pwsieve/languages/ru';
import { de } from 'pwsieve/locales';
import { workspace } from '../support/cli.js';

const PASSWORDS = ['dragon-1987', 'qwertyqwerty', '', '😀😀 monkey', 'vR7kQ2mXw9LpT4z'];

const jsonLines = (text) => text.trim().split('\n').map(JSON.parse);

describe('pwsieve', { concurrency: 2 }, () => {
  test('check --explain gives what explain does, and no text', async (t) => {
    const { run, fails } = workspace(t);
    const { explain } = await load();
    const expected = PASSWORDS.map((password) => explain(password));
    const json = await run('check --explain --json', PASSWORDS.join('\n'));
    assert.deepEqual(jsonLines(json.stdout), expected);

    const { status, stdout } = await run('check --explain', PASSWORDS.join('\n'));
    const lines = stdout.split('\n').map((line) => line.split('\t'));
    for (const [i, { reason, pieces, warning }] of expected.entries()) {
      assert.equal(lines[i][0], reason ?? 'ok');
      assert.deepEqual(
        lines[i][1].match(/\w+ \d+-\d+/g) ?? [],
        pieces.map(({ kind, start, end }) => `${kind} ${start}-${end}`),
      );
      assert.equal(lines[i][2], `warning: ${warning ?? 'none'}`);
    }
    assert.equal(status, 1);
    assert.doesNotMatch(stdout + json.stdout, /dragon|qwerty|😀|monkey|vR7/);
    await fails('check --explain --listed', /not both/);
  });

  test('check and eval take languages', async (t) => {
    const { run, json, fails } = workspace(t);
    const password = 'александр!';
    const verdict = (await load({ languages: [ru] })).check(password);
    assert.notDeepEqual(verdict, (await load()).check(password));
    const { stdout } = await run('check --json --language ru --language RU_ru', password);
    assert.deepEqual(jsonLines(stdout), [verdict]);
    assert.equal((await json('eval - --samples 0 --language all', password)).caught, 1);
    await fails('check --language klingon', /--language must be all, or one of .* ru /);
  });

  test('check --banned keeps the preset', async (t) => {
    const { run } = workspace(t, { own: (await build(Buffer.from('vR7kQ2mXw9LpT4z'))).bytes });
    const { stdout } = await run(
      'check --banned own --explain --json',
      'vR7kQ2mXw9LpT4z\npassword',
    );
    assert.deepEqual(
      jsonLines(stdout).map(({ reason, warning }) => [reason, warning]),
      [
        ['common', 'banned'],
        ['common', 'top-10'],
      ],
    );
  });

  test('unpack writes what make install does, or the part that it is asked for', async (t) => {
    const { json, fails, read, path } = workspace(t, { taken: '' });
    const filesIn = (folder) =>
      readdirSync(folder, { recursive: true })
        .filter((name) => statSync(`${folder}/${name}`).isFile())
        .sort();
    const installed = filesIn('build/share/pwsieve');
    assert.equal((await json('unpack a/b')).files.length, installed.length);
    assert.deepEqual(filesIn(path('a/b')), installed);
    for (const name of installed) {
      assert.ok(readFileSync(`build/share/pwsieve/${name}`).equals(read(`a/b/${name}`)), name);
    }
    await json('unpack c --preset small --language ru');
    const some = filesIn(path('c'));
    assert.deepEqual(
      some.filter((name) => name.endsWith('.pwsf')),
      ['languages/ru.pwsf', 'small.pwsf'],
    );
    assert.deepEqual(JSON.parse(read('c/messages/de.json')), JSON.parse(JSON.stringify(de)));
    await json('unpack c --language ru --preset small');
    writeFileSync(path('c/messages/en.json'), '{ "hello": "Hello" }');
    await fails('unpack c', /en.json: is not pwsieve's/);
    assert.deepEqual(
      [filesIn(path('c')), `${read('c/messages/en.json')}`],
      [some, '{ "hello": "Hello" }'],
    );
    await fails('unpack taken', /taken: file already exists/);
  });

  test('info describes a pack, and each of its parts as it would that part alone', async (t) => {
    const kinds = new Set();
    for (const pack of [readFileSync('filters/presets/standard.pwsf'), ru]) {
      const { kind, parts } = await workspace(t, { pack }).json('info pack');
      assert.equal(kind, 'pack');
      let at = 32;
      for (const info of parts) {
        const part = pack.subarray(at, at + info.bytes);
        assert.deepEqual(await workspace(t, { part }).json('info part'), info);
        kinds.add(info.kind);
        at += info.bytes;
      }
      assert.equal(at + 8, pack.length);
    }
    assert.deepEqual([...kinds].sort(), ['lexicon', 'network', 'ribbon', 'spellings', 'word-list']);

    const { run, fails } = workspace(t, { ru });
    assert.match((await run('info ru')).stdout, /^kind +pack\n[\s\S]*\n\nkind +spellings\n/);
    await fails('add ru', /ru: a pack file cannot be added to/, 'x');
  });
});
