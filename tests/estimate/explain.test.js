// `explain`: pieces, advice and the attack.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { load } from 'pwsieve';
import { en } from 'pwsieve/locales';
import { filterOf } from '../support/breach.js';

const checker = await load({ maxLength: 64, filters: [(await filterOf(['p8wz3qk7xjd'])).bytes] });
const spelled = (password, options) =>
  checker
    .explain(password, options)
    .pieces.map(({ start, end, kind }) => `${kind}:${password.slice(start, end)}`);

test('the pieces say what a password is made of', () => {
  assert.deepEqual(spelled('P@ssw0rd2019!'), ['word:P@ssw0rd', 'date:2019', 'separator:!']);
  assert.deepEqual(spelled('vutsrqp%Quince', { context: ['quince'] }), [
    'sequence:vutsrqp',
    'separator:%',
    'context:Quince',
  ]);
  assert.deepEqual(spelled('&'.repeat(20)), [`repeat:${'&'.repeat(20)}`]);
  assert.deepEqual(spelled('vR7kQ2mXw9LpT4z'), ['random:vR7kQ2mXw9LpT4z']);
});

test('a pattern is named as one even where a list holds it', () => {
  assert.deepEqual(spelled('Summ3r$un2026!').slice(-2), ['date:2026', 'separator:!']);
  assert.deepEqual(spelled('qwertyuiop'), ['keyboard:qwertyuiop']);
  assert.deepEqual(spelled('monkey123456'), ['word:monkey', 'sequence:123456']);
});

test('offsets are those of the text as typed', () => {
  assert.deepEqual(spelled('🐙ﬂower🐙١٩٨٧'), ['random:🐙', 'word:ﬂower', 'repeat:🐙', 'date:١٩٨٧']);
  assert.deepEqual(spelled('Zoe\u0308ＭＯＮＫＥＹ', { context: ['Zoë'] }), [
    'context:Zoe\u0308',
    'word:ＭＯＮＫＥＹ',
  ]);
});

const fragments = [
  'monkey',
  'P@ss',
  '1987',
  ' ',
  '-',
  'abcd',
  'aaa',
  'ﷺ',
  'ﬃ',
  'İ',
  '\u0301',
  '😀',
  '\ud800',
  '한',
  'ᄒ',
  'ᅡ',
  'пароль',
  '\0',
];
const texts = fc
  .array(fc.oneof(fc.constantFrom(...fragments), fc.string({ unit: 'binary', maxLength: 3 })), {
    maxLength: 40,
    size: 'medium',
  })
  .map((parts) => parts.join(''));

test('any explanation has the verdict of `check`, tiles the password and advises a rejected one', () => {
  const holds = (password, name, previous) => {
    const options = { context: [name], previous };
    const { pieces, warning, suggestions, limits, attack, ...verdict } = checker.explain(
      password,
      options,
    );
    assert.deepEqual(verdict, checker.check(password, options));
    assert.deepEqual(
      [0, ...pieces.map(({ end }) => end)],
      [...pieces.map(({ start }) => start), password.length],
    );
    assert.ok(pieces.every(({ start, end, bits }) => start < end && bits >= 0));
    const bits = pieces.reduce((sum, piece) => sum + piece.bits, 0);
    assert.ok(Math.abs(bits * Math.log10(2) - verdict.guessesLog10) < 1e-9);
    assert.deepEqual([warning === null, suggestions.length === 0], [verdict.ok, verdict.ok]);
    assert.equal(attack.guessesLog10, verdict.guessesLog10);
  };
  fc.assert(fc.property(texts, texts, texts, holds), { numRuns: 3000, seed: 1 });
  for (const length of [0, 65, 257, 1e6]) holds('x'.repeat(length), '', '');
});

