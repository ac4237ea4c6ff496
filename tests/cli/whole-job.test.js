// Status 0 means that the whole job was done, whatever else goes on.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { lstatSync, mkdirSync, readFileSync, symlinkSync, watch, writeFileSync } from 'node:fs';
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

  test("a draft goes if its process's number has passed on, and stays if that is out of sight", async (t) => {
    const { start, json, names, path } = workspace(t);
    const build = start('build - -o f --format sha1');
    await until(() => names().length > 0);
    const [draft] = names();
    build.kill('SIGINT');
    await once(build, 'exit');
    const foreign = draft.replace(/^\.f\.\w*/, '.f.elsewhere');
    for (const name of [foreign, draft.replace(`-${build.pid}-`, `-${process.pid}-`)]) {
      writeFileSync(path(name), '');
    }
    await json('build - -o f', 'a');
    assert.deepEqual(names(), [foreign, 'f']);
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
