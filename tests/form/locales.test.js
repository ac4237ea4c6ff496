import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { tsImport } from 'tsx/esm/api';

const { pageSizeOf } = await tsImport('../../bench/page-size.ts', import.meta.url);
const require = createRequire(import.meta.url);
const { describe, describeTime, sentences, ...locales } = await import('pwsieve/locales');
const { en } = locales;

const SCRIPTS = {
  Arabic: 'ar fa',
  Cyrillic: 'ru uk',
  Devanagari: 'hi',
  Greek: 'el',
  Han: 'ja zh zh-Hant',
  Hangul: 'ko',
  Hebrew: 'he',
  Latin: 'de en es fr id it nl pl pt tr vi',
  Thai: 'th',
};
const LANGUAGES = Object.entries(SCRIPTS).flatMap(([script, codes]) =>
  codes.split(' ').map((code) => [code, script]),
);

const nameOf = (code) => code.replace('-', '');

test('these are all the languages', () => {
  assert.deepEqual(Object.keys(locales).sort(), LANGUAGES.map(([code]) => nameOf(code)).sort());
});

for (const [code, script] of LANGUAGES) {
  const messages = locales[nameOf(code)];

  test(`${code} has words of its own for each message, in its script`, () => {
    assert.deepEqual(Object.keys(messages).sort(), Object.keys(en).sort());
    assert.equal(new Set(Object.values(messages)).size, Object.keys(en).length);
    for (const [key, text] of Object.entries(messages)) {
      if (code !== 'en') assert.notEqual(text, en[key], key);
      assert.deepEqual(text.match(/\{.*?\}/g), en[key].match(/\{.*?\}/g), key);
      assert.match(text, new RegExp(`\\p{Script=${script}}`, 'u'), key);
      assert.equal(text, text.normalize('NFC').trim(), key);
      // So that right-to-left text needs no marks of direction.
      if (script !== 'Latin') assert.doesNotMatch(text.replace(/\{\w+\}/, ''), /[a-z]/i, key);
    }
  });

  test(`${code} is also an entry of its own, for import and require`, async () => {
    const expected = { ...messages };
    assert.deepEqual((await import(`pwsieve/locales/${code}`)).default, expected);
    assert.deepEqual(require(`pwsieve/locales/${code}`), expected);
    assert.deepEqual(require('pwsieve/locales')[nameOf(code)], expected);
  });
}

test('a language is bundled only when it is imported', async () => {
  const sizeOf = async (names) =>
    (await pageSizeOf(`export { ${names} } from 'pwsieve/locales';`)).minified;
  const text = JSON.stringify(locales.nl).length;
  assert.ok((await sizeOf('nl')) < text + 200);
  assert.ok((await sizeOf('describeTime')) < 800);
  assert.ok((await sizeOf('nl, de')) > 1.9 * text);
});

test('a warning and its suggestions are worded apart, or as one text', () => {
  const feedback = { ok: false, reason: 'guessable', warning: 'date', suggestions: ['add-words'] };
  const { he, ja } = locales;
  assert.deepEqual(sentences(feedback, he), [he.date, he['add-words']]);
  assert.equal(describe(feedback, he), `${he.date} ${he['add-words']}`);
  assert.equal(describe(feedback, ja), ja.date + ja['add-words']);
});

test("a reason's sentence holds no advice, so that none is given twice", () => {
  for (const messages of Object.values(locales)) {
    for (const reason of ['too-short', 'too-long', 'common', 'context', 'guessable']) {
      assert.doesNotMatch(messages[reason], /[.。।]./);
      for (const key of ['use-words', 'add-words'])
        assert.ok(!messages[reason].includes(messages[key]));
    }
  }
});

test('the advice fits in the maximum length', () => {
  const advice = (maxLength, end) =>
    sentences({
      ok: false,
      reason: 'guessable',
      suggestions: ['add-words', 'use-manager'],
      pieces: [{ end }],
      limits: { maxLength },
    }).slice(1, -1);
  assert.deepEqual(
    [advice(32, 12), advice(32, 13), advice(23, 1)],
    [[en['add-words']], [en['use-words']], []],
  );
});

test('a time is worded in its largest unit', () => {
  const DAY = 86_400;
  for (const [seconds, text] of [
    [0, '< 1 second'],
    [0.99, '< 1 second'],
    [1, '1 second'],
    [59.6, '1 minute'],
    [3 * 3600, '3 hours'],
    [DAY - 1, '1 day'],
    [29.9 * DAY, '1 month'],
    [360 * DAY, '1 year'],
    [36_525 * DAY, '100 years'],
    [40_000 * DAY, '> 100 years'],
    [Number.POSITIVE_INFINITY, '> 100 years'],
  ]) {
    assert.equal(describeTime(seconds), text);
  }
});

test('a time takes the plural and the digits of its language', () => {
  assert.equal(describeTime(2 * 3600, 'ru'), '2 часа');
  assert.equal(describeTime(5 * 3600, 'ru'), '5 часов');
  assert.equal(describeTime(2 * 3600, 'ar'), 'ساعتان');
  assert.equal(describeTime(3 * 3600, ['fa-IR', 'en']), '۳ ساعت');
});

test('a language may be spelt with an underscore, and what is none means English', () => {
  assert.equal(describeTime(60, 'pt_BR'), '1 minuto');
  assert.equal(describeTime(60, ['', 'de_AT']), '1 Minute');
  for (const language of ['', '*', [], null]) assert.equal(describeTime(60, language), '1 minute');
});

test('what is not a time is refused', () => {
  assert.throws(() => describeTime({ online: 1 }), TypeError);
  assert.throws(() => describeTime(-1), RangeError);
  assert.throws(() => describeTime(Number.NaN), RangeError);
});
