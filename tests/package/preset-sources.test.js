import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { tsImport } from 'tsx/esm/api';

const recipe = (name) => tsImport(`../../filters/presets/${name}.ts`, import.meta.url);
const read = (name) =>
  readFileSync(new URL(`../../filters/presets/${name}`, import.meta.url), 'utf8');

test('the notice credits every package that the recipes install', () => {
  const notice = read('NOTICE.md');
  for (const name of Object.keys(JSON.parse(read('package.json')).devDependencies)) {
    if (name.startsWith('@types/')) continue;
    assert.ok(notice.includes(`\`${name.replace(/language-.*/, 'language-*')}\``), name);
  }
});

test('a written list is read as sections of entries, and none is lost', async (t) => {
  const { readWritten } = await tsImport('../../filters/written.ts', import.meta.url);
  const folder = mkdtempSync(join(tmpdir(), 'pwsieve-written-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = pathToFileURL(join(folder, 'list.txt'));

  writeFileSync(file, '# Note\n\n## pets\nrex, Mr Tibbs\r\nbo, #1\n## teams\n## pets\nmax');
  assert.deepEqual(Object.fromEntries(readWritten(file)), {
    pets: ['rex', 'Mr Tibbs', 'bo', '#1', 'max'],
    teams: [],
  });
  writeFileSync(file, 'rex\n## pets\n');
  assert.throws(() => readWritten(file), /list\.txt has an entry before its first/);
});

test("Sphinx's model reads as probabilities", async () => {
  const model = (await recipe('sphinx')).readTrigrams();
  const [i, love] = ['i', 'love'].map((word) => model.words.indexOf(word));
  const [alone, afterI, afterILove] = [new Map(), new Map(), new Map()];
  model.unigrams((word, chance) => alone.set(model.words[word], chance));
  model.bigrams((last, word, chance) => last === i && afterI.set(model.words[word], chance));
  model.trigrams((before, last, word, chance) => {
    if (before === i && last === love) afterILove.set(model.words[word], chance);
  });

  // As sphinx_lm_convert prints it, before it aborts.
  assert.equal(Math.log10(alone.get('zillions')).toFixed(4), '-6.5725');
  // A context leaves a little for the words that were never seen after it.
  for (const chances of [alone, afterI, afterILove]) {
    const total = [...chances.values()].reduce((sum, chance) => sum + chance);
    assert.ok(total > 0.8 && total <= 1, `${total}`);
  }
  assert.ok(afterILove.get('you') > 4 * alone.get('you'));
});

test('words that always go together become a token, and their parts are dropped', async () => {
  const { TokenModel } = await recipe('tokens');
  const others = Array.from({ length: 40 }, (_, i) => `word${i}`);
  const phrases = others.flatMap((first) => others.map((last) => [first, 'new', 'york', last]));
  const tokens = new TokenModel([{ phrases, weight: 1 }]).shrinkTo(100).map(([text]) => text);
  assert.ok(tokens.some((text) => text.includes('new york')));
  assert.ok(!tokens.includes('new') && !tokens.includes('york'));
  assert.ok(tokens.length <= 100);
});

test('phrases in the password lists are split into words, and other letters are left', async () => {
  const { readPasswordPhrases } = await recipe('phrases');
  const words = ['i', 'love', 'you', 'my', 'family', "don't", 'know'].map((word) => [word, 0.01]);
  const phrases = readPasswordPhrases(words).map((phrase) => phrase.join(' '));
  assert.ok(phrases.includes('i love my family'));
  assert.ok(phrases.includes("i don't know"));
  assert.ok(phrases.length < 100);
});
