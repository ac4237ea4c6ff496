import type { Checker, Verdict } from 'pwsieve';
import { attach } from 'pwsieve/form';

const $ = <T extends HTMLElement = HTMLElement>(id: string): T => document.getElementById(id) as T;
const password = $<HTMLInputElement>('password');
const details = [$<HTMLInputElement>('name'), $<HTMLInputElement>('email')];
const number = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
let checker: Checker;

attach(password, {
  async load() {
    const { load } = await import('pwsieve');
    checker = await load({ context: ['pwsieve'] });
    watchNetwork();
    return checker;
  },
  context: details,
  status: $('status'),
  meter: $<HTMLMeterElement>('meter'),
  onVerdict: showVerdict,
  onError() {
    $('engine').textContent = 'failed to load, so only the server checks';
  },
});

// The rest is for show: a real form needs none of it.

function watchNetwork(): void {
  const loadedAt = performance.now();
  const update = (): void => {
    const all = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
    const ours = all.filter(({ name }) => name.includes('/pwsieve/'));
    const bytes = ours.reduce((sum, entry) => sum + entry.encodedBodySize, 0);
    $('bytes').textContent = `${number.format(bytes / 1000)} kB`;
    $('requests').textContent = `${all.filter(({ startTime }) => startTime > loadedAt).length}`;
    const plain = ours.some(({ name }) => name.includes('plain'));
    $('engine').textContent = plain ? 'plain JavaScript' : 'WebAssembly';
  };
  update();
  new PerformanceObserver(update).observe({ type: 'resource' });
}

/** A page's clock is too coarse for one check, so this takes the mean over a few milliseconds. */
function microsecondsPerCheck(): number {
  const { value } = password;
  const options = { context: details.map((field) => field.value) };
  const start = performance.now();
  let count = 0;
  do {
    checker.check(value, options);
    count++;
  } while (performance.now() - start < 4);
  return (1000 * (performance.now() - start)) / count;
}

function showVerdict(verdict: Verdict | null): void {
  $('time').textContent = verdict ? `${number.format(microsecondsPerCheck())} µs` : '–';
  $('verdict').textContent = verdict
    ? JSON.stringify({ ...verdict, guessesLog10: +verdict.guessesLog10.toFixed(1) }, null, 2)
    : '// Waiting for a password.';
}

function reveal(shown: boolean): void {
  password.type = shown ? 'text' : 'password';
  $('reveal').textContent = shown ? 'Hide' : 'Show';
}

$('reveal').addEventListener('click', () => reveal(password.type === 'password'));

for (const sample of document.querySelectorAll('.samples button')) {
  sample.addEventListener('click', () => {
    reveal(true);
    password.value = sample.textContent;
    password.dispatchEvent(new Event('input', { bubbles: true }));
  });
}

if (location.search === '?strict') {
  Object.assign($('policy'), { href: '/', textContent: 'Allow WebAssembly again' });
}
