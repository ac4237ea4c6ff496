// What holds of every password, tried on seeded ones in several scripts and with every pack.
// tests/c/oracle_test.c has the first law: the estimate is the cheapest cover.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { load } from 'pwsieve';
import { load as loadCore } from 'pwsieve/core';
import packs from 'pwsieve/languages';
import pl from 'pwsieve/languages/pl';
import { costOf } from './support/cost.js';
import { filterOf } from './support/filters.js';

const FRAGMENTS = `
  password Dragon MONKEY p@ssw0rd sunshine drowssap love the my I Summer liverpool wideload
  sunshnie (( )) April 1987-04-12 3:16 fdsdf \u200b
  1987 2026 123 0412 7 25.12.87 ! @ # - _ . abcd qwerty 1qaz aaa XXXX Xk3 zq7 vv
  misiaczek Żółć coccinelle Éléphant Straße İstanbul пароль Привет Дмитрий Dmitry rdbyc ΚΑΛΗ καλός
  سلام שלום नमस्ते สวัสดี 密码 ありがとう パス 사랑해 김현정 Kim ١٩٨٧ 😀 ❤️ 👨‍👩‍👧 ﬃ Ａ`
  .trim()
  .split(/\s+/);
const fragment = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(' ', ...FRAGMENTS) },
  { weight: 1, arbitrary: fc.string({ minLength: 1, maxLength: 6 }) },
);
const texts = fc.array(fragment, { minLength: 1, maxLength: 6 }).map((parts) => parts.join(''));
const hints = fc.record({ context: fc.array(texts, { maxLength: 3 }), previous: texts });
const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 1, numRuns });

const [standard, all] = [await load(), await load({ languages: packs })];
const bits = (checker, ...args) => costOf(checker.check(...args));

test('one more pack or filter never raises the estimate', async () => {
  const preset = (name) => readFileSync(`filters/presets/${name}.pwsf`);
  const own = await filterOf(['wideload', 'zq7xk3']);
  const more = [
    preset('small'),
    ...packs.slice(0, 4),
    preset('standard'), // which brings the first network
    await filterOf(FRAGMENTS, { kind: 'bloom' }),
    ...packs.slice(4),
    preset('large'),
  ];
  // Each goes in front, so that no result can hang on the order.
  const checkers = await Promise.all(
    [[], ...more].map((_, i) => loadCore({ filters: [...more.slice(0, i).reverse(), own] })),
  );
  holds(250, texts, fc.option(hints, { nil: undefined, freq: 2 }), (password, options) => {
    const costs = checkers.map((checker) => bits(checker, password, options));
    assert.deepEqual(
      costs,
      costs.toSorted((a, b) => b - a),
    );
  });
});

test('more context, or a previous password, never raises the estimate', async () => {
  const items = Array.from({ length: 200 }, (_, i) => `item${i}`);
  const site = await load({ languages: packs, context: items });
  holds(1500, texts, hints, (password, { context, previous }) => {
    const costs = [
      bits(all, password),
      ...context.map((_, i) => bits(all, password, { context: context.slice(-1 - i) })),
      bits(all, password, { context, previous }),
      bits(site, password, { context, previous }),
    ];
    assert.deepEqual(
      costs,
      costs.toSorted((a, b) => b - a),
    );
  });
});

test('one more term never raises the estimate', async () => {
  const checkers = await Promise.all(
    [0, 5, 20, FRAGMENTS.length].map((count) =>
      load({ terms: FRAGMENTS.slice(0, count).reverse() }),
    ),
  );
  holds(1000, texts, (password) => {
    const costs = checkers.map((checker) => bits(checker, password));
    assert.deepEqual(
      costs,
      costs.toSorted((a, b) => b - a),
    );
  });
});

test('what is refused stays refused when more is known', async () => {
  const banned = await load({ banned: [await filterOf(['acmerocket', 'widgetron'])] });
  const five = await load({ languages: [pl, ...packs.slice(0, 4)] });
  assert.equal(five.check('1987!misiaczek').reason, 'guessable');
  assert.equal(all.check('1987!misiaczek').reason, 'guessable');
  assert.equal(banned.check('wideload82').reason, 'guessable');
  assert.deepEqual(
    standard.check('1965_basket_251', { previous: 'oybxwf_1016' }),
    standard.check('1965_basket_251'),
  );
});

