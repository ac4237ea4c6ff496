// `createField`: what it shows at each step, and what it lets through, with no browser.
import assert from 'node:assert/strict';
import { mock, test } from 'node:test';
import { createField } from 'pwsieve/form';
import { describe, en, fr } from 'pwsieve/locales';
import { load } from 'pwsieve/small';
import { BREACHED, EMAIL, PERSONAL, STRONG, SUCCESSOR, WEAK } from '../support/recipes.js';

const checker = await load();
const REFUSAL = describe(checker.explain(WEAK), en);
const GUIDANCE = `${en.typing} ${en['use-words']}`;

const settled = () => new Promise(setImmediate);

/** A function whose calls wait in `calls` until the test ends them. */
function manual() {
  const calls = [];
  const call = (password) =>
    new Promise((resolve, reject) => calls.push({ password, resolve, reject }));
  return Object.assign(call, { calls });
}

/** A field on a clock that stands still, with what it has reported. */
async function start(t, options) {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const errors = [];
  const onError = ({ message }) => errors.push(message);
  const field = createField({ load: () => checker, onError, ...options });
  field.focus();
  await settled();
  return {
    ...field,
    errors,
    wait: (delay) => t.mock.timers.tick(delay),
    shown: () => [field.getState().status, field.getState().message],
  };
}

async function withLookups(t, lookups) {
  const staged = await load(lookups);
  return start(t, { load: () => staged });
}

const type = (password) => (field) => field.input(password);
const wait = (delay) => (field) => field.wait(delay);
const pause = wait(500);
const blur = (field) => field.blur();
const submit = (field) => field.submit();
const refuse = (refusal) => (field) => field.refuse(refusal);

for (const [name, steps, status, message] of [
  ['it starts empty', [], 'empty', ''],
  ['leaving it empty is no fault', [blur], 'empty', ''],
  ['nothing is said between keys', [type(WEAK)], 'typing', ''],
  ['a pause brings guidance', [type(WEAK), pause], 'typing', GUIDANCE],
  ['a pause brings a pass', [type(STRONG), pause], 'ok', en.ok],
  [
    "an earlier key's timer is no pause",
    [type('s'), wait(300), type(WEAK), wait(300)],
    'typing',
    '',
  ],
  [
    'the same password again is no key',
    [type(STRONG), wait(300), type(STRONG), wait(300)],
    'ok',
    en.ok,
  ],
  ['leaving brings the refusal at once', [type(WEAK), blur], 'refused', REFUSAL],
  ['so does a submit', [type(WEAK), submit], 'refused', REFUSAL],
  ['a refusal stays between keys', [type(WEAK), blur, type('ho')], 'refused', REFUSAL],
  ['a refusal gives way to a pass at once', [type(WEAK), blur, type(STRONG)], 'ok', en.ok],
  ['guidance waits to give way', [type(WEAK), pause, type(STRONG)], 'typing', GUIDANCE],
  ['a pass stays while it holds', [type(STRONG), pause, type(`${STRONG}x`)], 'ok', en.ok],
  ['a pass goes at once when it does not', [type(STRONG), pause, type('p')], 'typing', ''],
  ['an emptied field is empty at once', [type(WEAK), blur, type('')], 'empty', ''],
  ['and starts afresh', [type(WEAK), blur, type(''), type(WEAK), pause], 'typing', GUIDANCE],
  ['as it does after an empty submit', [submit, type(WEAK), pause], 'typing', GUIDANCE],
  ["a server's text replaces a pass", [type(STRONG), refuse('Used.')], 'refused', 'Used.'],
  ['it shows in an empty field', [refuse('Used.'), type(''), blur], 'refused', 'Used.'],
  ['it stands', [type(STRONG), refuse('Used.'), type(STRONG), pause, submit], 'refused', 'Used.'],
  ['until the password changes', [type(STRONG), refuse('Used.'), type(WEAK)], 'typing', ''],
  ['or it is withdrawn', [type(STRONG), refuse('Used.'), refuse(null)], 'ok', en.ok],
  [
    'one that comes after an edit is dropped',
    [type(STRONG), submit, type(SUCCESSOR), refuse('Used.'), pause],
    'ok',
    en.ok,
  ],
  [
    'but not after the page has emptied it',
    [type(STRONG), submit, type(''), refuse('Used.')],
    'refused',
    'Used.',
  ],
  ["a server's pass is no refusal", [type(STRONG), refuse(checker.explain(STRONG))], 'ok', en.ok],
]) {
  test(name, async (t) => {
    const field = await start(t);
    for (const step of steps) await step(field);
    assert.deepEqual(field.shown(), [status, message]);
  });
}

