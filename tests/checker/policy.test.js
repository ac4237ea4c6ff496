// Reading a policy. browser/policy.js gives one to the field, Node, the command and Django at once.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { mock, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import Ajv from 'ajv';
import { load } from 'pwsieve';
import es from 'pwsieve/languages/es';
import ru from 'pwsieve/languages/ru';
import { loadPolicy } from 'pwsieve/policy';
import { filterOf as breachFilterOf, sha1 } from '../support/breach.js';
import { workspace } from '../support/cli.js';
import { python } from '../support/django.js';
import { filterOf } from '../support/filters.js';
import { rangeOf, startMock } from '../support/hosts.js';
import { run } from '../support/package.js';
import { BREACHED, STRONG } from '../support/recipes.js';

const require = createRequire(import.meta.url);
const schema = require('pwsieve/policy.schema.json');
const fitsSchema = new Ajv().compile(schema);

const [BANNED, PRIVATE] = ['zq7xkvw3pjm-1', 'k2mw9xhq4vt-2'];
const FILES = {
  'leaked #1.pwsf': await filterOf([BANNED]),
  'private.pwsf': await filterOf([PRIVATE]),
  'pwned.pwsf': (await breachFilterOf([BREACHED])).bytes,
};
const POLICY = {
  $schema: 'node_modules/pwsieve/policy.schema.json',
  minLength: 12,
  maxLength: 64,
  terms: ['Widgetron'],
  context: ['Quuxblorf Shop'],
  languages: ['es', 'en', 'ru'],
  banned: ['leaked #1.pwsf'],
  breaches: 'pwned.pwsf',
};
const WARNINGS = {
  vR7kQ2mX: 'too-short',
  [STRONG.repeat(4)]: 'too-long',
  'Widgetron#x7Qz': 'banned',
  QuuxblorfShop: 'context',
  Екатеринбург1987: 'word',
  [BANNED]: 'banned',
  [BREACHED]: 'breached',
  [PRIVATE]: null,
};

const folderWith = (t, policy) => workspace(t, { ...FILES, 'policy.json': JSON.stringify(policy) });

async function warningsOf(checker, passwords = Object.keys(WARNINGS)) {
  const warningOf = async (password) => [password, (await checker.checkAsync(password)).warning];
  return Object.fromEntries(await Promise.all(passwords.map(warningOf)));
}

test('a policy is an object, a path or a URL, and its files are beside it', async (t) => {
  const { path } = folderWith(t, POLICY);
  const served = {
    ...FILES,
    'policy.json': JSON.stringify({ ...POLICY, banned: ['leaked%20%231.pwsf'] }),
  };
  const host = await startMock((request, response) => {
    const file = served[decodeURIComponent(request.url).replace('/site/', '')];
    if (!file) response.writeHead(302, { location: '/site/policy.json' }).end();
    else if (request.headers.range) response.writeHead(206).end(rangeOf(request, file));
    else response.end(file);
  });
  t.after(host.close);
  const whole = { ...POLICY, banned: [path(POLICY.banned[0])], breaches: path(POLICY.breaches) };
  assert.ok(fitsSchema(POLICY));
  for (const source of [
    whole,
    path('policy.json'),
    pathToFileURL(path('policy.json')),
    `${host.url}/site/policy.json`,
    `${host.url}/moved.json`,
  ]) {
    assert.deepEqual(await warningsOf(await loadPolicy(source)), WARNINGS);
  }
  assert.deepEqual(await warningsOf(await require('pwsieve/policy').loadPolicy(whole)), WARNINGS);
});

test('an empty policy is the default checker, and each preset is its entry', async () => {
  for (const [preset, entry] of [
    [undefined, 'pwsieve'],
    ['small', 'pwsieve/small'],
    ['large', 'pwsieve/large'],
  ]) {
    const [ours, theirs] = [await loadPolicy({ preset }), await (await import(entry)).load()];
    assert.deepEqual(ours.explain('P@ssw0rd2026!'), theirs.explain('P@ssw0rd2026!'));
    assert.equal(ours.hasLookups, false);
  }
  const own = await loadPolicy({ preset: 'none' }, { filters: [FILES['private.pwsf']] });
  assert.deepEqual([own.has(PRIVATE), own.has('password')], [true, false]);
});

