// What `checkAsync` does with `confirm` and `secondStage`.
import assert from 'node:assert/strict';
import { getEventListeners } from 'node:events';
import { mock, test } from 'node:test';
import { inspect } from 'node:util';
import { build } from 'pwsieve/build';
import { load } from 'pwsieve/core';
import { filterOf, passwords } from '../support/breach.js';

const [breached, common, unlisted] = passwords(3);
const filters = [(await filterOf([breached])).bytes, (await build(Buffer.from(common))).bytes];

const reasons = async (checker) =>
  Promise.all(
    [breached, common, unlisted, 'short'].map(async (p) => (await checker.checkAsync(p)).reason),
  );
const never = () => new Promise(() => {});
const asked = (lookup) => lookup.mock.calls.map((call) => call.arguments[0]);

test('confirm is asked about hits alone, and can clear them', async () => {
  const confirm = mock.fn(async () => false);
  const checker = await load({ filters, confirm });
  assert.equal(checker.check(breached).reason, 'breached');
  assert.deepEqual(await reasons(checker), [null, null, null, 'too-short']);
  assert.deepEqual(asked(confirm), [breached, common]);

  const upheld = await load({ filters, confirm: () => true });
  assert.deepEqual(await reasons(upheld), ['breached', 'common', null, 'too-short']);
});

test('confirm is not asked about what it cannot clear', async () => {
  const confirm = mock.fn(async () => false);
  for (const options of [{ banned: filters }, { terms: [common], banned: [filters[0]] }]) {
    const checker = await load({ filters, confirm, ...options });
    for (const password of [breached, common])
      assert.deepEqual(await checker.checkAsync(password), checker.explain(password));
  }
  assert.deepEqual(asked(confirm), []);
});

test('secondStage is asked about what passed alone', async () => {
  const secondStage = mock.fn(() => true);
  const checker = await load({ filters, secondStage });
  assert.deepEqual(await reasons(checker), ['breached', 'common', 'breached', 'too-short']);
  assert.deepEqual(asked(secondStage), [unlisted]);
});

test('a lookup that fails gives a LookupError with the local verdict', async () => {
  const cause = new Error('offline');
  const fail = () => Promise.reject(cause);
  const checker = await load({ filters, confirm: fail, secondStage: fail });
  for (const password of [breached, unlisted]) {
    const verdict = checker.explain(password);
    await assert.rejects(checker.checkAsync(password), { name: 'LookupError', cause, verdict });
  }
});

test('a LookupError that is logged shows nothing of the password', async () => {
  const checker = await load({ filters, secondStage: () => Promise.reject(new Error('offline')) });
  const error = await checker.checkAsync(unlisted).catch((thrown) => thrown);
  assert.doesNotMatch(inspect(error, { depth: 9 }) + JSON.stringify(error), /pieces|guesses/);
});

test('a breach is explained', async () => {
  const checker = await load({ filters, secondStage: () => true });
  const { warning, suggestions, score } = await checker.checkAsync(unlisted);
  assert.deepEqual([warning, suggestions[0], score], ['breached', 'use-words', 0]);
});

test('an answer that is no boolean clears nothing', async () => {
  const checker = await load({ filters, confirm: async () => {} });
  await assert.rejects(checker.checkAsync(breached), { name: 'LookupError' });
});

test("an abort gives the signal's reason, even if the lookup ignores it", async () => {
  for (const answer of [() => true, () => Promise.reject(new Error('other')), never]) {
    const controller = new AbortController();
    const secondStage = (_, { signal }) => {
      assert.equal(signal, controller.signal);
      controller.abort();
      return answer();
    };
    const checker = await load({ filters, secondStage });
    await assert.rejects(checker.checkAsync(unlisted, controller), { name: 'AbortError' });
  }
});

test('checks that share a signal put one listener on it, and leave none', async () => {
  const controller = new AbortController();
  const listeners = () => getEventListeners(controller.signal, 'abort').length;
  const [quick, stuck] = await Promise.all(
    [async () => false, never].map((secondStage) => load({ filters, secondStage })),
  );
  await quick.checkAsync(unlisted, controller);
  assert.equal(listeners(), 0);

  const checks = Array.from({ length: 20 }, () => stuck.checkAsync(unlisted, controller));
  await quick.checkAsync(unlisted, controller);
  assert.equal(listeners(), 1);
  controller.abort('enough');
  for (const { reason } of await Promise.allSettled(checks)) assert.equal(reason, 'enough');
  assert.equal(listeners(), 0);
});

test('a signal that is aborted already stops the check before anything is asked', async () => {
  const secondStage = mock.fn(() => false);
  const checker = await load({ filters, secondStage });
  for (const password of [unlisted, 'short']) {
    const signal = AbortSignal.abort();
    await assert.rejects(checker.checkAsync(password, { signal }), { name: 'AbortError' });
  }
  assert.deepEqual(asked(secondStage), []);
});

test('a stage that is no function is refused', async () => {
  for (const name of ['confirm', 'secondStage']) {
    const refusal = new TypeError(`${name} must be a function`);
    await assert.rejects(load({ filters, [name]: '/pwned.pwsf' }), refusal);
  }
});
