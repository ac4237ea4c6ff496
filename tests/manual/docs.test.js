// Runs the manual's examples as a reader would: each page's in order, in a project of its own.
// Those that need a page or a framework are run by guide.test.js, recipes.test.js,
// better-auth.test.js and browser/.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { test } from 'node:test';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'core/filter/FORMAT.md',
  'examples/README.md',
  ...fs.readdirSync('docs').map((name) => `docs/${name}`),
].filter((page) => page.endsWith('.md'));
const RUN_ELSEWHERE = ['docs/forms.md', 'docs/guide.md'];
/** Files that the examples take the reader to have. */
const FILES = {
  'pwnedpasswords.txt': `${createHash('sha1').update('correct horse battery staple').digest('hex')}:3\n`,
};

function makeProject(t) {
  const folder = fs.mkdtempSync(join(tmpdir(), 'pwsieve-docs-'));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  fs.mkdirSync(join(folder, 'node_modules'));
  fs.symlinkSync(resolve('.'), join(folder, 'node_modules/pwsieve'));
  for (const [name, text] of Object.entries(FILES)) fs.writeFileSync(join(folder, name), text);
  return folder;
}

function run(language, code, cwd) {
  if (language === 'sh') {
    const commands =
      'pwsieve() { node node_modules/pwsieve/dist/node/cli.js "$@"; }; npx() { "$@"; }';
    execFileSync('sh', ['-ec', `${commands}\n${code}`], { cwd });
    return;
  }
  fs.writeFileSync(join(cwd, 'example.mjs'), code);
  const output = execFileSync(process.execPath, ['example.mjs'], { cwd, encoding: 'utf8' });
  const promised = [...code.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map(([, text]) => text);
  assert.deepEqual(output.split('\n').slice(0, promised.length), promised);
}

const anchorsOf = (path) =>
  [...fs.readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

for (const page of PAGES) {
  const text = fs.readFileSync(page, 'utf8');
  const examples = [...text.matchAll(/^```(js|sh)\n(.*?)^```/gms)].filter(
    ([, , code]) => !/^(\w+=('[^']*'|\S+) )*(make|npm) /m.test(code),
  );

  if (examples.length > 0 && !RUN_ELSEWHERE.includes(page)) {
    test(`${page}: the examples run, and print what they say`, (t) => {
      const project = makeProject(t);
      for (const [, language, code] of examples) run(language, code, project);
    });
  }

  test(`${page}: every link leads somewhere`, () => {
    for (const [link, file, anchor] of text.matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)) {
      const path = file ? join(dirname(page), file) : page;
      assert.ok(fs.existsSync(path), link);
      if (anchor) assert.ok(anchorsOf(path).includes(anchor), link);
    }
  });
}
