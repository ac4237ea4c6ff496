// Installs the package outside the checkout, with no compiler in reach.
import assert from 'node:assert/strict';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { copyCheckout, installInto, pack, run } from '../support/package.js';

const temp = mkdtempSync(join(tmpdir(), 'pwsieve-install-'));
after(() => rmSync(temp, { recursive: true }));

const env = { ...process.env, PATH: join(temp, 'bin') };
mkdirSync(env.PATH);
for (const program of ['node', 'npm', 'npx', 'git', 'sh', 'basename', 'sed', 'uname']) {
  symlinkSync((await run('sh', ['-c', `command -v ${program}`])).trim(), join(env.PATH, program));
}

async function commit(cwd) {
  await copyCheckout(cwd);
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.org'];
  await run('git', ['init', '-q'], { cwd });
  await run('git', ['add', '.'], { cwd });
  await run('git', [...author, '-c', 'commit.gpgsign=false', 'commit', '-qm', 'Test'], { cwd });
  return `git+${pathToFileURL(cwd)}`;
}

async function tarball(folder) {
  const path = await pack(folder, env);
  const { size } = statSync(path);
  assert.ok(size <= 7_000_000, `the tarball is ${size} bytes`);
  return path;
}

const SOURCES = { tarball, repository: commit };

const USE = `load({ filters: ['own.pwsf'] }).then((checker) => console.log(
  ['password', 'quince-harbour-77', 'vR7kQ2mXw9LpT4z'].map((word) => checker.has(word)).join()))`;

describe('installed', { concurrency: true }, () => {
  for (const [name, make] of Object.entries(SOURCES)) {
    test(`from a ${name}, it imports, is required and builds a filter`, async () => {
      const cwd = join(temp, `from-${name}`);
      await installInto(cwd, await make(join(temp, name)), env);
      writeFileSync(join(cwd, 'list.txt'), 'quince-harbour-77\n');
      writeFileSync(join(cwd, 'use.mjs'), `import { load } from 'pwsieve'; ${USE}`);
      writeFileSync(join(cwd, 'use.cjs'), `const { load } = require('pwsieve'); ${USE}`);

      await run('npx', ['--no', 'pwsieve', 'build', 'list.txt', '-o', 'own.pwsf'], { cwd, env });
      for (const file of ['use.mjs', 'use.cjs']) {
        assert.equal(await run('node', [file], { cwd, env }), 'true,true,false\n');
      }
      for (const file of ['LICENSE', 'filters/presets/NOTICE.md', 'filters/languages/NOTICE.md']) {
        assert.ok(existsSync(join(cwd, 'node_modules/pwsieve', file)), file);
      }
    });
  }
});
