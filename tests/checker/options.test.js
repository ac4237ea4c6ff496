// Nothing that a caller asks for is dropped: it holds, or an error names it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'pwsieve';
import { loadBloom } from 'pwsieve/bloom';
import { build, buildFile } from 'pwsieve/build';
import { load as loadCore } from 'pwsieve/core';
import { attach } from 'pwsieve/form';
import { load as loadLarge } from 'pwsieve/large';
import { describe, en } from 'pwsieve/locales';
import { loadPolicy } from 'pwsieve/policy';
import { pwnedPasswords, remoteFilter } from 'pwsieve/remote';
import { passwordSchema } from 'pwsieve/schema';
import { load as loadSmall } from 'pwsieve/small';
import { strengthen, suggest } from 'pwsieve/suggest';
import { newPath } from '../support/breach.js';
import { STRONG } from '../support/recipes.js';

const checker = await load();
const { BloomFilter, CountingBloomFilter } = await loadBloom();
const LIST = Buffer.from('sunflower\n');
const SIZING = { capacity: 10, fpr: 0.01 };
const HOST = { baseUrl: 'http://127.0.0.1', fetch: assert.fail };
const saved = (Filter) => Filter.create(SIZING).toBytes();

/** Each call, and an option that another call has. */
const CALLS = {
  load: [load, 'preset'],
  'the small load': [loadSmall, 'previous'],
  'the large load': [loadLarge, 'breaches'],
  'the core load': [(options) => loadCore({ filters: [], ...options }), 'signal'],
  'a policy': [loadPolicy, 'secondStage'],
  loadPolicy: [(options) => loadPolicy({}, options), 'previous'],
  check: [(options) => checker.check(STRONG, options), 'terms'],
  explain: [(options) => checker.explain(STRONG, options), 'maxLength'],
  checkAsync: [(options) => checker.checkAsync(STRONG, options), 'secondStage'],
  passwordSchema: [(options) => passwordSchema(checker, options), 'terms'],
  attach: [(options) => attach({ localName: 'input' }, { load, ...options }), 'minLength'],
  suggest: [suggest, 'minLength'],
  strengthen: [(options) => strengthen(STRONG, checker, options), 'style'],
  build: [(options) => build(LIST, options), 'maxLength'],
  buildFile: [(options) => buildFile(LIST, newPath(), { format: 'sha1', ...options }), 'blocked'],
  pwnedPasswords: [(options) => pwnedPasswords({ ...HOST, ...options }), 'signal'],
  remoteFilter: [(options) => remoteFilter(HOST.baseUrl, options), 'minCount'],
  'a lookup': [(options) => pwnedPasswords(HOST)(STRONG, options), 'timeout'],
};
for (const [name, Filter] of Object.entries({ BloomFilter, CountingBloomFilter })) {
  CALLS[`${name}.create`] = [(options) => Filter.create({ ...SIZING, ...options }), 'kind'];
  CALLS[`${name}.fromBytes`] = [(options) => Filter.fromBytes(saved(Filter), options), 'capacity'];
}

for (const [name, [call, foreign]] of Object.entries(CALLS)) {
  test(`${name} names an option that it does not have, and not its value`, async () => {
    for (const key of ['minlength', 'constructor', foreign]) {
      await assert.rejects(
        async () => call({ [key]: 'hunter2' }),
        (error) => {
          assert.match(`${error}`, RegExp(`^TypeError: unknown option ${key} `));
          return !error.message.includes('hunter2');
        },
      );
    }
  });
}

test('what is no plain object does not pass for no options', async () => {
  for (const options of [
    new Set(['Marlow']),
    new Map([['minLength', 15]]),
    Promise.resolve({}),
    true,
  ]) {
    assert.throws(() => checker.check(STRONG, options), /^TypeError: options must be an object/);
    await assert.rejects(load(options), /^TypeError: options must be an object/);
  }
  assert.deepEqual(
    ['password', STRONG].map(checker.check).map(({ ok }) => ok),
    [false, true],
  );
});

