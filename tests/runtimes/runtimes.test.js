// The packed tarball in each bundler and runtime, none of which is told anything about pwsieve.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { en } from '../../dist/web/locales.js';
import { freePort, launchers, serve, startServer, waitForText } from '../support/browsers.js';
import { installInto, pack, run } from '../support/package.js';
import { EMAIL, example, STRONG, WEAK } from '../support/recipes.js';

/** What app/probe.js must say. */
const ANSWERS = 'common true guessable guessable true true 0 true 2 hours true true false function';
const CREDITS = [
  'xxHash',
  'xkeyboard-config',
  'SecLists',
  'language pack',
  'Electronic Frontier Foundation',
];

// The project lies below this folder, so that it finds the tools installed here.
const here = fileURLToPath(new URL('.', import.meta.url));
const cwd = join(here, 'project');
const env = {
  ...process.env,
  PATH: [join(here, 'node_modules/.bin'), process.env.PATH].join(delimiter),
  DENO_NO_UPDATE_CHECK: '1',
  DO_NOT_TRACK: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  NO_COLOR: '1',
  WRANGLER_SEND_METRICS: 'false',
};
const inProject = (path) => join(cwd, path);
const call = (line) => run('sh', ['-c', line], { cwd, env });

rmSync(cwd, { recursive: true, force: true });
cpSync(await pack(inProject('checkout')), inProject('pwsieve.tgz'));
rmSync(inProject('checkout'), { recursive: true });
await installInto(cwd, './pwsieve.tgz');
await call('npm pkg set type=module');
cpSync(join(here, 'app'), cwd, { recursive: true });
cpSync(inProject('dependent'), inProject('node_modules/dependent'), { recursive: true });

const browser = await launchers.Chromium();
after(() => browser.close());

async function start(t, line) {
  const [command, ...args] = `${line} --port ${await freePort()}`.split(' ');
  const server = await startServer(command, args, { cwd, env });
  t.after(server.close);
  return server.url;
}

async function assertPageWorks(t, url) {
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.goto(url, { timeout: 120_000 });
  await waitForText(page, 'output', ANSWERS);
  await page.type('[type=password]', WEAK);
  await page.keyboard.press('Tab');
  await waitForText(page, 'form', en['use-manager']);
  await page.click('pwsieve-field >>> [part~=suggest]');
  await waitForText(page, 'pwsieve-field >>> [part=message]', en.ok);
}

/** Serves a folder of scripts with the page, also with WebAssembly forbidden. */
async function assertBundleWorks(t, folder, html = 'page/index.html') {
  const scripts = readdirSync(inProject(folder), { recursive: true })
    .filter((name) => name.endsWith('.js'))
    .map((name) => [`/${name}`, readFileSync(inProject(`${folder}/${name}`))]);
  const shipped = readdirSync(inProject(folder), { recursive: true })
    .filter((name) => /\.(js|txt)$/.test(name))
    .map((name) => readFileSync(inProject(`${folder}/${name}`), 'utf8'))
    .join();
  for (const credit of CREDITS) assert.ok(shipped.includes(credit), `no credit to ${credit}`);
  for (const policy of ["script-src 'self' 'wasm-unsafe-eval'", "script-src 'self'"]) {
    const site = await serve({
      ...Object.fromEntries(scripts),
      '/'(response) {
        response.setHeader('content-security-policy', policy);
        return readFileSync(inProject(html));
      },
    });
    t.after(site.close);
    await assertPageWorks(t, site.url);
  }
}

test('publint', () => call('publint run --strict pwsieve.tgz'));

test('Are the Types Wrong?', () => call('attw pwsieve.tgz'));

test('TypeScript', async () => {
  cpSync(inProject('types.ts'), inProject('types.cts'));
  const tsc = 'tsc --strict --noEmit --target es2022 --typeRoots none';
  await call(`${tsc} --module nodenext types.ts types.cts`);
  await call(`${tsc} --module esnext --moduleResolution bundler types.ts`);
});

