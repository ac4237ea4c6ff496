// Uses one part of dist/web with ECMAScript's globals and those named, and writes the answers.
// Usage: node bare-runtime.js PART SHA1_FILTER [GLOBAL...], where * keeps all of Node's
import { readFileSync } from 'node:fs';
import { argv, stdout } from 'node:process';
import { runInNewContext } from 'node:vm';

const [part, breachPath, ...named] = argv.slice(2);
const web = (name) => import(`../../dist/web/${name}.js`);
const PASSWORDS = ['password', 'пароль2024', 'hobzur-9Kefty-wanqid'];

const breach = readFileSync(breachPath);
const RANGE = Buffer.from('1E4C9B93F3F0682250B6CF8331B7EE68FD8:5'); // of "password"

// Node's own Response needs globals that are about to go.
globalThis.fetch = async (url, { headers } = {}) => {
  const [, first, last] = /(\d+)-(\d+)/.exec(headers?.Range) ?? [];
  const chunks = [first ? breach.subarray(+first, +last + 1) : RANGE].values();
  return {
    ok: true,
    status: first ? 206 : 200,
    headers: new Map(),
    arrayBuffer: async () => readFileSync(url),
    body: { getReader: () => ({ read: async () => chunks.next() }) },
  };
};

const PARTS = {
  async checker() {
    const { passwordSchema } = await web('schema');
    const { default: zxcvbn } = await web('zxcvbn');
    const answers = PASSWORDS.map((password) => zxcvbn(password).score);
    for (const preset of ['small', 'standard', 'large']) {
      const checker = await (await web(preset)).load({ terms: ['Widgetron'] });
      const { validate } = passwordSchema(() => checker)['~standard'];
      answers.push(await Promise.all(PASSWORDS.map(validate)));
    }
    return answers;
  },
  async files() {
    const [{ load }, { default: ru }] = [await web('core'), await web('languages/ru')];
    const filters = ['filters/presets/small.pwsf', breach];
    const checker = await load({ filters, languages: [ru] });
    return PASSWORDS.map((password) => checker.explain(password));
  },
  async bloom() {
    const { BloomFilter } = await (await web('bloom')).loadBloom();
    const filter = BloomFilter.create({ capacity: 100, fpr: 0.001 });
    filter.add(PASSWORDS[1]);
    const damage = await (async () => BloomFilter.fromBytes(new Uint8Array(99)))().catch(String);
    return [PASSWORDS.map((key) => filter.has(key)), damage];
  },
  suggest: async () => (await web('suggest')).suggest({ style: 'characters' }).length,
  time: async () => (await web('locales')).describeTime(7200, 'ru'),
  async remote() {
    const { pwnedPasswords, remoteFilter } = await web('remote');
    const stalled = pwnedPasswords({
      baseUrl: '/pwned',
      timeout: 1,
      fetch: () => new Promise(() => {}),
    });
    const lookups = [pwnedPasswords({ baseUrl: '/pwned' }), remoteFilter('/filter.pwsf')];
    return Promise.all([
      ...lookups.flatMap((lookup) => PASSWORDS.map((password) => lookup(password))),
      stalled('password').catch(String),
    ]);
  },
};

// V8 has these, but a small engine need not.
const OPTIONAL = ['WebAssembly', 'Intl', 'SharedArrayBuffer', 'Atomics', 'console'];
const standard = runInNewContext('Object.getOwnPropertyNames(globalThis)');
const kept = [...standard.filter((name) => !OPTIONAL.includes(name)), ...named];
if (!named.includes('*')) {
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (!kept.includes(name)) delete globalThis[name];
  }
}
stdout.write(JSON.stringify(await PARTS[part]()));
