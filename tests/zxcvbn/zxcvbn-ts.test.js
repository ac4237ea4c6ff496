// pwsieve/zxcvbn-ts, beside versions 3 and 4 of zxcvbn-ts itself.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import * as core4 from '@zxcvbn-ts/core';
import * as common4 from '@zxcvbn-ts/language-common';
import * as english4 from '@zxcvbn-ts/language-en';
import { build } from 'esbuild';
import de from 'pwsieve/languages/de';
import zxcvbn from 'pwsieve/zxcvbn';
import * as core from 'pwsieve/zxcvbn-ts/core';
import * as common from 'pwsieve/zxcvbn-ts/language-common';
import * as english from 'pwsieve/zxcvbn-ts/language-en';
import { run } from '../support/package.js';

const require = createRequire(import.meta.url);
const DEPENDENT = fileURLToPath(new URL('dependent/', import.meta.url));
const [core3, common3, english3] = ['core', 'language-common', 'language-en'].map((name) =>
  createRequire(DEPENDENT)(`@zxcvbn-ts/${name}`),
);
const ALIASES = Object.fromEntries(
  ['core', 'language-common', 'language-en'].map((name) => [
    `@zxcvbn-ts/${name}`,
    `pwsieve/zxcvbn-ts/${name}`,
  ]),
);

const STRONG = 'hobzur-9Kefty-wanqid';
const PASSWORDS = [
  '',
  '123456',
  'P@ssw0rd2026!',
  'Summer 14.07.1989',
  'xkq7',
  'ﬁ😀é пароль',
  STRONG,
];

/** As zxcvbn-ts's guide has it. */
const usual = (common, english) => ({
  dictionary: { ...common.dictionary, ...english.dictionary },
  graphs: common.adjacencyGraphs,
  translations: english.translations,
});
const ours = new core.ZxcvbnFactory(usual(common, english));
const theirs = new core4.ZxcvbnFactory(usual(common4, english4));
core3.zxcvbnOptions.setOptions(usual(common3, english3));

/** The path of each leaf. Lists vary in length, and count as leaves. */
const pathsOf = (value) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.entries(value).flatMap(([key, item]) => pathsOf(item).map((path) => `${key}.${path}`))
    : [''];
const timeless = (result) => ({ ...result, calcTime: 0 });

/** Gives a function that lists what has been warned of since. */
function catchWarnings(t) {
  const { mock } = t.mock.method(console, 'warn', () => {});
  return () => mock.calls.map((call) => call.arguments[0]);
}

test('it exports all that either version does, by import and by require', async () => {
  for (const [path, ...versions] of [
    ['', core3, core4],
    ['/core', core3, core4],
    ['/language-common', common3, common4],
    ['/language-en', english3, english4],
  ]) {
    const specifier = `pwsieve/zxcvbn-ts${path}`;
    for (const module of [await import(specifier), require(specifier)]) {
      for (const version of versions) {
        const names = Object.keys(version).filter((name) => !/^(default|__esModule)$/.test(name));
        for (const name of names) assert.equal(typeof module[name], typeof version[name], name);
      }
    }
  }
});

test('on Node a package can be imported as a default, as the originals can', async () => {
  const { default: pack } = await import('pwsieve/zxcvbn-ts/language-en');
  assert.equal(pack.translations, english.translations);
});

test('import and require share one zxcvbnOptions, as they do in version 3', () => {
  assert.equal(require('pwsieve/zxcvbn-ts/core').zxcvbnOptions, core.zxcvbnOptions);
});

test('a result has the fields of both versions, and the figures of pwsieve/zxcvbn', async () => {
  for (const password of PASSWORDS) {
    const result = ours.check(password);
    const expected = [...pathsOf(theirs.check(password)), ...pathsOf(core3.zxcvbn(password))];
    assert.deepEqual(new Set(pathsOf(result)), new Set(expected));
    assert.deepEqual(timeless(await ours.checkAsync(password)), timeless(result));
    assert.deepEqual(timeless(await core.zxcvbnAsync(password)), timeless(core.zxcvbn(password)));
    const { score, guesses, guesses_log10 } = zxcvbn(password);
    assert.deepEqual(
      [result.password, result.score, result.guesses, result.guessesLog10],
      [password, score, guesses, guesses_log10],
    );
  }
});

