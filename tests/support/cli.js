// Runs the `pwsieve` command in a folder of its own.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';

export const CLI = resolve('dist/node/cli.js');
/** None of the caller's settings reach the command. Some, such as NODE_EXTRA_CA_CERTS, slow each start. */
const { PATH } = process.env;

/** A folder that holds these files, and goes when the test ends. */
export function workspace(t, files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'pwsieve-test-'));
  t.after(() => rmSync(cwd, { recursive: true }));
  const path = (name) => join(cwd, name);
  for (const [name, content] of Object.entries(files)) writeFileSync(path(name), content);

  async function finish(child, input = '') {
    child.stdin.on('error', () => {}).end(input);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'exit'),
    ]);
    return { status, stdout, stderr };
  }
  const start = (line) =>
    spawn(process.execPath, [CLI, ...line.split(' ')], { cwd, env: { PATH } });
  const run = (line, input) => finish(start(line), input);

  return {
    path,
    start,
    run,
    read: (name) => readFileSync(path(name)),
    names: () => readdirSync(cwd).sort(),
    /** `$PWSIEVE` is the command. */
    shell(script) {
      const env = { PATH, TERM: 'xterm', NODE: process.execPath, CLI };
      return finish(
        spawn('sh', ['-c', script.replace('$PWSIEVE', '"$NODE" "$CLI"')], { cwd, env }),
      );
    },
    async json(line, input) {
      const { status, stdout, stderr } = await run(`${line} --json`, input);
      assert.equal(status, 0, stderr);
      return JSON.parse(stdout);
    },
    /** Expects status 2 and an error of one line, which is returned. */
    async fails(line, pattern, input) {
      const { status, stderr } = await run(line, input);
      assert.match(stderr, /^pwsieve: .*\n$/);
      assert.match(stderr, pattern);
      assert.equal(status, 2);
      return stderr;
    },
  };
}
