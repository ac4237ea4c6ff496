import assert from 'node:assert/strict';
import { renameSync, statSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { tsImport } from 'tsx/esm/api';
import { workspace } from '../support/cli.js';
import { until } from '../support/until.js';

const { nameDraft, sweepDrafts } = await tsImport('../../filters/files/drafts.ts', import.meta.url);
const { replaceFile } = await tsImport('../../filters/files/replace.ts', import.meta.url);

test('a draft that is renamed to and fro is not taken for abandoned', async (t) => {
  const { path, names } = workspace(t);
  let { tmp: from, lock: to } = nameDraft(path('filter'));
  writeFileSync(from, '');
  let sweeps = 0;
  async function sweep() {
    for (; sweeps < 500; sweeps++) await sweepDrafts(path('filter'));
  }
  async function askForTurns() {
    while (sweeps < 500) {
      renameSync(from, to);
      [from, to] = [to, from];
      await setImmediate();
    }
  }
  await Promise.all([sweep(), askForTurns()]);
  assert.equal(names().length, 1);
});

test('a draft whose PID is in use, or is of another host, goes only with age', async (t) => {
  const { path, names } = workspace(t);
  const { tmp, lock } = nameDraft(path('f'));
  const foreign = (draft) => draft.replace(/\.f\.\w+-\d+/, '.f.elsewhere-99999999');
  const drafts = [foreign(lock), lock, tmp, foreign(tmp)];
  for (const draft of drafts) writeFileSync(draft, '');
  const start = Date.now();
  const clock = t.mock.method(Date, 'now');
  for (const [seconds, left, isLocked] of [
    [20, drafts, true],
    [40, drafts.slice(2), false],
    [23 * 3600, drafts.slice(2), false],
    [25 * 3600, [], false],
  ]) {
    clock.mock.mockImplementation(() => start + 1000 * seconds);
    assert.equal(await sweepDrafts(path('f')), isLocked);
    assert.deepEqual(names().map(path), left.toSorted());
  }
});

test('a writer that holds the lock keeps it fresh', async (t) => {
  const { path, names } = workspace(t);
  async function write(_, lock) {
    const taken = statSync(lock).ctimeMs;
    await until(() => statSync(lock).ctimeMs > taken + 1000);
  }
  await replaceFile(path('f'), write, { readsOld: true });
  assert.deepEqual(names(), ['f']);
});
