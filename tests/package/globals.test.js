// docs/runtimes.md lists the globals that each part of the package needs: enough, and no more.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { filterOf } from '../support/breach.js';
import { run } from '../support/package.js';

const rows = readFileSync('docs/runtimes.md', 'utf8').split('| To use |')[1].split('\n');
const breach = await filterOf(['password']);

/** The globals in the row that begins so. A name in brackets, or after "streaming", is a member. */
function listedFor(start) {
  const cell = rows.find((row) => row.startsWith(`| ${start}`)).split('|')[2];
  return Array.from(cell.matchAll(/(?<!\(|streaming )`(\w+)`/g), ([, name]) => name);
}

const answers = (part, globals) =>
  run(process.execPath, ['tests/support/bare-runtime.js', part, breach.path, ...globals]);

for (const [part, own, shared = []] of [
  ['checker', listedFor('Any checker')],
  ['files', listedFor('Packs and filters'), listedFor('Any checker')],
  ['bloom', listedFor('`pwsieve/bloom`')],
  ['suggest', listedFor('`pwsieve/suggest`')],
  ['time', listedFor('`describeTime`')],
  ['remote', listedFor('`pwsieve/remote`')],
]) {
  test(`${part} needs ${own.join(', ')}`, async () => {
    const expected = await answers(part, ['*']);
    assert.equal(await answers(part, [...own, ...shared]), expected);
    for (const name of own) {
      const others = [...own, ...shared].filter((other) => other !== name);
      assert.notEqual(await answers(part, others).catch(String), expected, `${name} is not needed`);
    }
  });
}
