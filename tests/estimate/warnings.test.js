// The warning is true, by judges that do not ask the checker.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'pwsieve';
import ru from 'pwsieve/languages/ru';
import { tsImport } from 'tsx/esm/api';
import { filterOf } from '../support/filters.js';

const source = (path) => tsImport(`../../${path}.ts`, import.meta.url);
const { FIRST_NAMES, TRUTHS } = await source('bench/truths');
const { randomUser } = await source('bench/users');
const { capitalised } = await source('bench/language-samples');
const { djangoList } = await source('bench/lists');
const { GENERATORS, seededRandom } = await source('filters/generators');

const standard = await load();
const real = djangoList();
const PATTERNS = ['date', 'phone', 'sequence', 'repeat', 'keyboard'];

test('each judge finds its warning false of most generated passwords', () => {
  const random = seededRandom(1);
  const generated = Array.from({ length: 200 }, () => GENERATORS[2].generate(random));
  for (const [warning, isTrue] of Object.entries(TRUTHS))
    assert.ok(generated.filter(isTrue).length < (PATTERNS.includes(warning) ? 10 : 70), warning);
});

test('at most one in a hundred of each warning is false of real passwords', () => {
  // With an ending, so that the listed ones too are refused for what they are made of.
  const passwords = [...real, ...real.map((password) => `${password}!`)];
  const given = Object.fromEntries(Object.keys(TRUTHS).map((warning) => [warning, []]));
  for (const password of passwords) given[standard.explain(password).warning]?.push(password);
  for (const [warning, all] of Object.entries(given)) {
    const wrong = all.filter((password) => !TRUTHS[warning](password));
    assert.ok(
      wrong.length <= Math.ceil(all.length / 100),
      `${warning}, of ${all.length}: ${wrong}`,
    );
  }
  for (const warning of ['word', 'date', 'sequence', 'repeat', 'keyboard'])
    assert.ok(given[warning].length > 20, warning);
});

test('a first name is not called a pattern, unless it is one syllable twice', () => {
  const names = FIRST_NAMES.filter((name) => !/^(.{3}) ?\1$/.test(name));
  for (const ending of ['2015', '1987!', '1234!']) {
    const passwords = names.map((name) => capitalised(name) + ending);
    assert.deepEqual(
      passwords.filter((password) => PATTERNS.includes(standard.explain(password).warning)),
      [],
    );
  }
});

test("a random user's details are blamed for under 0.2% of refusals", () => {
  const random = seededRandom(1);
  const refusals = [...real, ...real, ...real]
    .map((password) => standard.check(password, { context: randomUser(random) }))
    .filter(({ reason }) => reason === 'guessable' || reason === 'context');
  const blamed = refusals.filter(({ reason }) => reason === 'context');
  assert.ok(blamed.length < 0.002 * refusals.length, `${blamed.length} of ${refusals.length}`);
});

/** A password, its warning, and its pieces if they are at issue. */
const CASES = {
  'a name that happens to fit a pattern': [
    ['Hannah2015', 'word', 'word:Hannah date:2015'],
    ['Barbara123', 'word', 'word:Barbara sequence:123'],
    ['Drew2001!', 'word', 'word:Drew date:2001 separator:!'],
    ['Otto2015!', 'word', 'word:Otto date:2015 separator:!'],
    ['March2019', 'word', 'word:March date:2019'],
    ['mississippi1', 'word'],
    ['ежик1234', 'word'],
  ],
  'a pattern beside another': [
    ['zxcv1234!', 'keyboard'],
    ['aaaa1111!', 'repeat'],
  ],
  'an ordinal, which is not l33t': [
    ['Family1st', 'word'],
    ['My1stPassword', 'word'],
  ],
  'capitals that only begin words': [
    ['LetMeInPlease123', 'words'],
    ['ILoveYou2020', 'words'],
    ['ChatGPT2026!', 'word'],
    ['ItIsSummer1', 'words'],
  ],
  'words that are run together': [
    ['MayTheForceBeWithYou', 'phrase'],
    ['maytheforcebewithyou', 'phrase'],
    ['thisismynewpassword', 'words'],
  ],
  'an entry that is no word': [
    ['8675309l', 'guessable', 'likely:8675309l'],
    ['Abc@12345', 'sequence', 'sequence:Abc separator:@ sequence:12345'],
    ['USA12345!', 'sequence', 'word:USA sequence:12345 separator:!'],
    ['3141592653', 'guessable', 'likely:3141592653'],
    ['20252026', 'date', 'date:2025 date:2026'],
    ['15111966', 'date', 'date:15111966'],
  ],
  'a word beside a sign and a letter': [
    ['ﬃ#sunshine#x9Q', null, 'random:ﬃ separator:# word:sunshine separator:# random:x9Q'],
  ],
};

for (const [kind, cases] of Object.entries(CASES)) {
  test(`${kind} is called what it is`, () => {
    for (const [password, warning, spelling] of cases) {
      const { pieces, ...explanation } = standard.explain(password);
      const spelt = pieces.map(({ kind, start, end }) => `${kind}:${password.slice(start, end)}`);
      assert.equal(explanation.warning, warning, password);
      if (spelling) assert.equal(spelt.join(' '), spelling);
    }
  });
}

test('with its pack, a word that steps along its alphabet is a word', async () => {
  assert.equal((await load({ languages: [ru] })).explain('ежик1234').warning, 'word');
});

test("a list of one's own says nothing of the commonest passwords", async () => {
  for (const length of [3, 50, 5000]) {
    const entries = Array.from({ length }, (_, i) => `quuxblorf-${i}`);
    const { explain } = await load({ filters: [await filterOf(entries)] });
    const { warning, rank } = explain(entries[0]);
    assert.deepEqual([warning, rank], ['common', Math.min(length, 1000)]);
    assert.equal(explain('password').warning, 'top-10');
  }
});