test('the options add to the lists, and replace the rest', async (t) => {
  const { path } = folderWith(t, { ...POLICY, languages: ['es'], minGuesses: 1e30 });
  const checker = await loadPolicy(path('policy.json'), {
    banned: [path('private.pwsf')],
    terms: ['Zyndaro'],
    languages: [ru],
    minScore: 3,
    minLength: undefined,
  });
  assert.deepEqual(await warningsOf(checker), { ...WARNINGS, [PRIVATE]: 'banned' });
  assert.equal(checker.explain('Zyndaro#x7Qz').warning, 'banned');
  const spanish = 'murciélago1987';
  assert.deepEqual(checker.check(spanish), (await load({ languages: [es, ru] })).check(spanish));
});

test('a secondStage is asked as well as `breaches`', async (t) => {
  const { path } = folderWith(t, POLICY);
  const withStage = (secondStage) => loadPolicy(path('policy.json'), { secondStage });
  assert.deepEqual(
    await warningsOf(await withStage((password) => password === STRONG), [
      STRONG,
      BREACHED,
      PRIVATE,
    ]),
    { [STRONG]: 'breached', [BREACHED]: 'breached', [PRIVATE]: null },
  );
  await assert.rejects((await withStage(() => {})).checkAsync(STRONG), { name: 'LookupError' });
});

test('`pwned-passwords` asks that service, about what passes alone', async (t) => {
  const reply = mock.fn(async () => new Response(`${sha1(BREACHED).slice(5)}:3`));
  t.mock.method(globalThis, 'fetch', reply);
  const checker = await loadPolicy({ breaches: 'pwned-passwords' });
  assert.deepEqual(await warningsOf(checker, ['password', BREACHED]), {
    password: 'top-10',
    [BREACHED]: 'breached',
  });
  assert.deepEqual(
    reply.mock.calls.map((call) => call.arguments[0]),
    [`https://api.pwnedpasswords.com/range/${sha1(BREACHED).slice(0, 5)}`],
  );
});

test('only the preset and the packs that are named are loaded', async () => {
  const script = `require('pwsieve/policy').loadPolicy({ preset: 'small', languages: ['ru'] })
    .then(() => console.log(Object.keys(require.cache).map((path) => path.split('cjs/')[1]).sort().join()))`;
  assert.equal(
    await run(process.execPath, ['--input-type=commonjs', '-e', script]),
    'languages/ru.js,policy.js,presets/small.js,small.js\n',
  );
});

test('the schema has the code of every pack', () => {
  const packs = readdirSync('filters/languages').flatMap(
    (name) => name.match(/.*(?=\.pwsf$)/) ?? [],
  );
  assert.deepEqual(schema.properties.languages.items.enum, [...packs, 'en'].sort());
});

/** A file's text, and what an error must name. The schema finds these too. */
const MISSHAPEN = [
  ['{ "minlength": 15 }', 'minlength'],
  ['{ "min_length": 15 }', 'min_length'],
  ...Object.keys(schema.properties).flatMap((key) =>
    [null, true, {}].map((value) => [JSON.stringify({ [key]: value }), key]),
  ),
  ...[
    { preset: 'tiny' },
    { minLength: '12' },
    { minLength: 1.5 },
    { maxLength: 0 },
    { minScore: 5 },
    { minGuesses: 14 },
    { terms: 'Widgetron' },
    { terms: [7] },
    { terms: ['a'.repeat(257)] },
    { languages: ['xx'] },
    { languages: ['../small'] },
    { banned: [''] },
    { breaches: '' },
  ].map((policy) => [JSON.stringify(policy), Object.keys(policy)[0]]),
  ['[]', 'object'],
];
const WRONG = [
  ...MISSHAPEN,
  ['{ "minLength": 2000 }', 'minLength'],
  ['{ "terms": ["Acme"], "terms": [] }', 'terms'],
  ['{ "minLength": 25, "min\\u004cength": 1 }', 'minLength'],
  ['{ "maxLength": 6 }', 'minLength'],
  ['{ "filters": ["none.pwsf"] }', 'none.pwsf'],
  ['{ "banned": ["notes.txt"] }', 'notes.txt'],
  ['{ "breaches": "pwned-password" }', 'pwned-password'],
  ['{ "breaches": "private.pwsf" }', 'private.pwsf'],
  ['{\n  "minLength": 12,\n}', 'line 3'],
  [Buffer.from('{ "terms": ["Zürich"] }', 'latin1'), 'utf-8'],
  ['hunter2\nletmein\n', '.json'],
];