test('times are what zxcvbn-ts makes of the same guesses, in any words and at any rates', () => {
  const plurals = { ...english.translations.timeEstimation, years: (count) => `${count} lat` };
  const { scoring, attackTime } = new core4.Options().timeEstimationValues;
  for (const options of [
    {},
    { translations: english.translations },
    { translations: { ...english.translations, timeEstimation: plurals } },
    {
      timeEstimationValues: {
        scoring,
        attackTime: { ...attackTime, onlineThrottlingXPerHour: 700 },
      },
    },
  ]) {
    const [factory, original] = [core, core4].map((from) => new from.ZxcvbnFactory(options));
    for (let length = 0; length <= STRONG.length; length++) {
      const { guesses, crackTimes, ...result } = factory.check(STRONG.slice(0, length));
      assert.deepEqual(crackTimes, original.estimateAttackTimes(guesses).crackTimes);
      const times = Object.values(crackTimes);
      assert.deepEqual(
        Object.values(result.crackTimesSeconds),
        times.map((time) => time.seconds),
      );
      assert.deepEqual(
        Object.values(result.crackTimesDisplay),
        times.map((time) => time.display),
      );
    }
  }
});

test('feedback is zxcvbn-ts’s, as keys or through the translations', () => {
  const keyed = { ...usual(common4, english4), translations: undefined };
  for (const pair of [
    [ours, theirs],
    [new core.ZxcvbnFactory(), new core4.ZxcvbnFactory(keyed)],
  ]) {
    for (const password of [
      ...['', '123456', 'P@ssw0rd', 'drowssap', 'wertyuio', 'zzzzzzzzzzzz9', 'wq8wq8wq8wq8'],
      ...['vutsrqponm', '14.07.1931', 'Quonzath', STRONG],
    ]) {
      const [actual, expected] = pair.map(
        (factory) => factory.check(password, ['quonzath']).feedback,
      );
      assert.equal(actual.warning, expected.warning, password);
      assert.deepEqual(actual.suggestions.slice(1), expected.suggestions.slice(1), password);
    }
  }
});

test('a user’s own name is called that, however common it is', () => {
  for (const name of english4.dictionary['firstnames-en']
    .slice(0, 200)
    .filter((n) => n.length > 3)) {
    assert.equal(core.zxcvbn(name, [`${name} Quonzath`]).feedback.warning, 'userInputs', name);
  }
  const company = new core.ZxcvbnFactory({ dictionary: { company: ['Acme Rockets'] } });
  assert.equal(company.check('acmerockets').sequence[0].dictionaryName, 'company');
});

test('a match has zxcvbn-ts’s fields', () => {
  for (const [password, fields] of [
    ['P@ssw0rd', ['matchedWord', 'l33t', 'reversed', 'subs', 'subDisplay']],
    ['htaznouq', ['matchedWord', 'dictionaryName', 'reversed']],
    ['wertyuio', ['graph', 'turns', 'shiftedCount']],
    ['цукенгшщз', ['graph', 'turns']],
    ['wq8wq8wq8wq8', ['baseToken', 'repeatCount']],
    ['vutsrqponm', ['sequenceName', 'sequenceSpace', 'ascending']],
  ]) {
    const [actual, expected] = [ours, theirs].map((factory) =>
      factory
        .check(password, ['Quonzath'])
        .sequence.map((match) =>
          ['pattern', 'i', 'j', 'token', ...fields].map((key) => match[key]),
        ),
    );
    assert.deepEqual(actual, expected);
  }
});

test('translations that lack a key are refused, by its name', () => {
  const { dates: _, ...warnings } = english.translations.warnings;
  const translations = { ...english.translations, warnings };
  assert.throws(() => new core.ZxcvbnFactory({ translations }), /translations\.warnings\.dates/);
});

test('user inputs count for one call, and those of the options for all', () => {
  const password = 'quonzath-83920571';
  const standing = new core.ZxcvbnFactory({ dictionary: { userInputs: ['Quonzath'] } });
  assert.equal(standing.check(password, [83920571]).feedback.warning, 'userInputs');
  assert.ok(standing.check(password, [83920571]).guesses < standing.check(password).guesses);
  assert.ok(standing.check(password).guesses < ours.check(password).guesses);
  assert.ok(core.zxcvbn(password, ['Quonzath', 83920571]).score < 2);
  assert.equal(core.zxcvbn(password).score, 4);
});

