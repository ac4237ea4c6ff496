// What holds of every password, tried on seeded ones in several scripts and with every pack.
// tests/c/oracle_test.c has the first law, that the estimate is the cheapest cover,
// today.test.js the fifth and warnings.test.js the last.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { load } from 'pwsieve';
import { load as loadCore } from 'pwsieve/core';
import packs from 'pwsieve/languages';
import pl from 'pwsieve/languages/pl';
import { costOf } from '../support/cost.js';
import { filterOf } from '../support/filters.js';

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

const TERMS = [
  'Widgetron',
  'love',
  'pool',
  'Acme Rocket',
  'Ромашково',
  'Summer',
  'zq7',
  'Christmas',
  'Chris',
];
const withTerms = await load({ languages: packs, terms: TERMS });

/** Passwords that hold terms, with enough beside them to lie on either side of a ban. */
const term = fc.constantFrom(...TERMS, 'W1dg3tr0n', 'acme.roket', 'nortegdiw', 'Liverpool');
const nearBan = fc
  .tuple(fc.oneof(term, fragment), fc.string({ minLength: 2, maxLength: 7 }), term, fragment)
  .chain((parts) => fc.shuffledSubarray(parts, { minLength: 3 }))
  .map((parts) => parts.join(''));
const passwords = fc.oneof(texts, nearBan);

/** A ban and a list refuse at any pass mark, so they show best at a low one. */
const passMarks = fc.constantFrom({}, { minScore: 0 }, { minScore: 4 }, { minGuesses: 1e9 });

const someHints = fc.option(hints, { nil: undefined, freq: 2 });

/** Runs `judge`, which gives a password's verdicts as more and more is known. */
function assertNeverHelps(numRuns, ...property) {
  const judge = property.pop();
  let refusedLater = 0;
  holds(numRuns, ...property, (...inputs) => {
    const verdicts = judge(...inputs);
    for (const field of ['ok', 'score', 'guessesLog10']) {
      const values = verdicts.map((verdict) => verdict[field]);
      assert.deepEqual(
        values,
        values.toSorted((a, b) => b - a),
        field,
      );
    }
    refusedLater += verdicts[0].ok && !verdicts.at(-1).ok;
  });
  assert.ok(refusedLater > numRuns / 50, `what was added refused only ${refusedLater}`);
}

/** The same of checkers that each know more than the last. */
const assertLaterNeverHelp = (numRuns, checkers) =>
  assertNeverHelps(numRuns, passwords, someHints, passMarks, (password, options, mark) =>
    checkers.map(({ check }) => check(password, { ...options, ...mark })),
  );

test('one more pack or filter never helps a password', async () => {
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
    [[], ...more].map((_, i) =>
      loadCore({ filters: [...more.slice(0, i).reverse(), own], terms: TERMS }),
    ),
  );
  assertLaterNeverHelp(400, checkers);
});

test('more context, or a previous password, never helps a password', async () => {
  const items = Array.from({ length: 200 }, (_, i) => `item${i}`);
  const site = await load({ languages: packs, terms: TERMS, context: items });
  const related = fc.record({
    context: fc.array(
      fc.oneof(
        texts,
        term.map((word) => `ann@${word}.com`),
      ),
      { maxLength: 3 },
    ),
    previous: passwords,
    shared: fc.nat(12),
  });
  assertNeverHelps(1500, passwords, related, passMarks, (password, known, mark) => {
    const context = [password.slice(known.shared), ...known.context];
    const { previous } = known;
    return [
      withTerms.check(password, mark),
      ...context.map((_, i) =>
        withTerms.check(password, { ...mark, context: context.slice(-1 - i) }),
      ),
      withTerms.check(password, { ...mark, context, previous }),
      site.check(password, { ...mark, context, previous }),
    ];
  });
});

