// What the modules' memories hold after a call.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { truncateSync } from 'node:fs';
import { test } from 'node:test';
import { remoteFilter } from 'pwsieve/remote';
import { filterOf } from '../support/breach.js';
import { CONTEXT, contents, loadWatched, PASSWORDS, watch } from '../support/memory.js';
import { xxh3 } from '../support/second-reader.js';

const PREVIOUS = 'Kx8Vq3Zj6WЩ';

/** Four bytes at a time of each form that the text takes on its way, or could be guessed from. */
function traces(text) {
  const folded = text.normalize('NFKC').toLowerCase();
  const unleet = (one) =>
    folded.replace(/[!$@013-9]/g, (c) => `isao${one}easgtbg`['!$@013456789'.indexOf(c)]);
  const sha1 = createHash('sha1').update(text).digest();
  const hashes = [text, folded, sha1].map((key) => xxh3(Buffer.from(key)));
  const forms = {
    exact: Buffer.from(text),
    'as SHA-1 reads it': Buffer.from(text).reverse(),
    'the low byte of each unit': Buffer.from(text, 'latin1'),
    folded: Buffer.from(folded),
    'without separators': Buffer.from(folded.replace(/[ ._-]/g, '')),
    reversed: Buffer.from(folded).reverse(),
    'l33t with i': Buffer.from(unleet('i')),
    'l33t with l': Buffer.from(unleet('l')),
    'SHA-1': sha1,
    "SHA-1's state": Buffer.from(sha1).swap32(),
    XXH3: Buffer.from(BigUint64Array.from(hashes).buffer),
  };
  // The estimator holds a character as its code, and then its place in the alphabet.
  const letters = [...folded.matchAll(/[qxzjv]/g)].map(([letter]) => [
    'a letter',
    Buffer.from(Uint32Array.of(letter.charCodeAt(0), letter.charCodeAt(0)).buffer),
  ]);
  const fours = Object.entries(forms).flatMap(([form, bytes]) =>
    Array.from({ length: Math.min(bytes.length - 3, 60) }, (_, at) => [
      form,
      bytes.subarray(at, at + 4),
    ]),
  );
  return [...fours, ...letters.slice(0, 8)];
}

/** The forms of the texts that are in memory now, and were not after loading. */
function leftBehind(watched, texts) {
  const now = contents(watched);
  const found = texts
    .flatMap(traces)
    .filter(([, trace]) => now.includes(trace) && !watched.before.includes(trace));
  return [...new Set(found.map(([form]) => form))];
}

const breaches = await filterOf(PASSWORDS.filter((_, index) => index % 2));

test('the search finds what is left', async () => {
  const watched = await loadWatched();
  Buffer.from(watched.memories[0].buffer).write('zqlsox', 10_000);
  assert.deepEqual(leftBehind(watched, PASSWORDS), ['l33t with l']);
});

test('a call leaves nothing of the password, of its context or of the previous one', async () => {
  const watched = await loadWatched({ filters: [breaches.path], secondStage: () => true });
  assert.equal(watched.memories.length, 2);
  for (const password of [...PASSWORDS, ...CONTEXT]) {
    for (const method of ['has', 'check', 'explain', 'checkAsync']) {
      await watched.checker[method](password, { context: CONTEXT, previous: PREVIOUS });
      assert.deepEqual(
        leftBehind(watched, [password, PREVIOUS, ...CONTEXT]),
        [],
        `${method} ${password}`,
      );
    }
  }
});

test('nor does one of any length, though wiping goes by blocks', async () => {
  for (let length = 4; length <= 100; length++) {
    const watched = await loadWatched();
    const password = PASSWORDS[0].repeat(7).slice(0, length);
    watched.checker.has(password);
    assert.deepEqual(leftBehind(watched, [password]), [], password);
  }
});

test('nor does a remote lookup whose request fails', async () => {
  let online = true;
  async function fetch(_, { headers }) {
    if (!online) throw new Error('offline');
    const [first, last] = headers.Range.match(/\d+/g).map(Number);
    return new Response(breaches.bytes.subarray(first, last + 1), { status: 206 });
  }
  const lookUp = remoteFilter('/pwned.pwsf', { fetch });
  const watched = await watch(() => lookUp('opens the filter'));
  assert.equal(watched.memories.length, 1);
  online = false;
  await assert.rejects(lookUp(PASSWORDS[0]), /offline/);
  assert.deepEqual(leftBehind(watched, [PASSWORDS[0]]), []);
});

test('nor does a call that finds a filter damaged', async () => {
  const { path } = await filterOf(PASSWORDS);
  const watched = await loadWatched({ filters: [path] });
  truncateSync(path, 100);
  for (const password of PASSWORDS) {
    assert.throws(() => watched.checker.check(password, { context: CONTEXT }), /truncated/);
    assert.deepEqual(leftBehind(watched, [password, ...CONTEXT]), [], password);
  }
});

test('nor does one that runs out of memory half way', async () => {
  for (const password of PASSWORDS.filter((text) => /[^\0-~]/.test(text))) {
    const watched = await loadWatched();
    watched.checker.check('a'.repeat(password.length), { context: CONTEXT });
    watched.full = true;
    assert.throws(() => watched.checker.check(password, { context: CONTEXT }), /out of memory/);
    assert.deepEqual(leftBehind(watched, [password]), [], password);
  }
});
