// What people try after a refusal, and what an attacker makes of a user's details.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'pwsieve';
import ru from 'pwsieve/languages/ru';
import { costOf } from '../support/cost.js';
import { typosOf } from '../support/typos.js';

const standard = await load();
const bits = (...args) => costOf(standard.check(...args));

/** By kind: the warnings that are true of it, and its passwords. */
const KINDS = {
  'a top password with one typo': [
    ['word', 'date', 'substitutions'],
    ['Sunshnie2026!', 'pasxword2026!', 'Liverpoool1987!', 'mySunshnie1', 'Pr1ncses2026'],
  ],
  'a top password with a number inside': [
    ['word'],
    ['cali1977fornia', 'el2011ephant', 'jenn123ifer!'],
  ],
  'a repeat with a counter': [
    ['repeat'],
    [
      'pass1pass2pass3',
      '5star4star3star2star',
      'Qwerty123!Qwerty456!',
      'Summer2025Summer2026',
      'dragonAdragonBdragonC',
      '1love2love3love4love',
    ],
  ],
  'an end that repeats or mirrors the start': [
    ['word', 'repeat'],
    [
      '***letmein***',
      '((monkey))',
      '((Summer2024))',
      '[Password123]',
      '#$%monkey%$#',
      '<<<Sunshine>>>',
      'xXx_dragon_xXx',
      'liverpoolloopreviL',
    ],
  ],
  'the same walk with Shift': [
    ['keyboard'],
    [
      '1qaz!QAZ2wsx@WSX',
      '1q2w3e4r!Q@W#E$R',
      'zaq1ZAQ!xsw2XSW@',
      '3edc#EDC4rfv$RFV',
      'zaq1@WSXcde3$RFV',
      '1qay!QAY2wsx"WSX',
      '1qaz2wsx3edc4rfv!QAZ@WSX#EDC$RFV',
    ],
  ],
  "another country's row of signs": [
    ['keyboard'],
    ['!"§$%&/()=', `&é"'(-è_çà`, '!"№;%:?*()', '!"£$%^&*()', '+ěščřžýáíé', '=)(/&%$§"!'],
  ],
  'a few neighbouring keys, mashed': [
    ['keyboard'],
    ['fdsfdsfsdfsd', 'jkljkljklkjl', 'asdfsadfasdf', 'ываыавывавыа'],
  ],
  'two or three characters in any order': [
    ['repeat'],
    [
      'xoxxoxooxoxx',
      'LRRLLRLRRRLL',
      '0110100111010',
      'kqqkkkqkqqqkkq',
      'uddlulldduul',
      'ждджжждждджд',
    ],
  ],
  'an emoji, or what cannot be seen': [
    ['word', 'guessable', 'repeat', 'sequence'],
    [
      'Password1❤️',
      'starwars😀😀',
      '👨‍👩‍👧‍👦1',
      '1️⃣2️⃣3️⃣',
      'pass\u200bword',
      'pass\u00adword\u2060',
      [...'password'].join('\u200b'),
      'pass😀word1',
    ],
  ],
  'something well known, cut short': [
    ['phrase', 'word', 'guessable'],
    [
      'correcthorsebatterystapl',
      'Lorem ipsum dolor sit',
      '3.14159265358979',
      'thequickbrownfoxjum',
      'supercalifragilis',
      '2.71828182845904523',
    ],
  ],
  "a date with its month's name": [
    ['date'],
    [
      'January 15, 1987',
      '15 January 1987!',
      'December 25, 1990',
      'March 3rd, 2001',
      '15 de enero de 1987',
      '1er février 1987',
      '3. März 1987',
    ],
  ],
  'chapter and verse': [
    ['word'],
    ['Philippians4:13', 'Jeremiah29:11!', 'Romans 8:28', '1Corinthians13:4'],
  ],
};

for (const [kind, [warnings, passwords]] of Object.entries(KINDS)) {
  test(`${kind} is refused, with a true warning`, () => {
    for (const password of passwords) {
      const { warning } = standard.explain(password);
      assert.ok(warnings.includes(warning), `${password}: ${warning}`);
    }
  });
}

