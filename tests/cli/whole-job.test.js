// Status 0 means that the whole job was done, whatever else goes on.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { lstatSync, mkdirSync, readFileSync, rmSync, symlinkSync, watch } from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, test } from 'node:test';
import { workspace } from '../support/cli.js';
import { until } from '../support/until.js';

const STRONG = 'vR7kQ2mXw9LpT4z';
const BLOOM = 'build - -o b.pwsf --kind bloom --capacity';

const hasEnded = (child) => child.exitCode !== null;
const isStopped = ({ pid }) => /\) T /.test(readFileSync(`/proc/${pid}/stat`, 'latin1'));

/** An `add` to b.pwsf that is stopped while it has its turn. */
async function stoppedAdd(t, { json, start, names }) {
  await json(`${BLOOM} 4000000`, 'first');
  const isLocked = () => names().some((name) => name.endsWith('.lock'));
  for (;;) {
    const child = start('add b.pwsf');
    t.after(() => child.kill('SIGKILL'));
    child.stdin.end('second');
    await until(() => isLocked() || hasEnded(child), { interval: 1 });
    child.kill('SIGSTOP');
    await until(() => hasEnded(child) || isStopped(child));
    if (isLocked()) return child;
    child.kill('SIGCONT');
  }
}

describe('pwsieve', { concurrency: 2 }, () => {
  test('build waits for an add, and is not undone by it', async (t) => {
    const here = workspace(t);
    const add = await stoppedAdd(t, here);
    const changed = [];
    const watcher = watch(here.path('.'), (_, name) => changed.push(name));
    t.after(() => watcher.close());
    const built = here.json(`${BLOOM} 10`, 'rebuilt');
    // It has asked for its turn and withdrawn, or else has wrongly gone ahead.
    await until(() => /\.lock .*\.tmp|(^| )b\.pwsf( |$)/.test(changed.join(' ')));
    add.kill('SIGCONT');
    assert.deepEqual((await Promise.all([once(add, 'exit'), built]))[0], [0, null]);
    assert.equal((await here.json('info b.pwsf')).capacity, 10);
    assert.deepEqual(here.names(), ['b.pwsf']);
  });

  test('what killed commands left behind blocks nothing, and goes', async (t) => {
    const here = workspace(t);
    const add = await stoppedAdd(t, here);
    const build = here.start('build - -o b.pwsf --format sha1');
    await until(() => here.names().length > 2);
    for (const child of [add, build]) child.kill('SIGKILL');
    await Promise.all([add, build].map((child) => once(child, 'exit')));
    assert.equal((await here.json('add b.pwsf', 'third')).added, 1);
    assert.deepEqual(here.names(), ['b.pwsf']);
  });

  test('twelve adds at once lose nothing, though the last to hold the lock was killed', async (t) => {
    const here = workspace(t);
    const killed = await stoppedAdd(t, here);
    const old = here.read('b.pwsf');
    const passwords = Array.from({ length: 12 }, (_, i) => `password ${i}`);
    const adds = passwords.map((password) => here.json('add b.pwsf', password));
    await until(() => here.names().length === 2 + adds.length);
    assert.ok(here.read('b.pwsf').equals(old));
    killed.kill('SIGKILL');
    await Promise.all(adds);
    const input = ['first', ...passwords, 'second'].join('\n');
    const { stdout } = await here.run('check -f b.pwsf --listed', input);
    assert.equal(stdout, `${'common\n'.repeat(13)}ok\n`);
    assert.deepEqual(here.names(), ['b.pwsf']);
  });

  test('an add that has lost its lock fails, and undoes nothing', async (t) => {
    const here = workspace(t);
    const add = await stoppedAdd(t, here);
    rmSync(here.path(here.names().find((name) => name.endsWith('.lock'))));
    await here.json('add b.pwsf', 'third');
    const newer = here.read('b.pwsf');
    add.kill('SIGCONT');
    const [stderr, [status]] = await Promise.all([text(add.stderr), once(add, 'exit')]);
    assert.match(stderr, /^pwsieve: b.pwsf: another command took this one for dead/);
    assert.equal(status, 2);
    assert.ok(here.read('b.pwsf').equals(newer));
    assert.deepEqual(here.names(), ['b.pwsf']);
  });

  test('Ctrl-C ends a script that has two builds under way, and leaves nothing', async (t) => {
    const { path, names } = workspace(t);
    const script = `import { buildFile } from 'pwsieve/build';
      import { PassThrough } from 'node:stream';
      process.stdin.resume();
      for (const output of process.argv.slice(1))
        buildFile(new PassThrough(), output, { format: 'sha1' });`;
    const args = ['--input-type=module', '-e', script, path('a'), path('b')];
    const child = spawn(process.execPath, args);
    t.after(() => child.kill('SIGKILL'));
    await until(() => names().length === 2);
    child.kill('SIGINT');
    await until(() => child.signalCode === 'SIGINT');
    assert.deepEqual(names(), []);
  });

  test('a dangling link gets its target', async (t) => {
    const { json, fails, path } = workspace(t);
    mkdirSync(path('filters'));
    symlinkSync('filters/current', path('link'));
    symlinkSync('v2.pwsf', path('filters/current'));
    await json('build - -o link', 'one');
    assert.ok(lstatSync(path('link')).isSymbolicLink());
    assert.equal((await json('info filters/v2.pwsf')).entries, 1);

    symlinkSync('loop', path('loop'));
    await fails('build - -o loop', /loop: too many symbolic links/, 'one');
  });

  test('a folder on standard input is an error', async (t) => {
    const { json, shell } = workspace(t);
    await json(`${BLOOM} 10`, 'first');
    for (const line of ['check', 'check --column 1', 'add b.pwsf', `${BLOOM} 10`]) {
      const { status, stderr } = await shell(`$PWSIEVE ${line} < .`);
      assert.deepEqual([status, stderr], [2, 'pwsieve: standard input: is a directory\n']);
    }
  });

  test('verdicts that do not all fit on the disk are an error', async (t) => {
    const { shell } = workspace(t, { passwords: `${STRONG}\n`.repeat(1000) });
    for (const script of [
      'ulimit -f 1; $PWSIEVE check < passwords > verdicts',
      '$PWSIEVE check < passwords > /dev/full',
    ]) {
      const { status, stderr } = await shell(script);
      assert.match(
        stderr,
        /^pwsieve: standard output: (file too large|no space left on device)\n$/,
      );
      assert.equal(status, 2);
    }
  });

  test('lines that are left unjudged are no success', async (t) => {
    const script = `yes ${STRONG} | { $PWSIEVE check; echo $? >&2; } | head -1`;
    assert.deepEqual(await workspace(t).shell(script), {
      status: 0,
      stdout: 'ok\n',
      stderr: '2\n',
    });
  });
});