const FAULTS = {
  'top-10': 'password',
  'top-100': 'sunshine',
  'top-1000': 'tinkerbell',
  breached: 'p8wz3qk7xjd',
  'too-short': 'k7#Qz',
  'too-long': 'k7#Qz'.repeat(20),
  context: 'Quince1987!',
  previous: 'Tq4$wn8Rz!2027',
  word: 'Butterfly%7',
  words: 'train green house',
  phrase: 'i love my family very much',
  date: '23/11/1987',
  phone: '+1 (415) 555-0132',
  sequence: 'ponmlkjihg',
  repeat: 'k7#k7#k7#k7#',
  keyboard: 'mju7ygvcde',
  substitutions: 'bu773rfly!',
  capitals: 'bUtTeRfLy%7',
};
const HINTS = { context: ['Marlow Quince'], previous: 'Tq4$wn8Rz!2026' };

test('each kind of fault has a warning of its own', () => {
  for (const [warning, password] of Object.entries(FAULTS)) {
    assert.equal(checker.explain(password, HINTS).warning, warning, password);
  }
});

const TRUE_WARNINGS = {
  word: [
    'coffee2024',
    'www.google.com',
    'Teresa1965',
    'Afternoon2024',
    'Dallas Cowboys 1',
    'Josephina1990',
  ],
  'word|words|date': ['December2026!Work'],
  sequence: ['abcd1234efgh', '1234567899!'],
  repeat: ['1111111112', '1000000001', '20000001'],
  'repeat|sequence': ['1112222111'],
  phone: ['4155552671'],
  'guessable|sequence|repeat': ['192.168.1.1'],
};

test('a warning names what makes the password cheap', () => {
  for (const [warnings, passwords] of Object.entries(TRUE_WARNINGS)) {
    for (const password of passwords) {
      assert.match(`${checker.explain(password).warning}`, new RegExp(`^(${warnings})$`), password);
    }
  }
});

test('a club is blamed on its words', () => {
  assert.match(`${checker.explain('Tottenham Hotspur').warning}`, /^words?$/);
});

test('as many everyday words as are advised are enough', () => {
  const words = ['money', 'game', 'work', 'pizza', 'house', 'water'];
  const advised = (key) =>
    words.slice(0, ['four', 'five'].indexOf(en[key].split(' ')[1]) + 4).join(' ');
  assert.deepEqual(
    [advised('add-words'), advised('use-words')],
    ['money game work pizza', 'money game work pizza house'],
  );
  assert.ok(checker.check(advised('use-words')).ok);
  assert.ok(checker.check(`dragon12 ${advised('add-words')}`).ok);
});

test('following the first suggestion leads to a password that passes', () => {
  const follow = {
    'add-words': (password) => `${password} brittle kettle argue`,
    'use-words': () => 'seven brittle kettles argue',
    shorten: (password) => `vR7kQ2mXw9LpT4z${password}`.slice(0, 64),
  };
  for (const password of Object.values(FAULTS)) {
    const [first] = checker.explain(password, HINTS).suggestions;
    assert.ok(checker.check(follow[first](password), HINTS).ok, password);
  }
});

test('the attack rises with the estimate, and is near the truth at both ends', () => {
  const guesses = (password) => checker.explain(password).attack.guessesLog10;
  assert.ok(guesses('123456') < 1);
  const strong = 'vR7kQ2mXw9LpT4zHq5Bn';
  assert.ok(Math.abs(guesses(strong) - 20 * Math.log10(62)) < 3);
  const rising = Array.from({ length: 17 }, (_, i) => guesses(strong.slice(0, i + 4)));
  assert.deepEqual(
    rising,
    rising.toSorted((a, b) => a - b),
  );
});

test('the seconds are the guesses at four rates, and always finite', async () => {
  const { guessesLog10, seconds } = checker.explain('Butterfly%7').attack;
  const rates = { throttled: 100 / 3600, online: 10, slowHash: 1e4, fastHash: 1e10 };
  for (const [name, rate] of Object.entries(rates)) {
    assert.ok(Math.abs(Math.log10(seconds[name] * rate) - guessesLog10) < 1e-9, name);
  }
  const huge = Array.from({ length: 1000 }, (_, i) =>
    String.fromCharCode(0x4e00 + ((i * i * 7) % 20_011)),
  ).join('');
  assert.ok(Object.values((await load()).explain(huge).attack.seconds).every(Number.isFinite));
});
