// pwsieve/zxcvbn, beside zxcvbn itself. tests/browser/zxcvbn.js runs it in pages.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import fc from 'fast-check';
import { load } from 'pwsieve';
import zxcvbn from 'pwsieve/zxcvbn';
import original from 'zxcvbn';
import times from 'zxcvbn/lib/time_estimates.js';
import { run } from '../support/package.js';

const require = createRequire(import.meta.url);
const checker = await load({ minLength: 0 });

const STRONG = 'hobzur-9Kefty-wanqid';
const PASSWORDS = [
  ...['', 'a', '123456', 'password', 'P@ssw0rd2026!', 'Summer 14.07.1989', 'mnopqrstuv', 'xkq7'],
  ...['zzzzzzzzzzzzzz', 'wq8wq8wq8wq8', 'dfghjkl;', 'ﬁ😀é пароль', '\ud83d', 'Tq4$wn8Rz', STRONG],
];

/** The value with each leaf replaced by its type. Lists vary in length, and are left out. */
const shapeOf = (value) =>
  typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, shapeOf(item)]))
    : typeof value;
const timeless = (result) => ({ ...result, calc_time: 0 });

test('the result has zxcvbn’s fields, of zxcvbn’s types', () => {
  for (const password of PASSWORDS) {
    assert.deepEqual(shapeOf(zxcvbn(password)), shapeOf(original(password)));
    assert.equal(zxcvbn(password).password, password);
  }
});

test('guesses and times are those of attack, and a score of 3 is a pass', () => {
  for (const password of PASSWORDS) {
    const { attack, ok } = checker.explain(password);
    const result = zxcvbn(password);
    assert.equal(result.guesses_log10, attack.guessesLog10);
    assert.equal(result.guesses, 10 ** attack.guessesLog10);
    const { throttled, online, slowHash, fastHash } = attack.seconds;
    const seconds = [throttled, online, slowHash, fastHash];
    assert.deepEqual(Object.values(result.crack_times_seconds), seconds);
    assert.deepEqual(Object.values(result.crack_times_display), seconds.map(times.display_time));
    assert.equal(result.score >= 3, ok);
  }
});

test('the matches tile the password, and their guesses multiply to its own', () => {
  for (const password of PASSWORDS.filter(Boolean)) {
    const { sequence, guesses_log10: total } = zxcvbn(password);
    assert.equal(sequence.map(({ token }) => token).join(''), password);
    for (const { i, j, token } of sequence) assert.equal(password.slice(i, j + 1), token);
    const sum = sequence.reduce((sum, match) => sum + match.guesses_log10, 0);
    assert.ok(Math.abs(sum - total) < 1e-9);
  }
});

test('patterns and their fields have zxcvbn’s names', () => {
  for (const [password, inputs, fields] of [
    ['Sunshine', [], ['pattern', 'dictionary_name', 'matched_word', 'l33t']],
    ['quonzath', ['Quonzath'], ['pattern', 'dictionary_name', 'matched_word']],
    ['vutsrqponm', [], ['pattern', 'ascending', 'sequence_name', 'sequence_space']],
    ['&'.repeat(21), [], ['pattern', 'base_token', 'repeat_count']],
    ['14.07.1931', [], ['pattern']],
    ['rtyuiop[]', [], ['pattern']],
    ['vR7kQ2mXw9', [], ['pattern']],
  ]) {
    const [ours, theirs] = [zxcvbn, original].map((judge) =>
      judge(password, inputs).sequence.map((match) => fields.map((field) => match[field])),
    );
    assert.deepEqual(ours, theirs, password);
  }
});

const FIELDS = {
  dictionary: ['matched_word', 'l33t', 'reversed', 'sub'],
  spatial: ['graph', 'turns', 'shifted_count'],
  repeat: ['base_token', 'repeat_count'],
};
const LIKE_ZXCVBN = {
  'a repeat has its base and its count': [
    ...[
      'zzzzzzzzzzzz9',
      '9zzzzzzz',
      'abcabcabc1',
      'xq7xq7xq',
      'k%xq7xq7xq7',
      'ggg444',
      'jjjjvvvvv',
    ],
    ...['sunshinesunshine1', 'aaaaaaaaaaaa', '77777777777777', 'passwordpassword', 'shadowshadow'],
  ],
  'a word is named through its disguise': [
    ...[
      'P@ssw0rd',
      'passw0rd',
      'dr4g0n',
      'l3tm31n',
      'footba11',
      '$un$hine',
      'drowssap',
      'enihsnus',
    ],
  ],
  'a walk has its layout and its turns': [
    ...['wertyuio', 'lkjhgfds', 'sdfghjkl', 'zxcvbnm,./', 'ertyuiop[]\\', 'xcvbnmju7', 'oeuidhtn'],
  ],
};