test('the state is one object until it changes, and listeners hear each change', async (t) => {
  const field = await start(t);
  const first = field.getState();
  assert.deepEqual(first, { status: 'empty', message: '', score: 0, verdict: null });
  const heard = [];
  const unsubscribe = field.subscribe((state) => heard.push(state));
  field.input('');
  assert.equal(field.getState(), first);
  for (const _ of [1, 2]) field.input(STRONG, { context: [{ email: EMAIL }] });
  for (const _ of [1, 2]) field.blur();
  field.wait(500);
  assert.deepEqual(
    heard.map(({ status }) => status),
    ['typing', 'ok'],
  );
  assert.equal(field.getState(), heard[1]);
  unsubscribe();
  field.input(WEAK);
  assert.equal(heard.length, 2);
});

test('the verdict and the score wait for no pause, and a refusal scores 2 at most', async (t) => {
  const field = await start(t);
  const scores = [[WEAK], [STRONG], [STRONG, { minLength: 30 }]].map((args) => {
    field.input(...args);
    assert.deepEqual(field.getState().verdict, checker.explain(...args));
    return field.getState().score;
  });
  assert.deepEqual(scores, [checker.check(WEAK).score, 4, 2]);
});

test('a key runs the estimator once', async (t) => {
  const run = mock.fn(checker.explain);
  const field = await start(t, {
    load: () => ({ ...checker, check: run, explain: run, checkAsync: run }),
  });
  for (let length = 1; length <= STRONG.length; length++) field.input(STRONG.slice(0, length));
  field.wait(500);
  field.blur();
  assert.ok(await field.submit());
  assert.equal(run.mock.callCount(), STRONG.length);
});

test('a submit follows the verdict, the details and any refusal', async (t) => {
  const field = await start(t);
  const answers = [];
  for (const args of [
    [''],
    [WEAK],
    [PERSONAL],
    [PERSONAL, { context: [EMAIL] }],
    [SUCCESSOR, { previous: STRONG }],
    [STRONG],
  ]) {
    field.input(...args);
    answers.push([await field.submit(), field.getState().verdict.warning]);
  }
  assert.deepEqual(answers, [
    [false, 'too-short'],
    [false, 'common'],
    [true, null],
    [false, 'context'],
    [false, 'previous'],
    [true, null],
  ]);
  field.refuse('Used.');
  assert.deepEqual([await field.submit(), field.getState().score], [false, 2]);
});

test("a server's explanation is worded in the field's language", async (t) => {
  const field = await start(t, { messages: fr });
  const sent = JSON.parse(JSON.stringify(checker.explain(STRONG, { minLength: 30 })));
  field.input(STRONG);
  field.refuse(sent);
  const message = describe(sent, fr);
  assert.deepEqual(field.getState(), { status: 'refused', message, score: 2, verdict: sent });
});

test('it loads at first use and once, and a submit waits for that', async () => {
  const loader = manual();
  const field = createField({ load: loader });
  field.input('');
  field.blur();
  assert.equal(loader.calls.length, 0);
  field.input(WEAK);
  const dropped = field.submit();
  field.input(STRONG);
  const kept = field.submit();
  const { status, message } = field.getState();
  assert.deepEqual([status, message, loader.calls.length], ['checking', en.checking, 1]);
  loader.calls[0].resolve(checker);
  assert.deepEqual([await dropped, await kept, field.getState().status], [false, true, 'ok']);
});

test('if loading fails, the password is unchecked and may go, and the next submit tries again', async (t) => {
  let isOnline = false;
  const field = await start(t, {
    load: () => (isOnline ? checker : Promise.reject(new Error('offline'))),
  });
  field.input(WEAK);
  assert.equal(await field.submit(), true);
  assert.deepEqual(
    [field.shown(), field.errors],
    [
      ['unchecked', ''],
      ['offline', 'offline'],
    ],
  );
  field.input('');
  assert.equal(await field.submit(), false);
  field.input(WEAK);
  await settled();
  isOnline = true;
  assert.equal(await field.submit(), false);
});