test('a check that was not awaited is not praised', () => {
  assert.throws(() => describe(checker.checkAsync('password'), en), /^TypeError: explanation/);
  assert.throws(() => describe(checker.explain('password'), 'ru'), /^TypeError: messages/);
});

test('a signal that has aborted stops any check', () => {
  const signal = AbortSignal.abort();
  assert.throws(() => checker.check(STRONG, { signal }), { name: 'AbortError' });
});

const NAME = 'Vrellik Quonzath';
const BY_NAME = 'QuonzathVrellik88';
const BY_BIRTHDAY = 'kWq7zp12/04/1987';
const guesses = (password, context) => checker.check(password, { context }).guessesLog10;

test("a date is the day that it was written for, in any of the machine's time zones", (t) => {
  const { TZ } = process.env;
  t.after(() => (TZ === undefined ? delete process.env.TZ : Object.assign(process.env, { TZ })));
  const expected = guesses(BY_BIRTHDAY, ['1987-04-12']);
  assert.ok(expected < guesses(BY_BIRTHDAY, ['1987-04-11']) - 1);
  for (const zone of ['UTC', 'America/Los_Angeles', 'Asia/Tokyo']) {
    process.env.TZ = zone;
    for (const date of [new Date('1987-04-12'), new Date(1987, 3, 12)]) {
      assert.equal(guesses(BY_BIRTHDAY, [date]), expected, zone);
    }
  }
});

test('the text, numbers and dates of lists and records are context', async () => {
  const cyclic = { name: NAME };
  cyclic.self = cyclic;
  for (const item of [
    [[NAME]],
    { id: 7, isAdmin: false, profile: { names: [NAME] } },
    { avatar: Buffer.alloc(1e6, 65), name: NAME },
    { toJSON: () => ({ name: NAME }) },
    new Map([['name', NAME]]),
    new Set([`${NAME} Compass`]),
    Object(NAME),
    {
      get broken() {
        return assert.fail();
      },
      name: NAME,
    },
    cyclic,
  ]) {
    assert.equal(checker.check(BY_NAME, { context: [item] }).reason, 'context');
    assert.equal((await loadSmall({ context: [item] })).check(BY_NAME).reason, 'context');
  }
  assert.equal(checker.check(BY_NAME).reason, null);
  assert.equal(
    guesses(BY_BIRTHDAY, [{ born: new Date('1987-04-12') }]),
    guesses(BY_BIRTHDAY, ['1987-04-12']),
  );
  assert.equal(
    checker.check('857316429073', { context: [{ id: 857316429073n }] }).reason,
    'context',
  );
});

test("a record's own password is not its context", () => {
  const form = { name: NAME, password: STRONG, confirm: STRONG, newPass: STRONG, pwd: STRONG };
  for (const item of [form, new URLSearchParams(form)]) {
    const reasons = [STRONG, BY_NAME].map(
      (text) => checker.check(text, { context: [item] }).reason,
    );
    assert.deepEqual(reasons, [null, 'context']);
  }
});

test('junk in the context never throws, and hides nothing beside it', () => {
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  const endless = () => ({ toJSON: () => ({ more: endless() }) });
  for (const junk of [
    new Date(Number.NaN),
    Symbol('junk'),
    () => {},
    Object.create(null),
    Object.defineProperty({}, 'name', { get: assert.fail, enumerable: true }),
    revoked.proxy,
    endless(),
    Array(2 ** 31),
    Promise.resolve(),
  ]) {
    assert.equal(checker.check(BY_NAME, { context: [junk, NAME] }).reason, 'context');
  }
});

test('a mark of trade is no part of a term', async () => {
  for (const mark of ['™', '℠', '®', 'Ⓡ', '™\ufe0f']) {
    const { explain } = await load({ terms: [`Widgetron${mark}`] });
    assert.equal(explain('Widgtron#x7Qz').warning, 'banned', mark);
  }
});