test('setOptions changes only what it is given', (t) => {
  const { zxcvbnOptions } = core;
  t.after(() => Object.assign(zxcvbnOptions, new core.Options()));
  zxcvbnOptions.setOptions({ translations: english.translations });
  zxcvbnOptions.setOptions({ dictionary: { company: ['widgetron'] } });
  zxcvbnOptions.extendUserInputsDictionary(['quonzath']);
  const { warnings } = english.translations;
  assert.equal(core.zxcvbn('widgetron').feedback.warning, warnings.wordByItself);
  assert.equal(core.zxcvbn('quonzath').feedback.warning, warnings.userInputs);
});

test('every word of an app’s dictionary is cheap, in disguise too, and bans nothing', () => {
  const company = [...Array.from({ length: 999 }, (_, i) => `product${i}`), 'Widgetronix'];
  const factory = new core.ZxcvbnFactory({ dictionary: { company } });
  for (const password of ['Widgetronix2026!', 'W1dg3tr0n1x2026!', 'xinortegdiw2026!']) {
    assert.ok(ours.check(password).score >= 3, password);
    const { score, sequence, feedback } = factory.check(password);
    assert.ok(score < 3, password);
    assert.deepEqual(
      [sequence[0].dictionaryName, feedback.warning],
      ['company', 'similarToCommon'],
    );
  }
  assert.equal(factory.check('widgetronix paints seven brittle kettles').score, 4);
});

test('a language pack is a dictionary, as the warning for a long list says', (t) => {
  const warnings = catchWarnings(t);
  const factoryOf = (dictionary) => new core.ZxcvbnFactory({ dictionary });
  const word = 'Krankenversicherung';
  assert.equal(factoryOf({ long: Array(1001).fill(word) }).check(word).score, 4);
  assert.match(`${warnings()}`, /pwsieve\/languages\/de.*dictionary: \{ de \}/);
  const german = factoryOf({ ...common.dictionary, de, company: ['Widgetronix'] });
  for (const password of [word, 'Widgetronix2026!']) assert.ok(german.check(password).score < 3);
  assert.equal(ours.check(word).score, 4);
  assert.throws(() => factoryOf({ de: de.subarray(1) }).check(word), /dictionary\.de: /);
});

test('the commonest passwords are one word, whatever their pattern', () => {
  const shape = ({ sequence }) =>
    sequence.map(({ pattern, matchedWord }) => [pattern, matchedWord]);
  for (const password of ['123456', 'qwerty', '111111', 'abc123']) {
    assert.deepEqual(shape(ours.check(password)), shape(theirs.check(password)));
  }
  const days = 'mondaytuesdaywednesday';
  assert.deepEqual(shape(ours.check(days)), [['dictionary', days]]);
});

test('a String object is a password', () => {
  assert.deepEqual(timeless(ours.check(Object('dragon'))), timeless(ours.check('dragon')));
});

test("rankedDictionaries has the app's lists, and a package each list by name", (t) => {
  const warnings = catchWarnings(t);
  const dictionary = { userInputs: [], company: ['widgetron', 2026] };
  for (const key of ['rankedDictionaries', 'rankedDictionariesMaxWordSize']) {
    const [actual, expected] = [core, core4].map(({ Options }) => new Options({ dictionary })[key]);
    assert.deepEqual(actual, expected);
  }
  for (const name of Object.keys({ ...english3.dictionary, ...english4.dictionary })) {
    assert.deepEqual(english.dictionary[name], []);
  }
  assert.match(`${warnings()}`, /"months-en" is empty/);
});

test('maxLength cuts a password as it does in each version', async () => {
  const long = `${'a'.repeat(255)}😀${STRONG}`;
  assert.equal(ours.check(long).password, theirs.check(long).password);
  assert.equal(core.zxcvbn(long).password, long);
  assert.equal((await core.zxcvbnAsync(STRONG.repeat(20))).password.length, 256);
  assert.equal(new core.ZxcvbnFactory({ maxLength: 6 }).check(`123456${STRONG}`).score, 0);
});

