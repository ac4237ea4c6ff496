// The form helper's transitions, and what it shows in each state, with no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { describe, en, fr } from 'pwsieve/locales';
import { load } from 'pwsieve/small';
import { tsImport } from 'tsx/esm/api';
import { STRONG, WEAK } from './support/recipes.js';

const steps = await tsImport('../js/form/state.ts', import.meta.url);
const { display } = await tsImport('../js/form/display.ts', import.meta.url);
const { answer, ask, attempt, begin, empty, end, endAttempt, fail, finish, judge, leave, use } =
  steps;

const checker = await load();
const enter = (password) => judge(password, checker.explain(password));
const type = (password) => [begin('key', {}), enter(password)];
const pause = end('key');
const after = (...taken) => [use(checker), ...taken].flat().reduce(steps.advance, { status: {} });

const REFUSAL = describe(checker.explain(WEAK), en, checker);
const GUIDANCE = `${en.typing} ${en['use-words']}`;
const [first, second] = [{}, {}];
const work = Promise.resolve();

for (const [name, taken, text, told] of [
  ['nothing is said between keys', [type(WEAK)], ''],
  ['a pause brings guidance', [type(WEAK), pause], GUIDANCE],
  ['a pause brings a pass', [type(STRONG), pause], en.ok, true],
  ["an earlier key's timer is no pause", [type(WEAK), end('key', first)], ''],
  ['leaving brings the refusal at once', [type(WEAK), finish], REFUSAL, false],
  ['so does a try at submitting', [type(WEAK), attempt], REFUSAL, false],
  ['a refusal stays between keys', [enter(WEAK), finish, type('ho')], REFUSAL, false],
  ['a refusal gives way to a pass at once', [enter(WEAK), finish, type(STRONG)], en.ok, true],
  ['guidance waits to give way', [type(WEAK), pause, type(STRONG)], GUIDANCE],
  ['a pass stays while it holds', [enter(STRONG), type(`${STRONG}x`)], en.ok, true],
  ['a pass goes at once when it does not', [enter(STRONG), type('p')], ''],
  ['an emptied field starts afresh', [enter(WEAK), finish, empty, type(WEAK), pause], GUIDANCE],
  ['a press holds the refusal back', [type(WEAK), begin('press', first), finish], ''],
  ['and the pass', [type(STRONG), begin('press', first), pause, finish], ''],
  ['and keeps what is on show', [enter(WEAK), begin('press', first), finish], GUIDANCE],
  ['until it ends', [type(WEAK), begin('press', first), finish, end('press')], REFUSAL, false],
  [
    "an earlier press's timer does not end it",
    [type(WEAK), begin('press', first), begin('press', second), finish, end('press', first)],
    '',
  ],
  ['so does focus that may be going to a frame', [type(WEAK), leave(false), finish], ''],
  ['until it is known not to', [type(WEAK), leave(false), finish, leave(true)], REFUSAL, false],
  ['which ends no real press', [type(WEAK), begin('press', first), finish, leave(true)], ''],
  ['a submit that waits says so', [type(STRONG), begin('held', first)], en.checking],
  ['until the field is emptied', [begin('held', first), empty], ''],
]) {
  test(name, () => {
    const shown = display(after(...taken));
    assert.deepEqual([shown.text, shown.told?.ok], [text, told]);
  });
}

test('validity and the score wait for no pause and no press', () => {
  const press = begin('press', first);
  const weak = display(after(enter(STRONG), press, type(WEAK)));
  assert.deepEqual([weak.error, weak.score < 3], [REFUSAL, true]);
  const strong = display(after(enter(WEAK), finish, press, type(STRONG)));
  assert.deepEqual([strong.error, strong.score], ['', 4]);
});

test('a refusal scores 2 at most, and is an error even with no words', () => {
  const short = judge('', checker.check(STRONG, { minLength: 30 }));
  const { score, error } = display(after(short), { 'too-short': '' });
  assert.deepEqual([score, error], [2, ' ']);
});

test('a hit that `confirm` may clear lets a submit through to be held, and only then', () => {
  const hit = [use({ hasLookups: true }), enter(WEAK)];
  const isValid = (...taken) => display(after(hit, ...taken)).error === '';
  assert.deepEqual(
    [isValid(), isValid(attempt), isValid(attempt, endAttempt), isValid(ask, attempt)],
    [false, true, false, false],
  );
  assert.equal(display(after(hit, ask, begin('work', work))).text, en.checking);
  assert.ok(display(after(enter(WEAK), attempt)).error);
});

test("a lookup's answer counts if it is news about the present password", () => {
  const breached = { ...checker.check(STRONG), ok: false, reason: 'breached' };
  assert.equal(after(enter(STRONG), ask, answer(STRONG, breached)).verdict, breached);
  const typedOn = after(enter(STRONG), ask, enter(`${STRONG}x`), answer(STRONG, breached));
  assert.deepEqual([typedOn.verdict.ok, typedOn.isLookedUp], [true, false]);
  assert.ok(after(enter(WEAK), ask, answer(WEAK, checker.check(WEAK))).verdict.warning);
});

test('only the latest load can fail, and a try at submitting makes it due again', () => {
  const both = [begin('loading', first), begin('loading', second)];
  assert.equal(after(both, fail(first), attempt).loading, second);
  assert.equal(after(both, fail(second)).loading, 'failed');
  assert.equal(after(both, fail(second), attempt).loading, undefined);
});

test('a new checker asks the question again, and the old verdict stands until then', () => {
  const { question, verdict } = after(enter(WEAK), use(checker));
  assert.deepEqual([question, verdict.ok], [undefined, false]);
});

test("a message has its locale's language, and a site's own has none", () => {
  const state = after(enter(STRONG));
  assert.deepEqual(
    [undefined, fr, { ...fr, ok: 'Bien.' }, { common: 'Nee.' }, { ...en, ok: 'Goed.' }].map(
      (messages) => display(state, messages).lang,
    ),
    ['en', 'fr', 'fr', 'en', undefined],
  );
  assert.equal(display(after(), fr).lang, undefined);
});