for (const runtime of ['node', 'deno run', 'bun']) {
  test(`${runtime}, ES modules`, async () => {
    assert.equal(await call(`${runtime} print.js`), `${ANSWERS}\n`);
  });
}

for (const runtime of ['node', 'deno run --allow-read --allow-env', 'bun']) {
  test(`${runtime}, CommonJS`, async () => {
    assert.equal(await call(`${runtime} print.cjs`), 'true false 4\n');
  });
}

test('Jest', () => call('jest --config jest/jest.config.json'));

test('Jest with jsdom', () => call('jest --config jest/jest.config.json --env jsdom'));

test('esbuild, for a page', async (t) => {
  await call(`esbuild page/main.js --bundle --splitting --format=esm --outdir=out/esbuild \
    --minify --alias:zxcvbn=pwsieve/zxcvbn --alias:@zxcvbn-ts/core=pwsieve/zxcvbn-ts/core`);
  await assertBundleWorks(t, 'out/esbuild');
});

test('esbuild, for Node', async () => {
  await call('esbuild print.js --bundle --platform=node --outfile=out/print.cjs');
  assert.equal(await call('node out/print.cjs'), `${ANSWERS}\n`);
});

test('webpack', async (t) => {
  await call(`webpack ./page/main.js --mode production -o out/webpack --output-public-path / \
    --resolve-alias-name zxcvbn --resolve-alias-alias pwsieve/zxcvbn \
    --resolve-alias-name @zxcvbn-ts/core --resolve-alias-alias pwsieve/zxcvbn-ts/core`);
  await assertBundleWorks(t, 'out/webpack');
});

test('Vite, built', async (t) => {
  await call('vite build page');
  await assertBundleWorks(t, 'page/dist', 'page/dist/index.html');
});

test("Vite's dev server", async (t) => {
  await assertPageWorks(t, await start(t, 'vite page --host 127.0.0.1'));
});

for (const bundler of ['turbopack', 'webpack']) {
  test(`Next.js with ${bundler}: a client component and a route handler`, async (t) => {
    mkdirSync(inProject('next/app/signup'), { recursive: true });
    writeFileSync(inProject('next/app/signup/route.js'), example('route.js'));
    writeFileSync(inProject('next/app/password-field.js'), example('attach.jsx'));
    writeFileSync(inProject('next/app/finished-field.js'), example('element.jsx'));
    await call(`next build next --${bundler}`);
    const url = await start(t, 'next start next --hostname 127.0.0.1');

    await assertPageWorks(t, url);
    for (const [password, status] of [
      [WEAK, 422],
      [STRONG, 201],
    ]) {
      const body = new URLSearchParams({ email: EMAIL, password });
      assert.equal((await fetch(`${url}/signup`, { method: 'POST', body })).status, status);
    }
  });
}

test('workerd, bundled by Wrangler', async (t) => {
  await call(`wrangler deploy worker.js --dry-run --outdir out/worker --name probe \
    --compatibility-date 2025-01-01`);
  const modules = readdirSync(inProject('out/worker'))
    .filter((name) => name.endsWith('.wasm'))
    .map((name) => `(name = "${name}", wasm = embed "${name}")`);
  assert.ok(modules.length > 0);
  const address = `127.0.0.1:${await freePort()}`;
  const config = readFileSync(inProject('workerd.capnp'), 'utf8')
    .replace('MODULES', ['(name = "worker.js", esModule = embed "worker.js")', ...modules].join())
    .replace('ADDRESS', address);
  writeFileSync(inProject('out/worker/config.capnp'), config);

  const { default: binary } = (await import('workerd')).default;
  const args = ['serve', 'out/worker/config.capnp', '--control-fd=1'];
  const workerd = spawn(binary, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  t.after(() => workerd.kill());
  await once(workerd.stdout, 'readable'); // it reports there once it listens
  assert.equal(await (await fetch(`http://${address}`)).text(), ANSWERS);
});