test('the usual set-up warns of nothing', (t) => {
  const warnings = catchWarnings(t);
  const graphs = common4.adjacencyGraphs;
  new core.ZxcvbnFactory({ ...usual(common, english), graphs, useLevenshteinDistance: false });
  assert.deepEqual(warnings(), []);
});

test('what has no effect warns once, and is never run', async (t) => {
  const warnings = catchWarnings(t);
  class Matching extends core.MatcherBaseClass {
    match = assert.fail;
  }
  const { attackTime } = new core.Options().timeEstimationValues;
  const options = {
    dictionary: { 'commonWords-de': english4.dictionary['commonWords-en'] },
    l33tTable: { a: ['4'] },
    useLevenshteinDistance: true,
    maxlength: 8,
    graphs: { colemak: {} },
    timeEstimationValues: { attackTime, scoring: { 0: 1, 1: 2, 2: 3, 3: 4 } },
  };
  for (let round = 0; round < 2; round++) {
    const matchers = { minLength: { Matching, scoring: assert.fail, feedback: assert.fail } };
    const factory = new core.ZxcvbnFactory(options, matchers);
    assert.equal((await factory.checkAsync(STRONG)).score, 4);
    assert.deepEqual([...common.dictionary.passwords], []);
  }
  const subjects = [
    'commonWords-de',
    'scoring',
    'l33tTable',
    'useLevenshteinDistance',
    'maxlength',
    'colemak',
  ];
  assert.deepEqual(
    warnings().map((text) => [...subjects, 'minLength', 'passwords'].find((s) => text.includes(s))),
    [...subjects, 'minLength', 'passwords'],
  );
});

test('a password that is not a string is a TypeError', async () => {
  assert.throws(() => ours.check(123456), TypeError);
  await assert.rejects(core.zxcvbnAsync(undefined), TypeError);
});

test('debounce calls when zxcvbn-ts’s does', (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  for (const [isImmediate, expected] of [
    [false, [2, 3]],
    [true, [0, 3]],
  ]) {
    for (const { debounce } of [core, core4]) {
      const calls = [];
      const push = debounce(calls.push, 100, isImmediate).bind(calls);
      for (const [call, pause] of [60, 60, 150, 150].entries()) {
        push(call);
        t.mock.timers.tick(pause);
      }
      assert.deepEqual(calls, expected);
    }
  }
});

test('it satisfies the types of both versions', () =>
  run('node_modules/.bin/tsc', [
    ...['--ignoreConfig', '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext'],
    'tests/zxcvbn/ts-types.mts',
  ]));

for (const platform of ['browser', 'node']) {
  test(`aliases move angular-password-strength-meter over, in a bundle for ${platform}`, async (t) => {
    const warnings = catchWarnings(t);
    const contents = `import '@angular/compiler';
      import { Injector } from '@angular/core';
      import { zxcvbnOptions } from '@zxcvbn-ts/core';
      import { matcherPwnedFactory } from '@zxcvbn-ts/matcher-pwned';
      import { IPasswordStrengthMeterService } from 'angular-password-strength-meter';
      import { provideZxvbnServiceForPSM } from 'angular-password-strength-meter/zxcvbn';

      zxcvbnOptions.addMatcher('pwned', matcherPwnedFactory(() => { throw new Error('fetched'); }, zxcvbnOptions));
      export default Injector.create({ providers: [provideZxvbnServiceForPSM()] }).get(IPasswordStrengthMeterService);`;
    const { outputFiles, metafile } = await build({
      stdin: { contents, resolveDir: DEPENDENT },
      ...{ alias: ALIASES, platform, bundle: true, format: 'cjs', write: false, metafile: true },
    });
    assert.ok(!Object.keys(metafile.inputs).some((path) => /@zxcvbn-ts.(core|lang)/.test(path)));
    const module = {};
    new Function('module', 'require', outputFiles[0].text)(module, require);

    const meter = module.exports.default;
    assert.equal(meter.score('vR7k$2m~'), 4); // zxcvbn-ts gives 2
    const { score, feedback } = await meter.scoreWithFeedbackAsync('123456');
    assert.deepEqual([score, feedback.warning], [0, english3.translations.warnings.topTen]);
    assert.match(`${warnings()}`, /the matcher "pwned" has no effect/);
  });
}
