// Real browsers, found on PATH or named by CHROMIUM, FIREFOX and WEBKIT_DRIVER, and a loopback site.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { delimiter, extname, join } from 'node:path';
import { createInterface } from 'node:readline';
import puppeteer from 'puppeteer-core';
import { launchWebKit } from './browsers-webkit.js';
import { until } from './until.js';

function find(...names) {
  const folders = process.env.PATH.split(delimiter);
  const path = names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
  if (!path) throw new Error(`${names.join(' or ')} is not on PATH`);
  return path;
}

/** For a program that cannot choose its own. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export const launchers = {
  Chromium: () =>
    puppeteer.launch({
      networkEnabled: false,
      executablePath: process.env.CHROMIUM ?? find('chromium', 'chromium-browser'),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--disable-background-networking',
        '--disable-component-update',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        // These start processes that nothing uses, as for the address bar.
        '--disable-features=SpareRendererForSitePerProcess,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup',
        ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ],
    }),
  Firefox: () =>
    puppeteer.launch({
      browser: 'firefox',
      networkEnabled: false,
      executablePath: process.env.FIREFOX ?? find('firefox-esr', 'firefox'),
      extraPrefsFirefox: {
        // Puppeteer sees no more navigations in a tab once a page has come back from this cache.
        'browser.sessionhistory.max_total_viewers': 0,
        // Painting in software would take half of its time.
        'layout.frame_rate': 10,
        'network.dns.disabled': true,
        'network.captive-portal-service.enabled': false,
        'network.connectivity-service.enabled': false,
      },
    }),
  WebKit: async () =>
    launchWebKit(process.env.WEBKIT_DRIVER ?? find('WebKitWebDriver'), await freePort()),
};

const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };

/**
 * Serves `routes`, and dist/web under /pwsieve/. A route is text, or a function of the response
 * that gives text. `requests` lists what was asked for.
 */
export async function serve(routes) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    requests.push(pathname);
    response.setHeader('content-type', TYPES[extname(pathname)] ?? 'text/html');
    response.setHeader('access-control-allow-origin', '*');
    const route = routes[pathname];
    const file = new URL(`../../dist/web/${pathname.slice('/pwsieve/'.length)}`, import.meta.url);
    try {
      response.end(
        typeof route === 'function' ? await route(response) : (route ?? (await readFile(file))),
      );
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    close() {
      server.close().closeAllConnections();
    },
  };
}

/** Starts a program that prints its loopback address, and gives that and a way to stop it. */
export async function startServer(command, args, { env, ...options } = {}) {
  const child = spawn(command, args, {
    ...options,
    env: { ...process.env, PORT: '0', NO_COLOR: '1', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (!url) continue;
    setImmediate(() => child.stdout.resume());
    return { url, close: () => child.kill() };
  }
  throw new Error(`${command} ended without serving`);
}

export const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);

export function waitForText(page, selector, text) {
  const holds = async () => (await textOf(page, selector)).includes(text);
  return until(holds, { what: `"${text}" in ${selector}` });
}

/** Replaces a field's text by the keyboard. */
export async function retype(page, selector, text) {
  await page.$eval(selector, (input) => {
    input.focus();
    input.select();
  });
  await page.keyboard.type(text);
}
