import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  lstatSync,
  mkdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, test } from 'node:test';
import { build } from 'pwsieve/build';
import { workspace } from '../support/cli.js';
import { until } from '../support/until.js';

const LIST = 'Harbor7!\ncontraseña\nshort\n';
const FILTER = (await build(Buffer.from(LIST))).bytes;
const STRONG = 'vR7kQ2mXw9LpT4z';
const FILES = { 'list.txt': LIST, 'f.pwsf': FILTER };

const sha1 = (password) => createHash('sha1').update(password).digest('hex').toUpperCase();

describe('pwsieve', { concurrency: 2 }, () => {
  test('has help for every command, and a version', async (t) => {
    const { run } = workspace(t);
    const overview = await run('--help');
    for (const name of ['build', 'add', 'check', 'eval', 'info', 'unpack']) {
      assert.match(overview.stdout, new RegExp(`^  ${name} `, 'm'));
      const { status, stdout } = await run(`${name} --help`);
      assert.equal(status, 0);
      assert.match(stdout, new RegExp(`^Usage: pwsieve ${name} .*--json`, 's'));
    }
    assert.match((await run('--version')).stdout, /^\d+\.\d+\.\d+\n$/);
  });

  test('names a mistake in one line, and repeats no password', async (t) => {
    const { fails } = workspace(t, FILES);
    await fails('build list.txt', /-o FILE/);
    await fails('build list.txt -o x --tops 5', /unknown option --tops/);
    await fails('build list.txt -o --top 5', /--output needs a value/);
    await fails('build list.txt -o x --max-size big', /--max-size must be a size/);
    await fails('build no\x1b[2J.txt -o x', /no\\u001b\[2J.txt: no such file/);
    await fails('build list.txt -o no/x', /no\/x: no such file/);
    await fails('build list.txt -o ./list.txt', /would be overwritten/);
    await fails('check --min-score 9', /--min-score must/);
    await fails('check -f none.pwsf', /none.pwsf: no such file/);
    for (const line of ['hunter2', 'check hunter2', 'check --hunter2', 'add f.pwsf hunter2']) {
      assert.doesNotMatch(await fails(line, /./), /hunter2/);
    }
  });

  test('build writes what pwsieve/build gives, and reports it', async (t) => {
    const { run, json, read } = workspace(t, FILES);
    const { stdout, stderr } = await run('build list.txt - -o out.pwsf', '\nSHORT\n');
    assert.deepEqual(read('out.pwsf'), Buffer.from(FILTER));
    assert.match(
      stdout,
      /lines read +5\nduplicates +1\nlines skipped +1 blank\n[\s\S]*entries +3\n/,
    );
    assert.match(stdout, /bytes +\d+\nbits an entry +[\d.]+\n[\s\S]*false positives +2.3e-10/);
    assert.match(stdout, /^read +list.txt as plain, in UTF-8\nread +standard input as plain/);
    assert.equal(stderr, '');
    const table = await run('build - -o out.pwsf --format csv', 'Count;Word\n7;a');
    assert.match(
      table.stdout,
      /\ncolumns +passwords in 2 \(word\), counts in 1 \(count\), parted by ";"/,
    );

    const flags = '--column 1 --count-column n --min-count 2 --min-length 2 --top 1 --fpr 2^-9';
    const report = await json(
      `build - -o out.pwsf ${flags} --max-size 1kB`,
      'w,n\na,9\nbb,1\ncc,2\ndd,3',
    );
    assert.deepEqual(report.dropped, { minCount: 1, top: 1, maxSize: 0 });
    const { entries, bytes, widths } = await json('info out.pwsf');
    assert.deepEqual([entries, bytes, widths], [1, read('out.pwsf').length, [9, 9]]);
  });

  test('build replaces the target of a link, and keeps its permissions', async (t) => {
    const { json, path } = workspace(t, FILES);
    chmodSync(path('f.pwsf'), 0o640);
    symlinkSync('f.pwsf', path('link'));
    await json('build - -o link', 'one');
    assert.ok(lstatSync(path('link')).isSymbolicLink());
    assert.equal(statSync(path('f.pwsf')).mode & 0o777, 0o640);
    assert.equal((await json('info f.pwsf')).entries, 1);
  });

  test('a bad list, a failed write or Ctrl-C leaves the old filter and nothing else', async (t) => {
    const { fails, shell, start, names, read } = workspace(t, FILES);
    await fails('build - -o f.pwsf', /standard input: no entries/);
    await fails(
      'build - -o f.pwsf --format sha1',
      /standard input:2: /,
      `${sha1('a')}\n${'0'.repeat(32)}\n`,
    );
    const full = await shell('ulimit -f 1; seq 5000 | $PWSIEVE build - -o f.pwsf');
    assert.deepEqual([full.status, full.stderr], [2, 'pwsieve: f.pwsf: file too large\n']);

    const child = start('build - -o f.pwsf --format sha1');
    await until(() => names().length > 2 || child.exitCode !== null);
    child.kill('SIGINT');
    assert.deepEqual(await once(child, 'exit'), [null, 'SIGINT']);
    assert.deepEqual(names(), ['f.pwsf', 'list.txt']);
    assert.deepEqual(read('f.pwsf'), Buffer.from(FILTER));
  });

  test('build shows progress on a terminal', async (t) => {
    const { shell } = workspace(t, FILES);
    const { stdout } = await shell(`script -qec '$PWSIEVE build list.txt -o f.pwsf' /dev/null`);
    assert.match(stdout, /reading .* MB\/s[\s\S]*entries +3/);
  });

  test('check prints a verdict for each line, however it was saved', async (t) => {
    const { run } = workspace(t, FILES);
    const lines = ['HARBOR7!', '', 'contrasen\u0303a', ' Harbor7!', 'z'.repeat(5e6), STRONG];
    const windows = `\ufeff${lines.join('\r\n')}\r\n`;
    for (const input of [lines.join('\n'), windows, Buffer.from(windows, 'utf16le')]) {
      assert.deepEqual(await run('check -f f.pwsf --min-score 0', input), {
        status: 1,
        stdout: 'common\ntoo-short\ncommon\nok\ntoo-long\nok\n',
        stderr: '',
      });
    }
  });

  test('check takes terms, as words or as a file however it was saved', async (t) => {
    const saved = '\ufeff Acme Rocket \r\n\r\nZürichsee\r\n';
    const { run, fails } = workspace(t, {
      plain: 'Acme Rocket\nZürichsee',
      windows: saved,
      wide: Buffer.from(saved, 'utf16le'),
      legacy: Buffer.from('Zürichsee', 'latin1'),
      empty: '\r\n',
      many: 'Acme\n'.repeat(1001),
    });
    const input = 'Widgtron#x7Qz\nacme.rocket#x7Qz\nzurichsee#x7Qz\nZyndaro#x7Qz\n';
    for (const file of ['plain', 'windows', 'wide']) {
      const { stdout } = await run(`check --term Widgetron --terms ${file}`, input);
      assert.equal(stdout, 'common\ncommon\ncommon\nok\n');
    }
    assert.equal((await run('check --terms plain --listed', input)).status, 0);
    assert.equal((await run('check --min-guesses 1e30', 'Zyndaro#x7Qz')).stdout, 'guessable\n');
    await fails('check --terms legacy', /legacy: is not UTF-8/);
    await fails('check --terms empty', /empty: has no terms/);
    await fails('check --terms none', /none: /);
    await fails('check --terms many', /terms must be at most 1000/);
    await fails('check --min-guesses 0', /--min-guesses must/);
  });

  test('check reads terms as people write them, or says why it cannot', async (t) => {
    const read = [
      '["Widgetron",\n "Zyndaro™"]',
      '# Ours\nWidgetron # product\n2. Zyndaro®',
      'Term\r"Widgetron",\rZyndaro,',
      'terms:\n  - Widgetron\n  - Zyndaro // town',
    ];
    const refused = [
      'Widgetron, Zyndaro',
      'term;kind\nWidgetron;product',
      'Acme\nWidgetron\tproduct',
      '"Widgetron, Zyndaro"',
      'Widgetron (product)',
      'Widgetron - product',
      'Widgetron #product',
      'Widgetron   product',
    ];
    const { run, fails } = workspace(t, {
      ...[...read, ...refused],
      numbered: 'The #1 Zorblax',
      object: '{ "terms": ["Widgetron"] }',
    });
    for (const i of read.keys()) {
      const { stdout } = await run(
        `check --terms ${i}`,
        'Widgtron#x7Qz\nZyndaro#x7Qz\nproduct term#x7Qz',
      );
      assert.equal(stdout, 'common\ncommon\nok\n', read[i]);
    }
    for (const i of refused.keys())
      await fails(`check --terms ${read.length + i}`, /\d:\d: has several terms/);
    assert.equal(
      (await run('check --terms numbered --term E=mc2', 'the1zorblax2026!\nthe-Kq7#vz')).stdout,
      'common\nok\n',
    );
    await fails('check --terms object', /not a valid array of strings/);
    await fails('check --term Widgetron,Zyndaro', /--term takes one term/);
    await fails('check --language ru-RU,uk', /--language must be/);
  });

  test('-f adds to the preset, unless that is none', async (t) => {
    const { run, json, fails } = workspace(t, FILES);
    const input = 'Harbor7!\npassword123';
    assert.equal((await run('check -f f.pwsf', input)).stdout, 'common\ncommon\n');
    assert.equal((await run('check -f f.pwsf --preset none', input)).stdout, 'common\nok\n');
    assert.equal(
      (await run('check -f f.pwsf --preset large --listed', input)).stdout,
      'common\ncommon\n',
    );
    assert.equal((await json('eval - --samples 0 -f f.pwsf', input)).caught, 2);
    await fails('check --preset none', /give a list of passwords with -f/);
  });

  test('eval counts users, at each minimum score', async (t) => {
    const { run, json } = workspace(t);
    const strong = Array.from({ length: 95 }, (_, i) => `1 ${STRONG}${sha1(`${i}`).slice(0, 5)}x`);
    const input = [...strong, '400 Winter2026!', '500 Winter2026!', '5 password'].join('\n');
    const line = 'eval - --format counts --samples 0';
    const { entries, caught, users, usersCaught, byScore } = await json(line, input);
    assert.deepEqual([entries, caught, users, usersCaught], [97, 2, 1000, 905]);
    for (const [score, group] of byScore.entries()) {
      const atScore = await json(`${line} --min-score ${score}`, input);
      assert.deepEqual([group.caught, group.usersCaught], [atScore.caught, atScore.usersCaught]);
    }
    assert.deepEqual([byScore[0].usersCaught, byScore[4].usersCaught], [5, 905]);
    assert.match((await run(line, input)).stdout, /whole list +97 +2 +2.1% +1,000 +905 +90.5%/);
  });

  test('build replaces a filter, damaged or not, or an empty file, and nothing else', async (t) => {
    const { json, fails, read } = workspace(t, {
      ...FILES,
      'b.txt': 'letmein\n',
      empty: '',
      cut: FILTER.subarray(0, 9),
    });
    for (const flags of ['', ' --format sha1', ' --kind bloom']) {
      await fails(`build list.txt -o b.txt${flags}`, /b.txt: is not a filter/);
    }
    assert.equal(`${read('b.txt')}`, 'letmein\n');
    for (const name of ['empty', 'cut']) {
      await json(`build list.txt -o ${name}`);
      assert.deepEqual(read(name), Buffer.from(FILTER));
    }
  });

  test('check takes a policy', async (t) => {
    const { run, json } = workspace(t, FILES);
    const says = async (flags, input) => (await run(`check ${flags}`, input)).stdout;
    assert.equal(await says('--listed -f f.pwsf', 'short\npassword\nq'), 'common\nok\nok\n');
    assert.equal(
      await says('-f f.pwsf --preset small', 'contraseña\npassword'),
      'common\ncommon\n',
    );
    assert.equal(await says('--min-length 16', STRONG), 'too-short\n');
    assert.equal(await says('--max-length 14', STRONG), 'too-long\n');
    const verdict = await json('check', STRONG);
    assert.deepEqual(Object.keys(verdict), ['ok', 'reason', 'score', 'guessesLog10', 'rank']);
    assert.deepEqual(await run('check'), { status: 0, stdout: '', stderr: '' });
  });

  test('check gives no verdict on a line that is not text', async (t) => {
    const { run, fails } = workspace(t, FILES);
    const input = Buffer.from('Harbor7!\ncontraseña\nHarbor7!\n', 'latin1');
    await fails('check -f f.pwsf', /standard input:2: .*--encoding/, input);
    await fails('check -f f.pwsf', /--encoding/, Buffer.from(LIST, 'utf16le'));
    assert.equal((await run('check -f f.pwsf', input)).stdout, 'common\ninvalid\ncommon\n');
    assert.equal(
      (await run('check -f f.pwsf --encoding latin1', input)).stdout,
      'common\n'.repeat(3),
    );
  });

  test('check answers each line at once, and stops quietly when nobody reads', async (t) => {
    const child = workspace(t, FILES).start('check -f f.pwsf');
    for (const [input, answer] of [
      ['\n', 'too-short\n'],
      ['Harbor7!\r', 'common\n'],
      [`\n${STRONG}\n`, 'ok\n'],
    ]) {
      child.stdin.write(input);
      assert.equal(`${await once(child.stdout, 'data')}`, answer);
    }
    child.stdout.destroy();
    child.stdin.write('more\n');
    assert.deepEqual(await Promise.all([text(child.stderr), once(child, 'exit')]), ['', [1, null]]);
  });

  test('a damaged filter is an error to check and info alike', async (t) => {
    const flipped = FILTER.map((byte, i) => (i === 60 ? byte ^ 1 : byte));
    const { fails } = workspace(t, { page: '<html>', cut: FILTER.subarray(0, -1), flipped });
    for (const command of ['info', 'check -f']) {
      await fails(`${command} page`, /page: not a pwsieve filter/);
      await fails(`${command} cut`, /cut: .*truncated/);
      await fails(`${command} flipped`, /flipped: .*checksum/);
    }
  });

  test('eval counts distinct passwords by reason and length', async (t) => {
    const { run, json } = workspace(t, FILES);
    const line = 'eval -f f.pwsf --preset none - --samples 50 --min-score 0 --max-length 16';
    const input = `${LIST}HARBOR7!\nHarbor7!\n${STRONG}`;
    const result = await json(line, input);
    assert.deepEqual([result.entries, result.caught], [5, 4]);
    assert.deepEqual(result.allowedLength, { entries: 4, caught: 3 });
    assert.deepEqual([result.byReason.common, result.byReason['too-short']], [3, 1]);
    assert.deepEqual(result.byLength[10], { entries: 1, caught: 1 });
    assert.deepEqual(result.falseRejects[0], {
      name: '8 letters and digits',
      samples: 50,
      rejected: 0,
      byScore: [0, 0, 0, 0, 29],
    });
    assert.ok(!result.falseRejects.some(({ name }) => name === '32 hex digits'));
    assert.match((await run(line, input)).stdout, /whole list +5 +4 +80.0%/);
  });

  test('add extends a Bloom filter, in turns, and warns past its capacity', async (t) => {
    const { run, json, fails, names } = workspace(t, FILES);
    await json('build list.txt -o b.pwsf --kind bloom --capacity 7');
    const added = ['12 monkeys', 'ПАРОЛЬ123', 'Sunflower', 'letmein'];
    await Promise.all(added.map((password) => json('add b.pwsf', `${password}\r\n`)));
    const { kind, entries, capacity, fill } = await json('info b.pwsf');
    assert.deepEqual([kind, entries, capacity, Math.round(4 * fill)], ['bloom', 7, 7, 2]);
    const listed = await run(
      'check -f b.pwsf --listed',
      `${LIST}${added.join('\n').toLowerCase()}\n${STRONG}`,
    );
    assert.equal(listed.stdout, `${'common\n'.repeat(7)}ok\n`);

    const over = await run('add b.pwsf', 'one more\nSHORT');
    assert.match(over.stdout, /already listed +1\nadded +1\n/);
    assert.match(over.stderr, /warning: b.pwsf is past its capacity of 7/);
    await fails('add f.pwsf', /f.pwsf: .*--kind bloom/, 'x');
    assert.deepEqual(names(), ['b.pwsf', 'f.pwsf', 'list.txt']);
  });

  test('build takes SHA-1 hashes from a file, a pipe or a folder', async (t) => {
    const counts = { [sha1('Harbor7!')]: 9, [sha1('sunflower')]: 2, [sha1('rarely seen')]: 1 };
    const list = Object.entries(counts).map(([hash, count]) => `${hash}:${count}\r\n`);
    const { run, json, read, path } = workspace(t, { 'hashes.txt': list.join('') });
    mkdirSync(path('folder'));
    for (const line of list) writeFileSync(path(`folder/${line.slice(0, 5)}.txt`), line.slice(5));

    const flags = '--format sha1 --min-count 2 --fpr 1e-9';
    const report = await json(`build hashes.txt -o a ${flags}`);
    assert.deepEqual([report.lines, report.entries, report.dropped.minCount], [3, 2, 1]);
    await json(`build - -o b ${flags}`, list.join(''));
    await json(`build folder -o c ${flags}`);
    assert.deepEqual([read('b'), read('c')], [read('a'), read('a')]);
    assert.match(
      (await run('info a --verify')).stdout,
      /kind +sha1\nentries +2\n[\s\S]*every shard/,
    );
    const { stdout } = await run('check -f a --listed', 'Harbor7!\nharbor7!\nrarely seen');
    assert.equal(stdout, 'breached\nok\nok\n');
  });
});

test('a list on standard input is not overwritten by its filter', async (t) => {
  const { shell, read } = workspace(t, { 'list.txt': 'sunflower\n' });
  const { status, stderr } = await shell('$PWSIEVE build - -o list.txt < list.txt');
  assert.match(stderr, /list.txt: is one of the lists/);
  assert.deepEqual([status, `${read('list.txt')}`], [2, 'sunflower\n']);
});

test('info says that it cannot read a pipe', async (t) => {
  const golden = resolve('tests/fixtures/golden/v1-sha1.pwsf');
  const { stderr } = await workspace(t).shell(`cat '${golden}' | $PWSIEVE info /dev/stdin`);
  assert.equal(stderr, 'pwsieve: /dev/stdin: is not a regular file\n');
});

test('a rebuilt filter keeps its owner', async (t) => {
  const { json, path } = workspace(t, { 'old.pwsf': FILTER });
  const owner = process.getuid() === 0 ? [1, 2] : [process.getuid(), process.getgroups().at(-1)];
  chownSync(path('old.pwsf'), ...owner);
  await json('build - -o old.pwsf', 'sunflower');
  const { uid, gid } = statSync(path('old.pwsf'));
  assert.deepEqual([uid, gid], owner);
});

test('check reads a whole filter from a pipe', async (t) => {
  const { shell } = workspace(t, { passwords: 'Harbor7!\n' });
  const golden = resolve('tests/fixtures/golden/v1-sha1.pwsf');
  const { stdout } = await shell(`cat '${golden}' | $PWSIEVE check -f /dev/fd/3 3<&0 <passwords`);
  assert.equal(stdout, 'breached\n');
});
