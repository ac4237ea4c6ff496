import assert from 'node:assert/strict';
import { renameSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { tsImport } from 'tsx/esm/api';
import { workspace } from '../support/cli.js';

const { nameDraft, sweepDrafts } = await tsImport('../../filters/files/drafts.ts', import.meta.url);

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