test('a word between two numbers is refused', { todo: 'it passes by a few bits' }, () => {
  assert.equal(standard.check('1965_basket_251').reason, 'guessable');
});

test('a repeat adds only the cost of saying how often', () => {
  const units = fc.oneof(texts, fc.string({ minLength: 60, maxLength: 100 }));
  const counts = fc.integer({ min: 2, max: 10 });
  for (const checker of [standard, all]) {
    holds(
      700,
      units,
      counts,
      fc.option(hints, { nil: undefined, freq: 2 }),
      (unit, count, options) => {
        const added = bits(checker, unit.repeat(count), options) - bits(checker, unit, options);
        assert.ok(added < 8.5 + 1.25 * Math.log2(count - 1), `${added}`);
      },
    );
  }
});

test('canonically equal text has one verdict', () => {
  const accented = fc.constantFrom(...'éÉñŠệỆЙйЁῷ각がÅÅǰ', 'W', 'q', 'K', 'z', '7');
  const mixed = fc.array(fc.oneof(accented, fragment), { minLength: 1, maxLength: 9 });
  const verdicts = (text, name) =>
    ['NFC', 'NFD'].map((form) => {
      const { pieces, ...rest } = all.explain(text.normalize(form), {
        context: [name.normalize(form)],
      });
      return rest;
    });
  holds(2000, mixed, texts, (parts, name) => assert.deepEqual(...verdicts(parts.join(''), name)));
  assert.deepEqual(...verdicts('éWqKzPxV', ''));
});

test('what is typed as one character is one character', () => {
  const characters = fc.constantFrom('❤️', '👍🏽', '👨‍👩‍👧‍👦', '🇩🇪', '1️⃣', 'q́', '🏴󠁧󠁢󠁳󠁣󠁴󠁿');
  holds(1000, texts, characters, texts, (before, character, after) => {
    const { pieces } = all.explain(before + character + after);
    const isInside = ({ end }) => end > before.length && end < before.length + character.length;
    assert.deepEqual(pieces.filter(isInside), []);
  });
  holds(20, characters, (character) => {
    assert.ok(bits(standard, `kwpz${character}`) < bits(standard, 'kwpz😀') + 4);
  });
});

test('a warning is true of the pieces', () => {
  const spells = (wanted) => (pieces) => pieces.some(({ kind }) => kind === wanted);
  const inWord = (pattern) => (pieces, password) =>
    pieces.some(
      ({ kind, start, end }) =>
        kind === 'word' && pattern.test(password.slice(start, end).normalize('NFKC')),
    );
  const TRUTHS = {
    ...Object.fromEntries(
      ['word', 'context', 'previous', 'date', 'phone', 'sequence', 'repeat', 'keyboard'].map(
        (kind) => [kind, spells(kind)],
      ),
    ),
    words: (pieces) => pieces.filter(({ kind }) => kind === 'word').length > 1,
    phrase: inWord(/.[ ._-].|.{21}/u),
    substitutions: inWord(/[^\p{L}].*\p{L}|vv|uu|ph/iu),
    capitals: inWord(/(\p{Lu}.*){3}/u),
  };
  const seen = new Set();
  for (const checker of [standard, all]) {
    holds(3000, texts, fc.option(hints, { nil: undefined, freq: 2 }), (password, options) => {
      const { pieces, warning, rank, guessesLog10 } = checker.explain(password, options);
      assert.equal(guessesLog10, checker.check(password, options).guessesLog10);
      // A whole password that is listed, or is a name, is refused by a rule and not by its path.
      const isName = ['context', 'previous'].includes(warning) && (rank || pieces.length <= 2);
      if (!TRUTHS[warning] || isName) return;
      seen.add(warning);
      assert.ok(TRUTHS[warning](pieces, password), warning);
    });
  }
  assert.ok(seen.size >= 10, `${[...seen]}`);
});
