import { setTimeout as sleep } from 'node:timers/promises';

/** Long enough for the slowest machine. Only a test that fails waits so long. */
const PATIENCE = 60_000;
/** WebKit never answers a script that reaches a page just as Back leaves it. */
const UNANSWERED = 2000;

/**
 * Asks every few milliseconds until there is a result, and gives it. A failure, as while a page
 * unloads, counts only at the end, and a question that goes unanswered is asked again.
 */
export async function until(attempt, { what = attempt, interval = 20 } = {}) {
  const deadline = Date.now() + PATIENCE;
  let cause;
  while (Date.now() < deadline) {
    try {
      const result = await Promise.race([attempt(), sleep(UNANSWERED, false, { ref: false })]);
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    await sleep(interval);
  }
  throw new Error(`timed out waiting for ${what}`, { cause });
}
