// Serves the demo on the loopback address, and checks each sign-up again. Stores nothing.
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import { load } from 'pwsieve';
import { en } from 'pwsieve/locales';

const MAX_BODY = 16 * 1024;
const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };
const here = (path) => new URL(path, import.meta.url);
const web = here('../../dist/web/');

const files = new Map([
  ['/', here('index.html')],
  ['/main.js', here('main.js')],
  ['/style.css', here('style.css')],
  ...readdirSync(web, { recursive: true })
    .filter((name) => name.endsWith('.js'))
    .map((name) => [`/pwsieve/${name}`, new URL(name, web)]),
]);
const compressed = new Map();
const checker = await load({ context: ['pwsieve'] });

async function sendFile(request, response, file) {
  response.setHeader('content-type', `${TYPES[extname(file.pathname)]}; charset=utf-8`);
  if (!/\bbr\b/.test(request.headers['accept-encoding'])) return response.end(readFileSync(file));
  if (!compressed.has(file)) compressed.set(file, promisify(brotliCompress)(readFileSync(file)));
  response.setHeader('content-encoding', 'br').end(await compressed.get(file));
}

/** Only the server's own words go into the page, never the visitor's. */
function sendResult(response, status, title, text) {
  const page = readFileSync(here('result.html'), 'utf8');
  response.writeHead(status, { 'content-type': 'text/html; charset=utf-8' });
  response.end(page.replaceAll('{title}', title).replace('{text}', text));
}

async function signUp(request, response) {
  if (!(Number(request.headers['content-length']) <= MAX_BODY)) {
    return sendResult(response, 413, 'Refused by the server', 'The form is too large.');
  }
  const form = new URLSearchParams(Buffer.concat(await request.toArray()).toString());
  const { ok, reason } = checker.check(form.get('password') ?? '', {
    context: [form.get('name'), form.get('email')],
  });
  if (!ok) return sendResult(response, 422, 'Refused by the server', en[reason]);
  sendResult(response, 200, 'Accepted by the server', 'It ran the same check, and stored nothing.');
}

async function route(request, response) {
  const [path, query] = request.url.split('?');
  const wasm = query === 'strict' ? '' : " 'wasm-unsafe-eval'";
  response.setHeader(
    'content-security-policy',
    `default-src 'self'; script-src 'self'${wasm}; img-src data:`,
  );
  if (request.method === 'POST' && path === '/signup') return signUp(request, response);
  if (files.has(path)) return sendFile(request, response, files.get(path));
  sendResult(response, 404, 'Not found', 'There is no such page.');
}

const server = createServer((request, response) => {
  route(request, response).catch((error) => response.destroy(error));
});
server.on('error', (error) => {
  console.error(`${error.message}. Choose another port with PORT=8081 make demo.`);
  process.exitCode = 1;
});
server.listen(process.env.PORT ?? 8080, '127.0.0.1', () => {
  console.log(`The demo is at http://127.0.0.1:${server.address().port}/`);
});
