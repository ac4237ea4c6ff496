// Imports run one way: no folder needs, even through others, a folder that needs it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

const IMPORT = /(?:from |import\()'(\.[^']+)'|#include "([^"]+)"/g;

/** Committed products are data, which may stand beside the code that makes them. */
const isCode = (path) => /(?<!\.plain)\.([ch]|[jt]s)$/.test(path);

function importsOf(file) {
  return Array.from(readFileSync(file, 'utf8').matchAll(IMPORT), ([, module, header]) =>
    module
      ? join(dirname(file), module)
      : [dirname(file), 'core', 'core/include'].map((from) => join(from, header)).find(existsSync),
  ).filter((path) => path && isCode(path));
}

/** A path through `needs` that comes back to one of its own folders, if there is any. */
function findCircle(needs, trail) {
  for (const next of needs.get(trail.at(-1)) ?? []) {
    const longer = [...trail, next];
    const circle = trail.includes(next) ? longer : findCircle(needs, longer);
    if (circle) return circle;
  }
}

test('no folders of the source import each other', () => {
  const files = execFileSync('git', ['ls-files', 'core', 'wasm', 'js', 'filters'], {
    encoding: 'utf8',
  });
  const needs = new Map();
  for (const file of files.split('\n').filter(isCode).filter(existsSync)) {
    const others = importsOf(file)
      .map(dirname)
      .filter((folder) => folder !== dirname(file));
    needs.set(dirname(file), new Set([...(needs.get(dirname(file)) ?? []), ...others]));
  }
  assert.ok(needs.get('js/entries').has('js/checker'));
  assert.ok(needs.get('core/estimate/match').has('core/estimate/text'));
  for (const folder of needs.keys())
    assert.equal(findCircle(needs, [folder])?.join(' > '), undefined);
});