for (const [name, passwords] of Object.entries(LIKE_ZXCVBN)) {
  test(`${name}, as in zxcvbn`, () => {
    for (const password of passwords) {
      const [ours, theirs] = [zxcvbn, original].map((judge) => {
        const { sequence, feedback, score } = judge(password);
        const matches = sequence.map((match) => [
          match.pattern,
          match.token,
          ...(FIELDS[match.pattern] ?? []).map((field) => match[field] ?? {}),
        ]);
        return { matches, advice: [feedback.warning, ...feedback.suggestions.slice(1)], score };
      });
      assert.deepEqual(ours.matches, theirs.matches, password);
      assert.deepEqual(ours.advice, ours.score < 3 ? theirs.advice : [''], password);
    }
  });
}

test('a plain word is neither l33t nor reversed', () => {
  for (const password of [
    'password1',
    '906090',
    'jordan23',
    'dog',
    'stop',
    'love4ever',
    'Sunshine2024!',
  ]) {
    for (const match of zxcvbn(password).sequence)
      assert.ok(!match.l33t && !match.reversed, password);
  }
});

test('a user input is named through its disguise', () => {
  for (const [password, l33t, reversed] of [
    ['Qu0nz@th', true, false],
    ['htaznouq', false, true],
  ]) {
    const [match] = zxcvbn(password, ['Quonzath']).sequence;
    assert.deepEqual(
      [match.dictionary_name, match.matched_word, match.l33t, match.reversed],
      ['user_inputs', 'quonzath', l33t, reversed],
    );
  }
});

test('whatever is typed, the matches tile it and each repeat is copies of its base', () => {
  const parts = ['a', 'ab', 'zz', '1', '11', 'dragon', 'wert', '😀', 'é', 'Xq7', '*', '1990'];
  const passwords = fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 14 });
  const holds = fc.property(passwords, (chosen) => {
    const { sequence, guesses_log10: total } = zxcvbn(chosen.join(''));
    assert.equal(sequence.map(({ token }) => token).join(''), chosen.join(''));
    assert.ok(Math.abs(sequence.reduce((sum, match) => sum + match.guesses_log10, -total)) < 1e-9);
    for (const { pattern, token, base_token, repeat_count } of sequence) {
      assert.ok(token.length > 0 && token.isWellFormed());
      if (pattern === 'repeat') assert.equal(base_token.repeat(repeat_count), token);
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 3000 });
});

test('feedback is in zxcvbn’s words', () => {
  for (const password of ['123456', 'vutsrqponm', '&'.repeat(21), 'wq8wq8wq8wq8', '14.07.1931']) {
    const [ours, theirs] = [zxcvbn, original].map((judge) => judge(password).feedback);
    assert.equal(ours.warning, theirs.warning);
    assert.deepEqual(ours.suggestions.slice(1), theirs.suggestions.slice(1));
  }
  for (const password of ['', STRONG]) {
    assert.deepEqual(zxcvbn(password).feedback, original(password).feedback);
  }
});

test('user inputs count for one call, and may be what zxcvbn takes', () => {
  const password = 'quonzath-83920571';
  assert.ok(zxcvbn(password, [null, {}, true, 'Quonzath', 83920571]).score < 2);
  for (const inputs of [undefined, null, [], 0]) assert.equal(zxcvbn(password, inputs).score, 4);
});

test('the last of thousands of user inputs counts too', () => {
  const dictionary = Array.from({ length: 5000 }, (_, i) => `entry${i}`);
  assert.ok(zxcvbn(STRONG, [...dictionary, STRONG]).score < 2);
});

test('a long password is judged by its start', () => {
  const random = Buffer.from(crypto.getRandomValues(new Uint8Array(60_000))).toString('base64');
  assert.equal(zxcvbn(random).score, 4);
  assert.ok(Number.isFinite(zxcvbn(random).guesses));
  assert.ok(zxcvbn('a'.repeat(80_000)).score < 2);
});