test('a submit waits ten seconds, and a checker that comes later is used', async (t) => {
  const loader = manual();
  const field = await start(t, { load: loader });
  field.input(WEAK);
  const answer = field.submit();
  field.wait(9999);
  await settled();
  assert.deepEqual(field.shown(), ['checking', en.checking]);
  field.wait(1);
  assert.deepEqual(
    [await answer, field.shown(), field.errors.length],
    [true, ['unchecked', ''], 1],
  );
  loader.calls[0].resolve(checker);
  await settled();
  assert.deepEqual(field.shown(), ['refused', REFUSAL]);
});

test('only a finished password is looked up, and a stale answer is dropped', async (t) => {
  const secondStage = manual();
  const field = await withLookups(t, { secondStage });
  for (const password of [SUCCESSOR, BREACHED]) {
    field.input(password);
    field.wait(500);
  }
  field.blur();
  assert.equal(field.getState().status, 'checking');
  field.input(STRONG);
  const answer = field.submit();
  await settled();
  assert.deepEqual(
    secondStage.calls.map(({ password }) => password),
    [BREACHED, STRONG],
  );
  secondStage.calls[0].resolve(true);
  await settled();
  assert.deepEqual(field.shown(), ['checking', en.checking]);
  secondStage.calls[1].resolve(false);
  assert.deepEqual([await answer, await field.submit(), secondStage.calls.length], [true, true, 2]);
});

test('a breached password stays refused when the details change', async (t) => {
  const secondStage = mock.fn(() => true);
  const field = await withLookups(t, { secondStage });
  field.input(BREACHED);
  assert.equal(await field.submit(), false);
  field.input(BREACHED, { context: [EMAIL] });
  assert.ok(field.getState().message.startsWith(en.breached));
  assert.deepEqual([await field.submit(), secondStage.mock.callCount()], [false, 1]);
});

test('a hit that `confirm` may clear is not refused until it answers', async (t) => {
  const confirm = manual();
  const field = await withLookups(t, { confirm, minScore: 0 });
  field.input(WEAK);
  field.blur();
  await settled();
  assert.deepEqual(field.shown(), ['checking', en.checking]);
  confirm.calls[0].resolve(false);
  assert.deepEqual([await field.submit(), field.shown()], [true, ['ok', en.ok]]);
});

test('a failed lookup is an error and no praise, and a local refusal stands', async (t) => {
  const fail = () => Promise.reject(new Error('down'));
  const field = await withLookups(t, { confirm: fail, secondStage: fail, minScore: 0 });
  field.input(STRONG);
  assert.deepEqual([await field.submit(), field.shown()], [true, ['unchecked', '']]);
  field.input(WEAK);
  assert.deepEqual([await field.submit(), field.shown()], [false, ['refused', REFUSAL]]);
  assert.deepEqual(field.errors, ['could not check', 'could not check']);
});

test('a message that throws is reported once, and English stands in', async (t) => {
  const field = await start(t, { messages: { common: () => assert.fail('no words') } });
  field.input(WEAK);
  assert.deepEqual(
    [await field.submit(), field.shown()[1], field.errors],
    [false, REFUSAL, ['no words']],
  );
});

test('a wrong argument is named, and the password is not', () => {
  const field = createField({ load });
  for (const [call, name] of [
    [() => createField({}), 'load'],
    [() => createField({ load, context: [] }), 'unknown option context'],
    [() => createField({ load, messages: 'fr' }), 'messages'],
    [() => field.input(undefined), 'password'],
    [() => field.input(STRONG, [EMAIL]), 'options'],
    [() => field.input(STRONG, { contxt: [] }), 'unknown option contxt'],
    [() => field.input(STRONG, { context: EMAIL }), 'context'],
    [() => field.input(STRONG, { previous: 7 }), 'previous'],
    [() => field.refuse({ ok: false, message: STRONG }), 'refusal'],
    [() => field.refuse({ ok: false, reason: 'reused' }), 'refusal'],
  ]) {
    assert.throws(call, RegExp(`^TypeError: ${name}(?!.*${STRONG})`));
  }
});
