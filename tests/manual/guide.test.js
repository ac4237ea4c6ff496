// The app of docs/guide.md, run as a user would in a project of their own.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { en, es } from 'pwsieve/locales';
import { sha1 } from '../support/breach.js';
import { CLI } from '../support/cli.js';
import { startMock } from '../support/hosts.js';
import { run } from '../support/package.js';
import { BREACHED, EMAIL, PERSONAL, STRONG, SUCCESSOR, UNKNOWN } from '../support/recipes.js';
import { until } from '../support/until.js';

const guide = readFileSync('docs/guide.md', 'utf8');
const blocks = (language) =>
  Array.from(guide.matchAll(RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms')), ([, code]) => code);

const cwd = mkdtempSync(join(tmpdir(), 'pwsieve-guide-'));
cpSync('examples/server', cwd, { recursive: true });
writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
mkdirSync(join(cwd, 'node_modules'));
symlinkSync(resolve('.'), join(cwd, 'node_modules/pwsieve'));
for (const name of ['hono', '@hono', 'tsx']) {
  symlinkSync(resolve('node_modules', name), join(cwd, 'node_modules', name));
}
const commands = blocks('sh').join('').replaceAll('npx pwsieve', `node '${CLI}'`);
await run('sh', ['-ec', commands], { cwd });

const service = await startMock(({ url }, response) => {
  if (url.endsWith(sha1(UNKNOWN).slice(0, 5))) response.statusCode = 500;
  response.end(`${sha1(BREACHED).slice(5)}:3`);
});
const preload = resolve('tests/support/loopback-breaches.js');
const app = spawn(process.execPath, ['--import', 'tsx', '--import', preload, 'server.ts'], {
  cwd,
  env: { ...process.env, PORT: '0', BREACH_SERVICE: service.url },
});
let log = '';
for (const stream of [app.stdout, app.stderr]) stream.on('data', (text) => (log += text));
after(async () => {
  app.kill();
  await service.close();
  rmSync(cwd, { recursive: true });
});

async function logged(pattern) {
  await until(() => pattern.test(log) || app.exitCode !== null, { what: `${pattern}` });
  return pattern.exec(log)?.[0] ?? assert.fail(log);
}
const origin = await logged(/http:..127.0.0.1:\d+(?=.signup)/);

/** The status, and any refusal. */
async function post(path, form, headers) {
  const body = new URLSearchParams(form);
  const response = await fetch(new URL(path, origin), { method: 'POST', body, headers });
  return `${response.status} ${/data-pwsieve-refusal="(.*?)"/.exec(await response.text())?.[1] ?? ''}`;
}
const assertStarts = (text, start) => assert.ok(text.startsWith(start), text);

const PRIVATE = readFileSync('examples/server/private.txt', 'utf8').split('\n')[0];
const TWELVE = 'vR7kQ2mXw9Lp';

/** What every route must refuse, and with which words. */
async function assertRefuses(set) {
  for (const [password, text] of [
    ['vR7kQ2mXw9L', en['too-short']],
    ['Widgetron#2026!x', en.banned],
    ['ExampleShop2026!', en.context],
    [PRIVATE, en.banned],
    [BREACHED, en.breached],
  ]) {
    assertStarts(await set(password), `422 ${text}`);
  }
  assert.equal(await set(UNKNOWN), '503 ');
}

test("the guide's code is the example's", () => {
  const source = ['server', 'passwords']
    .map((name) => readFileSync(`examples/server/${name}.ts`))
    .join('');
  assert.ok(blocks('ts').length > 0);
  for (const part of blocks('ts').flatMap((code) => code.split('\n\n'))) {
    assert.ok(source.includes(part), part);
  }
});

test('the page gets the policy and the field, and not the private list', async () => {
  const get = (path) => fetch(origin + path);
  assert.match(await (await get('/signup')).text(), /data-pwsieve-policy="\/policy.json"/);
  assert.equal((await (await get('/policy.json')).json()).minLength, 12);
  assert.equal((await get('/pwsieve/field-policy.js')).status, 200);
  assert.equal((await get('/private.pwsf')).status, 404);
});

test('a user signs up, and changes their password', async () => {
  const signUp = (password, headers) =>
    post('/signup', { name: 'Ann', email: EMAIL, password }, headers);
  await assertRefuses(signUp);
  assertStarts(await signUp(PERSONAL), `422 ${en.context}`);
  assertStarts(
    await signUp(BREACHED, { 'accept-language': 'es-MX,en;q=0.5' }),
    `422 ${es.breached}`,
  );
  assert.equal(await post('/signup', { email: EMAIL }), '400 ');
  assert.equal(await signUp(STRONG), '201 ');

  const change = (password, current = STRONG) =>
    post('/change', { email: EMAIL, current, password });
  await assertRefuses(change);
  assertStarts(await change(SUCCESSOR), `422 ${en.previous}`);
  assert.equal(await change(PERSONAL, 'wrong'), '401 ');
  assert.equal(await change(TWELVE), '200 ');
  assert.equal(await change(SUCCESSOR), '401 ');
});

test('an administrator resets their password, and needs a longer one', async () => {
  await post('/forgot', { email: 'admin@example.org' });
  const link = await logged(/http:\S+reset\S+(?=\n)/);
  assert.match(await (await fetch(link)).text(), /minlength="15"/);
  const reset = (password) => post(link, { password });
  await assertRefuses(reset);
  assert.match(await reset(TWELVE), /^422 .* is 15\./);
  assert.equal(await reset(STRONG), '200 ');
  assert.equal(await reset(SUCCESSOR), '404 ');
});

test('a failed lookup is logged, and no password is', async () => {
  await logged(/The breach lookup failed.*500/);
  for (const password of [UNKNOWN, STRONG, BREACHED]) assert.ok(!log.includes(password));
});
