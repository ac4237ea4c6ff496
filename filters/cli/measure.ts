// What `eval` counts: the refusals among a list's passwords, and among generated ones.
import type { Checker, Reason, Verdict } from '../../js/checker/types.js';
import { GENERATORS, seededRandom } from '../generators.js';
import type { Entries } from '../lists/entries.js';
import { verdictOn } from './verdict.js';

/** Distinct passwords and, if the lists have counts, the users who had them. */
export interface Catch {
  entries: number;
  caught: number;
  users?: number;
  usersCaught?: number;
}

export const SCORES = [0, 1, 2, 3, 4];

/** Entries of this many code points or more share a row. */
const LONG = 20;

const hasAllowedLength = ({ reason }: Verdict): boolean =>
  reason !== 'too-short' && reason !== 'too-long';

/** The policy's verdict, and whether each of `SCORES` as the pass mark would refuse the password. */
async function judge(checker: Checker, password: string): Promise<[Verdict, boolean[]]> {
  const verdict = await verdictOn(checker, password);
  // No other reason depends on the pass mark.
  const mayPass = verdict.reason === 'guessable' || verdict.reason === 'context';
  const { ok, score } = mayPass ? await verdictOn(checker, password, { minScore: 0 }) : verdict;
  return [verdict, SCORES.map((least) => !ok || score < least)];
}

export async function measureCatch(checker: Checker, { keys, usersOf }: Entries) {
  const none = (): Catch => ({
    entries: 0,
    caught: 0,
    ...(usersOf && { users: 0, usersCaught: 0 }),
  });
  const [all, allowedLength, byScore] = [none(), none(), SCORES.map(none)];
  const byLength: Record<string, Catch> = {};
  const byReason: Record<Reason, number> = {
    'too-short': 0,
    'too-long': 0,
    common: 0,
    context: 0,
    guessable: 0,
    breached: 0,
  };
  for (const bytes of keys()) {
    const users = usersOf?.(all.entries);
    function add(group: Catch, isCaught: boolean | undefined): void {
      group.entries++;
      if (isCaught) group.caught++;
      if (users === undefined) return;
      group.users = (group.users ?? 0) + users;
      if (isCaught) group.usersCaught = (group.usersCaught ?? 0) + users;
    }

    const password = bytes.toString();
    const [verdict, refusedAt] = await judge(checker, password);
    const { length } = [...password];
    const row = length < LONG ? length : `${LONG}+`;
    byLength[row] ??= none();
    add(all, !verdict.ok);
    add(byLength[row], !verdict.ok);
    if (hasAllowedLength(verdict)) add(allowedLength, !verdict.ok);
    for (const [score, group] of byScore.entries()) add(group, refusedAt[score]);
    if (verdict.reason) byReason[verdict.reason]++;
  }
  return { ...all, allowedLength, byReason, byLength, byScore };
}

/** Passwords that the policy's lengths forbid say nothing of the filters, and are not counted. */
export async function measureFalseRejects(checker: Checker, samples: number) {
  const results = [];
  for (const { name, generate } of GENERATORS) {
    const random = seededRandom(1);
    const result = { name, samples: 0, rejected: 0, byScore: SCORES.map(() => 0) };
    for (let i = 0; i < samples; i++) {
      const [verdict, refusedAt] = await judge(checker, generate(random));
      if (!hasAllowedLength(verdict)) continue;
      result.samples++;
      if (!verdict.ok) result.rejected++;
      result.byScore = result.byScore.map((count, score) => count + Number(refusedAt[score]));
    }
    if (result.samples > 0) results.push(result);
  }
  return results;
}