test('a password that is not a string is a TypeError', () => {
  for (const password of [undefined, null, 123456])
    assert.throws(() => zxcvbn(password), TypeError);
});

test('require gives the function, which also runs without WebAssembly', async () => {
  const expected = timeless(zxcvbn('P@ssw0rd2026!'));
  assert.deepEqual(timeless(require('pwsieve/zxcvbn')('P@ssw0rd2026!')), expected);
  const code = "JSON.stringify(require('pwsieve/zxcvbn')('P@ssw0rd2026!'))";
  const output = await run(process.execPath, ['--jitless', '-p', code]);
  assert.deepEqual(timeless(JSON.parse(output)), expected);
});

for (const path of ['dist/zxcvbn.js', 'dist/zxcvbn', 'lib/main', 'lib/main.js']) {
  test(`zxcvbn/${path} is the function too, by itself and through the alias`, async () => {
    const expected = timeless(zxcvbn('P@ssw0rd2026!'));
    const { outputFiles } = await build({
      stdin: {
        contents: `import judge from 'zxcvbn/${path}'; export default [judge, require('zxcvbn/${path}')];`,
        resolveDir: '.',
      },
      ...{ alias: { zxcvbn: 'pwsieve/zxcvbn' }, bundle: true, format: 'cjs', write: false },
    });
    const module = {};
    new Function('module', outputFiles[0].text)(module);
    const { default: imported } = await import(`pwsieve/zxcvbn/${path}`);
    for (const judge of [imported, require(`pwsieve/zxcvbn/${path}`), ...module.exports.default])
      assert.deepEqual(timeless(judge('P@ssw0rd2026!')), expected);
  });
}

test('the classic script also defines a module for RequireJS', () => {
  let defined;
  const define = Object.assign((_, make) => (defined = make()), { amd: {} });
  const page = { define, atob, TextDecoder, TextEncoder };
  runInNewContext(readFileSync('dist/web/zxcvbn.global.js', 'utf8'), page);
  assert.equal(defined, page.zxcvbn);
  assert.equal(defined('123456').feedback.warning, 'This is a top-10 common password');
});

test('it satisfies @types/zxcvbn, for import and require', () =>
  run('node_modules/.bin/tsc', [
    ...['--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext'],
    ...['tests/zxcvbn/types.mts', 'tests/zxcvbn/types.cts'],
  ]));

for (const platform of ['browser', 'node']) {
  test(`an alias moves joi-zxcvbn over, in a bundle for ${platform}`, async () => {
    const dependent = createRequire(new URL('dependent/', import.meta.url));
    const { outputFiles, metafile } = await build({
      entryPoints: [dependent.resolve('joi-zxcvbn')],
      alias: { zxcvbn: 'pwsieve/zxcvbn' },
      ...{ platform, bundle: true, format: 'cjs', write: false, metafile: true },
    });
    assert.ok(!Object.keys(metafile.inputs).some((path) => path.includes('node_modules/zxcvbn')));
    const module = {};
    new Function('module', 'require', outputFiles[0].text)(module, require);

    const joi = dependent('joi').extend(module.exports);
    const schema = joi.string().zxcvbn(3, ['Marlow Quonzath']);
    assert.equal(schema.validate(STRONG).error, null);
    assert.match(schema.validate('marlow.quonzath').error.message, /minimum of 3/);
    const { feedback } = schema.validate('123456').error.details[0].context;
    assert.equal(feedback.warning, 'This is a top-10 common password');
  });
}

test('under 8 characters, a password scores 2 at most, and is told to grow', () => {
  for (const password of ['zq7#Lp', 'zq7#Lp~', 'ﷺ', '魏簿濑蔚鞠颇樊', 'zq7#Lé~'.normalize('NFD')]) {
    const { score, feedback } = zxcvbn(password);
    assert.equal(score, 2, password);
    assert.deepEqual(feedback, original('zq7#Lp').feedback);
  }
  // Five Han characters are cheap enough to have a warning too.
  const { score, feedback } = zxcvbn('魏簿濑蔚鞠');
  assert.deepEqual([score, feedback.suggestions], [2, original('zq7#Lp').feedback.suggestions]);
  assert.ok(zxcvbn('zq7#Lp~x').score > 2);
});

test('a String object is a password', () => {
  assert.deepEqual(zxcvbn(Object('dragon')).sequence, zxcvbn('dragon').sequence);
});
