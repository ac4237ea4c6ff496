// The panel beside the form. It is for show: a real form needs none of it.
import type { Checker, Explanation } from 'pwsieve';
import { $, details, field, password } from './page.js';

const number = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
/** The checker that gave the last verdict, and when it gave its first. */
let inUse: { checker: Checker; since: number } | undefined;

function showNetwork(): void {
  const all = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
  const ours = all.filter(({ name }) => name.includes('/pwsieve/'));
  const bytes = ours.reduce((sum, entry) => sum + entry.encodedBodySize, 0);
  $('bytes').textContent = `${number.format(bytes / 1000)} kB`;
  if (!inUse) return;
  const { since } = inUse;
  $('requests').textContent = `${all.filter(({ startTime }) => startTime > since).length}`;
  const plain = ours.some(({ name }) => name.includes('plain'));
  $('engine').textContent = plain ? 'plain JavaScript' : 'WebAssembly';
}

new PerformanceObserver(showNetwork).observe({ type: 'resource', buffered: true });

field.addEventListener('pwsieve:error', () => {
  if (!field.checker) $('engine').textContent = 'failed to load; the server checks';
});

/** A page's clock is too coarse for one check, so this counts how many fit in a millisecond. */
function microsecondsPerCheck(checker: Checker): number {
  const { value } = password;
  const options = { context: details.map((detail) => detail.value) };
  const round = (): number => {
    const start = performance.now();
    let count = 0;
    do {
      checker.check(value, options);
      count++;
    } while (performance.now() - start < 1);
    return (1000 * (performance.now() - start)) / count;
  };
  round(); // ends on a tick of the clock
  return Math.min(round(), round(), round());
}

function summarise({
  ok,
  reason,
  score,
  warning,
  suggestions,
  pieces,
  guessesLog10,
}: Explanation): string {
  const fields = {
    ok,
    score,
    reason,
    warning,
    suggestions: suggestions.join(', ') || 'none',
    pieces: pieces.map(({ kind, start, end }) => `${kind} ${start}–${end}`).join(', '),
    guesses: `10^${guessesLog10.toFixed(1)}`,
  };
  return Object.entries(fields)
    .map(([name, value]) => `${name.padEnd(12)} ${value}`)
    .join('\n');
}

export function showMeasurements(explanation: Explanation | null): void {
  const { checker } = field;
  if (!checker) return;
  if (checker !== inUse?.checker) inUse = { checker, since: performance.now() };
  showNetwork();
  $('time').textContent = explanation ? `${number.format(microsecondsPerCheck(checker))} µs` : '–';
  $('verdict').textContent = explanation ? summarise(explanation) : '// Waiting for a password.';
}
