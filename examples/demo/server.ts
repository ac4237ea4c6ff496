// Serves the demo on the loopback address, and checks each sign-up again. Stores nothing.
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { buildSync } from 'esbuild';
import { describe } from 'pwsieve/locales';
import { type Checker, loadPolicy } from 'pwsieve/policy';
import LABELS from './labels.json' with { type: 'json' };
import { urlOf } from './url.js';

type Code = keyof typeof LABELS;

const CODES = Object.keys(LABELS) as Code[];
const WEB = '../../dist/web/';
const MAX_BODY = 1_000_000;
const TYPES: Record<string, string> = { '.css': 'text/css', '.js': 'text/javascript' };
const read = (path: string): Buffer => readFileSync(new URL(path, import.meta.url));

const script = buildSync({
  entryPoints: [fileURLToPath(new URL('main.ts', import.meta.url))],
  bundle: true,
  format: 'esm',
  write: false,
});

const files = new Map<string, Uint8Array | undefined>([
  ['/', read('index.html')],
  ['/main.js', script.outputFiles[0]?.contents],
  ['/style.css', read('style.css')],
  ...readdirSync(new URL(WEB, import.meta.url), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.js'))
    .map((name) => [`/pwsieve/${name}`, read(WEB + name)] as const),
]);
/** The best first. WebKit does not ask for Brotli over plain HTTP. */
const CODINGS = [
  { name: 'br', compress: promisify(brotliCompress) },
  { name: 'gzip', compress: promisify(gzip) },
].map((coding) => ({ ...coding, done: new Map<Uint8Array, Promise<Buffer>>() }));
const checkers = new Map<string, Checker>();

/** The same checker as the page has in that language. */
async function checkerFor(code: Code): Promise<Checker> {
  const checker =
    checkers.get(code) ?? (await loadPolicy({ context: ['pwsieve'], languages: [code] }));
  checkers.set(code, checker);
  return checker;
}

const isStrict = (request: IncomingMessage): boolean => /[?&]strict\b/.test(`${request.url}`);

async function sendFile(
  request: IncomingMessage,
  response: ServerResponse,
  file: Uint8Array,
): Promise<void> {
  const accepted = `${request.headers['accept-encoding']}`.split(/\W+/);
  const coding = CODINGS.find(({ name }) => accepted.includes(name));
  if (!coding) return void response.end(file);
  if (!coding.done.has(file)) coding.done.set(file, coding.compress(file));
  response.setHeader('content-encoding', coding.name).end(await coding.done.get(file));
}

/** Only the server's own words go into the page, never the visitor's. */
function sendResult(
  response: ServerResponse,
  status: number,
  title: string,
  text: string,
  code: Code = 'en',
): void {
  const { dir, back, allow, forbid } = LABELS[code];
  const strict = isStrict(response.req);
  const links = {
    backUrl: urlOf(code, strict),
    otherUrl: urlOf(code, !strict),
    other: strict ? allow : forbid,
  };
  const fields: Record<string, string> = { code, dir, title, text, back, ...links };
  response.writeHead(status, { 'content-type': 'text/html; charset=utf-8' });
  response.end(`${read('result.html')}`.replace(/\{(\w+)\}/g, (_, name) => `${fields[name]}`));
}

async function signUp(request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (!(Number(request.headers['content-length']) <= MAX_BODY)) {
    return sendResult(response, 413, LABELS.en.refused, 'The form is too large.');
  }
  const form = new URLSearchParams(Buffer.concat(await request.toArray()).toString());
  const code = CODES.find((known) => known === form.get('language')) ?? 'en';
  const labels = LABELS[code];
  const checker = await checkerFor(code);
  const explanation = await checker.checkAsync(form.get('password') ?? '', {
    context: [form.get('name'), form.get('email')],
  });
  if (!explanation.ok) {
    const { default: messages } = await import(`pwsieve/locales/${code}`);
    const text = describe(explanation, messages);
    return sendResult(response, 422, labels.refused, text, code);
  }
  sendResult(response, 200, labels.accepted, labels.stored, code);
}

async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const [path = ''] = `${request.url}`.split('?');
  const wasm = isStrict(request) ? '' : " 'wasm-unsafe-eval'";
  response.setHeader(
    'content-security-policy',
    `default-src 'self'; script-src 'self'${wasm}; img-src data:`,
  );
  if (request.method === 'POST' && path === '/signup') return signUp(request, response);
  const file = files.get(path);
  if (!file) return sendResult(response, 404, 'Not found', 'There is no such page.');
  response.setHeader('content-type', `${TYPES[extname(path)] ?? 'text/html'}; charset=utf-8`);
  await sendFile(request, response, file);
}

const server = createServer((request, response) => {
  route(request, response).catch((error) => response.destroy(error));
});
server.on('error', (error) => {
  console.error(`${error.message}. Choose another port with PORT=8081 make demo.`);
  process.exitCode = 1;
});
server.listen(Number(process.env.PORT ?? 8080), '127.0.0.1', () => {
  console.log(`The demo is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
});
