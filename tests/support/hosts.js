// Servers on loopback for the remote lookups: a mock, and nginx.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { until } from './until.js';

/** `requests` lists what came. */
export async function startMock(handle) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    handle(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    close() {
      server.closeAllConnections();
      return once(server.close(), 'close');
    },
  };
}

/** The part of `bytes` that a request's Range header asks for. */
export function rangeOf(request, bytes) {
  const [first, last] = request.headers.range.match(/\d+/g).map(Number);
  return bytes.subarray(first, last + 1);
}

/** Serves `root` under each key of `locations`, with that key's directives. */
export async function startNginx(root, locations) {
  const free = await startMock(() => {});
  await free.close();
  const { url } = free;
  const home = mkdtempSync(join(tmpdir(), 'pwsieve-nginx-'));
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  const blocks = Object.entries(locations).map(
    ([name, directives]) => `location /${name}/ { alias ${root}/; ${directives} }`,
  );
  writeFileSync(
    join(home, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      ${temporary.map((name) => `${name}_temp_path ${name};`).join(' ')}
      log_format brief '$request_method $uri $status $bytes_sent';
      access_log access.log brief;
      server {
        listen ${new URL(url).host};
        location = /ready { access_log off; return 204; }
        ${blocks.join('\n')}
      }
    }`,
  );
  const flags = ['-p', home, '-c', 'nginx.conf', '-e', 'error.log'];
  const nginx = spawn('/usr/sbin/nginx', flags, { stdio: 'inherit' });
  await once(nginx, 'spawn');
  const exited = once(nginx, 'exit');
  const isReady = () => fetch(`${url}/ready`).then(Boolean, () => false);
  await until(() => nginx.exitCode !== null || isReady(), { what: 'nginx' });
  if (nginx.exitCode !== null) throw new Error(readFileSync(join(home, 'error.log'), 'utf8'));

  let seen = 0;
  return {
    url,
    /** The requests since the last call. `size` counts the reply's headers too. */
    async takeLog() {
      await isReady(); // nginx has one thread, so it has logged what it answered before
      const lines = readFileSync(join(home, 'access.log'), 'utf8').split('\n').slice(seen, -1);
      seen += lines.length;
      return lines.map((line) => {
        const [method, path, status, size] = line.split(' ');
        return { method, path, status: Number(status), size: Number(size) };
      });
    },
    async close() {
      nginx.kill();
      await exited;
      rmSync(home, { recursive: true });
    },
  };
}