test('one more term or banned list never helps a password', async () => {
  const terms = [...TERMS, ...FRAGMENTS];
  const counts = [0, ...TERMS.map((_, i) => i + 1), 20, terms.length];
  const checkers = await Promise.all([
    ...counts.map((count) => load({ terms: terms.slice(0, count).reverse() })),
    load({ terms, banned: [await filterOf(terms)] }),
  ]);
  assertLaterNeverHelp(1500, checkers);
});

test('a banned password stays banned however often it is typed', async () => {
  const { explain } = await load({
    terms: TERMS,
    banned: [await filterOf(FRAGMENTS)],
    minLength: 0,
    minScore: 0,
  });
  const withEnding = fc.tuple(nearBan, fragment).map(([part, ending]) => part + part + ending);
  let banned = 0;
  holds(
    1500,
    fc.oneof(passwords, withEnding),
    fc.integer({ min: 2, max: 6 }),
    (password, count) => {
      if (explain(password).warning !== 'banned') return;
      banned++;
      assert.equal(explain(password.repeat(count)).warning, 'banned');
    },
  );
  assert.ok(banned > 300, `${banned}`);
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

test('a repeat adds only the cost of saying how often', () => {
  const units = fc.oneof(passwords, fc.string({ minLength: 60, maxLength: 100 }));
  const counts = fc.integer({ min: 2, max: 10 });
  for (const checker of [standard, withTerms]) {
    holds(700, units, counts, someHints, (unit, count, options) => {
      const added = bits(checker, unit.repeat(count), options) - bits(checker, unit, options);
      assert.ok(added < 8.5 + 1.25 * Math.log2(count - 1), `${added}`);
    });
  }
});

test('so does a repeat that a short ending follows', () => {
  const units = fc.constantFrom(
    'P@ssw0rd2026!',
    'Summer2024',
    'iloveyou!',
    'Привет1987',
    'kWq7#zp1',
  );
  const endings = fc.constantFrom('1', '!', '123', 'x', '2026', '❤️');
  holds(100, units, fc.integer({ min: 2, max: 6 }), endings, (unit, count, ending) => {
    const added = bits(standard, unit.repeat(count) + ending) - bits(standard, unit + ending);
    assert.ok(added < 8.5 + 1.25 * Math.log2(count - 1), `${added}`);
  });
  assert.equal(standard.check('P@ssw0rd2026!P@ssw0rd2026!1').reason, 'guessable');
});

test('canonically equal text has one verdict', () => {
  const accented = fc.constantFrom(...'éÉñŠệỆЙйЁῷ각がÅÅǰ', 'W', 'q', 'K', 'z', '7');
  const mixed = fc.array(fc.oneof(accented, fragment), { minLength: 1, maxLength: 9 });
  const verdicts = (text, name) =>
    ['NFC', 'NFD'].map((form) => {
      const { pieces, ...rest } = withTerms.explain(text.normalize(form), {
        context: [name.normalize(form)],
      });
      return rest;
    });
  holds(2000, mixed, texts, (parts, name) => assert.deepEqual(...verdicts(parts.join(''), name)));
  assert.deepEqual(...verdicts('éWqKzPxV', ''));
});

test('length is in code points, once accents are composed', () => {
  const isShort = (password) => standard.check(password).reason === 'too-short';
  // Unicode has é as one code point, but no q with an accent.
  assert.deepEqual(
    ['e\u0301', 'q\u0301'].map((letter) => isShort(letter.repeat(4))),
    [true, false],
  );
});

test('what is typed as one character is estimated as one', () => {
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

test('a warning has a piece to point to', () => {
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
    words: spells('word'),
    phrase: inWord(/.[ ._-].|\p{Ll}\p{Lu}|.{18}/u),
    substitutions: inWord(/[^\p{L}].*\p{L}|vv|uu|ph/iu),
    capitals: inWord(/(\p{Lu}.*){2}/u),
  };
  const seen = new Set();
  for (const checker of [standard, all]) {
    holds(6000, texts, someHints, (password, options) => {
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