test('a wrong key, value or path is an error that names it, in JavaScript and in Django', async (t) => {
  const files = Object.fromEntries(WRONG.map(([text], i) => [`${i}.json`, text]));
  const { path } = workspace(t, { ...FILES, ...files, 'notes.txt': 'no filter' });
  const changes = WRONG.map((_, i) => `options["policy"] = "${path(`${i}.json`)}"`);
  const inDjango = await python('change_settings.py', { options: {}, changes });
  for (const [i, [text, name]] of WRONG.entries()) {
    const inNode = await loadPolicy(path(`${i}.json`)).then(() => 'no error', String);
    assert.match(`${inDjango[i]}`, /^ImproperlyConfigured/, `${text}`);
    for (const message of [inNode, inDjango[i]]) {
      assert.ok(message.toLowerCase().includes(name.toLowerCase()), `${text} gave ${message}`);
      assert.doesNotMatch(message, /hunter2/);
    }
  }
  for (const [text] of MISSHAPEN) assert.ok(!fitsSchema(JSON.parse(text)), text);
  await assert.rejects(loadPolicy(path('none.json')), /none\.json/);
});

test('what is no policy is not taken for the default one', async () => {
  for (const source of [undefined, null, '', 7, [], Promise.resolve({}), new Response('{}')]) {
    await assert.rejects(loadPolicy(source), /^TypeError: policy must be/);
  }
  for (const options of [Promise.resolve({}), new URL('file:///private.pwsf'), 'private.pwsf']) {
    await assert.rejects(loadPolicy({}, options), /^TypeError: options must be/);
  }
});

test("the command's flags add to a policy, as the options do", async (t) => {
  const { run, json, path } = folderWith(t, { ...POLICY, minGuesses: 1e30 });
  const input = Object.keys(WARNINGS).join('\n');
  const flags = '--policy policy.json --min-score 3 --banned private.pwsf';
  const { stdout } = await run(`check ${flags} --explain --json`, input);
  assert.deepEqual(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).warning),
    Object.values({ ...WARNINGS, [PRIVATE]: 'banned' }),
  );
  const { caught, byReason } = await json(`eval - --format plain --samples 0 ${flags}`, input);
  assert.deepEqual([caught, byReason.breached], [8, 1]);
  const listed = await run(
    'check --policy policy.json --listed',
    `${BREACHED}\n${BANNED}\nvR7kQ2mX`,
  );
  assert.equal(listed.stdout, 'breached\ncommon\nok\n');

  const own = await run(
    'check --policy policy.json --listed -f private.pwsf',
    `password\n${PRIVATE}`,
  );
  assert.equal(own.stdout, 'ok\ncommon\n');

  mkdirSync(path('site'));
  writeFileSync(path('site/policy.json'), '{ "banned": ["../private.pwsf"] }');
  assert.equal((await run('check --policy site/policy.json', PRIVATE)).stdout, 'common\n');
});

test('the command stays offline, and says so unless it is told to', async (t) => {
  const host = await startMock((_, response) => response.end());
  t.after(host.close);
  const url = `${host.url}/list.pwsf`;
  for (const remote of [{ breaches: url }, { filters: [url] }, { banned: [url, 'private.pwsf'] }]) {
    const { run, fails } = folderWith(t, { minLength: 21, ...remote });
    const cause = RegExp(`policy.json: ${Object.keys(remote)} needs the network.*--offline`);
    await fails('check --policy policy.json', cause, STRONG);
    await fails('eval - --policy policy.json', cause, STRONG);
    const { stdout } = await run('check --policy policy.json --offline', `${STRONG}\n${STRONG}x`);
    assert.equal(stdout, 'too-short\nok\n');
  }
  await workspace(t).fails(`check --policy ${host.url}/policy.json`, /no such file/);
  assert.deepEqual(host.requests, []);
});

test("the command names the policy's file, and the key or the flag at fault", async (t) => {
  for (const [policy, flags, cause] of [
    [{ minlength: 15 }, '', /policy.json: unknown option minlength/],
    [{ minScore: 5 }, '', /policy.json: minScore must/],
    [{ minScore: 4 }, ' --min-score 5', /: --min-score must/],
    [{ banned: ['none.pwsf'] }, '', /policy.json: banned: .*none.pwsf: no such file/],
    [{ breaches: 'pwned-passwords' }, '', /--offline/],
  ]) {
    await folderWith(t, policy).fails(`check --policy policy.json${flags}`, cause);
  }
});

test("the guide's policy is its example's", () => {
  const example = JSON.parse(readFileSync('examples/server/public/policy.json'));
  const shown = JSON.parse(/```json\n(.*?)```/s.exec(readFileSync('docs/guide.md', 'utf8'))[1]);
  assert.deepEqual(shown, example);
  assert.ok(fitsSchema(example));
});