test('every typo of a top password is found, at any place', () => {
  for (const word of ['monkey', 'charlie', 'sunshine', 'basketball']) {
    assert.deepEqual(
      typosOf(word).filter((typed) => standard.check(`${typed}2026!`).ok),
      [],
    );
  }
});

test("a constant's digits are not blamed on a pattern that they hold by chance", () => {
  for (const password of [
    '3.14159265',
    '3.1415926535',
    '31415926535897',
    '1.41421356237',
    '11235813213455',
  ])
    assert.match(standard.explain(password).warning, /^(guessable|common)$/, password);
});

test('what only looks like a near miss is accepted', () => {
  for (const password of [
    'widgetron paints seven brittle kettles',
    'hobzur-9Kefty-wanqid',
    '3f2b8c1e-7a94-4d05-b6e3-91c07d5a28f4',
    '((vR7kQ2mXw9))',
    'vR7kQ2mXw1vR7kQ2mXw2',
    '🦑🪵🧭🛶🪁🧅🦔🪗',
  ]) {
    assert.ok(standard.check(password).ok, password);
  }
});

test('ё and е are one letter, both ways', async () => {
  const { check } = await load({ languages: [ru] });
  for (const password of ['котёнок2024', 'котенок2024', 'Артём1990', 'Артем1990'])
    assert.equal(check(password).reason, 'guessable', password);
  for (const [password, name] of [
    ['АленаФедорова1990', 'Алёна Фёдорова'],
    ['АлёнаФёдорова1990', 'Алена Федорова'],
    ['ΓιωργοςΖαχαριου1990', 'Γιώργος Ζαχαρίου'],
  ]) {
    assert.equal(check(password, { context: [name] }).reason, 'context', password);
  }
});

test('initials are from the context', () => {
  for (const [password, ...context] of [
    ['JFLefevre1990!', 'Jean-François Lefèvre'],
    ['JFLefevre1990!', 'Jean-François', 'Lefèvre'],
    ['J.F.Lefevre1990', 'Jean-François Lefèvre'],
    ['JELefevre1990!', 'Jean Eric Lefèvre'],
    ['MJWatson1990!', 'Mary Jane Watson'],
    ['WatsonMJ1990!', 'Mary Jane Watson'],
    ['ThandiweN1990!', 'Thandiwe Nkosazana'],
  ]) {
    assert.equal(standard.check(password, { context }).reason, 'context', password);
  }
});

test('a birthday adds under 12 bits, in whichever shape it is given and typed', () => {
  const typed = [
    '120487',
    '4/12/87',
    '12April87',
    '04121987',
    '41287',
    '12.04.1987',
    'Apr1987',
    '1204',
    'April 12th, 1987',
  ];
  for (const given of [
    '1987-04-12',
    '1987-04-12T00:00:00Z',
    '12/04/1987',
    ' Sun Apr 12 1987',
    'April 12, 1987',
  ]) {
    const options = { context: ['Marlow', given] };
    for (const date of typed) {
      for (const rest of ['kWq7zp', 'kettle', 'x#9Lq!']) {
        const added = bits(rest + date, options) - bits(rest, options);
        assert.ok(added < 12, `${rest}${date} with ${given}: ${added}`);
      }
    }
  }
  assert.ok(bits('kWq7zp130587', { context: ['1987-04-12'] }) - bits('kWq7zp') > 18);
});

test('a telephone number is from the context, in part and however it is punctuated', () => {
  for (const given of ['+1 415 555 0132', '+14155550132', '(415) 555-0132']) {
    for (const part of [
      '0132',
      '5550132',
      '555-0132',
      '4155550132',
      '415.555.0132',
      '(415) 555-0132',
      '04155550132',
    ]) {
      const last = standard.explain(`kWq7zp${part}`, { context: [given] }).pieces.at(-1);
      assert.deepEqual([last.kind, last.start], ['context', 6], `${part} with ${given}`);
    }
  }
});
