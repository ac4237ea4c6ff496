// A site's terms, and the words of its banned lists.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from 'pwsieve';
import { load as loadCore } from 'pwsieve/core';
import { load as loadSmall } from 'pwsieve/small';
import { tsImport } from 'tsx/esm/api';
import { costOf } from '../support/cost.js';
import { filterOf } from '../support/filters.js';
import { typosOf } from '../support/typos.js';

const { GENERATORS, seededRandom } = await tsImport('../../filters/generators.ts', import.meta.url);

const TERMS = [
  'Widgetron',
  'Acme Rocket',
  'Zyndar',
  'Qorv',
  'Web3 Labs',
  'Zürichsee',
  'Ромашково',
  '云帆科技',
  'ზუნდარო',
];
const [plain, checker] = [await load(), await load({ terms: TERMS })];

/** It scores under 4 by itself, and enough after an unknown word. */
const REST = '#x7Qz9';

function assertBanned(passwords, { explain } = checker) {
  for (const password of passwords) {
    const { reason, warning, rank } = explain(password);
    assert.deepEqual([password, reason, warning, rank], [password, 'common', 'banned', null]);
  }
}

test('a term is refused in any case, with any separators, in l33t and backwards', () => {
  const typed = [
    ...['WIDGETRON', 'wid-get-ron', 'W1dg3tr0n', 'nortegdiW', 'n0rt3gd1w', 'Wid\u200bgetron'],
    ...['AcmeRocket', 'acme_rocket', '@cme.R0cket', 'myAcme-Rocket', 'q0rv', 'vroq'],
    ...['web3labs', 'W3b3-L4bs', 'zurichsee', 'РОМАШКОВО', 'hjvfirjdj', '云帆科技', '技科帆云'],
  ];
  assertBanned(typed.map((term) => term + REST));
  assertBanned(['Widgtron2026!', 'W1dg3tr0n#Q4-2026', 'x7QzwidgetronLp', 'Widgetron'.repeat(9)]);
  assert.ok(typed.every((term) => plain.check(term + REST).ok));
});

test('from six letters up it is refused with one typo, at any place', () => {
  for (const term of ['zyndar', 'widgetron', 'acmerocket', 'ромашково', 'ზუნდარო', 'nortegdiw'])
    assertBanned(typosOf(term).map((typed) => `${typed}#x7Q`));
  for (const typed of ['Qorx', 'Wdgtron', 'Widgetxxn'])
    assert.ok(checker.check(typed + REST).ok, typed);
});

test('a term counts for nothing, and the password passes if, and only if, it still scores 4', () => {
  const random = seededRandom(1);
  const outcomes = new Set();
  let alike = 0;
  for (let i = 0; i < 300; i++) {
    const rest = `#${GENERATORS[6].generate(random).slice(0, 6 + random(5))}#`;
    for (const password of [`Widgetron${rest}`, `Qorv${rest}AcmeRocket`]) {
      const verdict = checker.check(password, { minScore: 0 });
      outcomes.add(verdict.ok);
      assert.equal(verdict.ok, verdict.score === 4, password);
    }
    const added = costOf(checker.check(`Widgetron${rest}`)) - costOf(plain.check(rest));
    alike += Math.abs(added) < 3;
  }
  // The rest differs alone only by chance, as where a pattern begins with the password.
  assert.ok(alike > 285, `${alike}`);
  assert.equal(outcomes.size, 2);
  assert.ok(checker.check('widgetron paints seven brittle kettles').ok);
});

test('no repeat, second term or context lifts a ban', async () => {
  assertBanned(['acme.roket!Zq7'.repeat(2), `${'acme.roket!Zq7'.repeat(3)}1`]);
  assertBanned(['kettle-!-love-pool'], await load({ terms: ['love', 'pool'] }));
  for (const context of [[], ['ann@widgetron.com']])
    assert.equal(checker.explain('WidgetronNatalia199223$', { context }).warning, 'banned');
});

test('a term inside a cheap word leaves no strong stump for another', async () => {
  const password = 'WidgetronChristmasSunshine87#';
  assert.deepEqual(
    ['ChristmasSunshine87#', 'tmasSunshine87#'].map((rest) => plain.check(rest).score === 4),
    [false, true],
  );
  for (const terms of [['Widgetron'], ['Widgetron', 'Chris']])
    assertBanned([password], await load({ terms }));
});

test('a term of two or three letters bans where it stands out, and is cheap anywhere', async () => {
  const short = await load({ terms: ['QZX', '3Q', 'K++', 'X', '', ' '] });
  assertBanned([`qzx${REST}`, `${REST}-QZX`, `3q${REST}`, `k++${REST}`, `MyQZXa#x7`], short);
  assert.ok(short.check(`aqzxb${REST}`).ok);
  assert.equal(short.explain('QZXrocks2026').warning, 'banned');
});

test('no confirm clears a term, and `has` does not know it', async () => {
  const { checkAsync, has } = await load({ terms: TERMS, confirm: () => false });
  assert.equal((await checkAsync(`Widgetron${REST}`)).reason, 'common');
  assert.equal(has('Widgetron'), false);
});

test('four terms refuse at most 0.05% of generated passwords', async () => {
  const { check } = await load({ terms: ['Widgetron', 'Acme Rocket', 'Acme', 'Quuxblorf'] });
  for (const { name, generate } of GENERATORS) {
    const random = seededRandom(1);
    const passwords = Array.from({ length: 6000 }, () => generate(random));
    const refused = passwords.filter((p) => !check(p).ok && plain.check(p).ok);
    assert.ok(refused.length <= 3, `${name}: ${refused.length}`);
  }
});

test('there may be 1,000, and any more is an error that shows none', async () => {
  const terms = Array.from({ length: 1000 }, (_, i) => `Quuxblorf ${i.toString(26)}zz`);
  assertBanned(
    terms.map((term) => term + REST),
    await load({ terms }),
  );
  const message = 'terms must be at most 1000, of 256 characters each';
  for (const tooMuch of [[...terms, 'Acme'], ['a'.repeat(257)]])
    await assert.rejects(load({ terms: tooMuch }), new RangeError(message));
  for (const wrong of ['Widgetron', [42], [null]])
    await assert.rejects(
      load({ terms: wrong }),
      new TypeError('terms must be an array of strings'),
    );
});

test('a word of a banned list gives the warning `banned`', async () => {
  const { explain } = await load({ banned: [await filterOf(['Widgetron'])] });
  for (const password of ['Widgetron2026!', 'W1dgetron01011987']) {
    const { reason, warning } = explain(password);
    assert.deepEqual([reason, warning], ['guessable', 'banned']);
  }
  assert.equal(explain('MarlowWidgetron1', { context: ['Marlow'] }).reason, 'context');
});

test('the small entry answers as the whole checker does, whatever it is given', async () => {
  const preset = (name) => readFileSync(`filters/presets/${name}.pwsf`);
  for (const options of [
    {},
    { terms: TERMS },
    { filters: [preset('network')] },
    { filters: [readFileSync('tests/fixtures/golden/v1-lexicon.pwsf')] },
    { languages: [preset('standard')] },
  ]) {
    const filters = [preset('small'), ...(options.filters ?? [])];
    const [small, whole] = [await loadSmall(options), await loadCore({ ...options, filters })];
    for (const password of ['Widgtron2026!', 'Sunshnie2026!', 'milandor88', 'kingfishre', REST])
      assert.deepEqual(small.explain(password), whole.explain(password));
  }
});
