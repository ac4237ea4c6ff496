import type { Checker, Reason } from '../../js/types.js';
import { GENERATORS, seededRandom } from '../generators.js';
import { readEntries } from '../lists/entries.js';
import { command } from './command.js';
import { LIST_FLAGS, listOptions, listSources } from './list-flags.js';
import { aligned, asJson, grouped, percent, print, type Row, rate, warn } from './output.js';
import { loadPolicy, POLICY_FLAGS } from './policy-flags.js';
import { withProgress } from './progress.js';
import { summaryRows } from './report.js';
import { whole } from './values.js';

interface Catch {
  entries: number;
  caught: number;
}

/** Entries of this many code points or more share a row. */
const LONG = 20;

function measureCatch(checker: Checker, passwords: Iterable<Buffer>) {
  const all: Catch = { entries: 0, caught: 0 };
  const allowedLength: Catch = { entries: 0, caught: 0 };
  const byLength: Record<string, Catch> = {};
  const byReason: Record<Reason, number> = {
    'too-short': 0,
    'too-long': 0,
    common: 0,
    context: 0,
    guessable: 0,
    breached: 0,
  };
  for (const bytes of passwords) {
    const password = bytes.toString();
    const { reason } = checker.check(password);
    const { length } = [...password];
    const row = length < LONG ? length : `${LONG}+`;
    byLength[row] ??= { entries: 0, caught: 0 };
    const groups = [all, byLength[row]];
    if (reason !== 'too-short' && reason !== 'too-long') groups.push(allowedLength);
    for (const group of groups) {
      group.entries++;
      if (reason) group.caught++;
    }
    if (reason) byReason[reason]++;
  }
  return { ...all, allowedLength, byReason, byLength };
}

/** Passwords that the policy's lengths forbid say nothing of the filters, and are not counted. */
function measureFalseRejects(checker: Checker, samples: number) {
  return GENERATORS.flatMap(({ name, generate }) => {
    const random = seededRandom(1);
    const result = { name, samples: 0, rejected: 0 };
    for (let i = 0; i < samples; i++) {
      const { reason } = checker.check(generate(random));
      if (reason === 'too-short' || reason === 'too-long') continue;
      result.samples++;
      if (reason) result.rejected++;
    }
    return result.samples > 0 ? [result] : [];
  });
}

function catchRow(label: string, { entries, caught }: Catch): Row {
  return [label, grouped(entries), grouped(caught), entries ? percent(caught / entries) : '-'];
}

function tables(
  caught: ReturnType<typeof measureCatch>,
  falseRejects: ReturnType<typeof measureFalseRejects>,
): Row[][] {
  const reasons = Object.entries(caught.byReason).filter(([, count]) => count > 0);
  return [
    [
      ['', 'entries', 'caught', 'share'],
      catchRow('whole list', caught),
      catchRow('of an allowed length', caught.allowedLength),
    ],
    [
      ['reason', 'caught', 'share'],
      ...reasons.map(([reason, n]) => [reason, grouped(n), percent(n / caught.entries)]),
    ],
    [
      ['length', 'entries', 'caught', 'share'],
      ...Object.entries(caught.byLength).map(([length, group]) => catchRow(length, group)),
    ],
    [
      ['generated password', 'samples', 'false rejects', 'rate'],
      ...falseRejects.map(({ name, samples, rejected }) => [
        name,
        grouped(samples),
        grouped(rejected),
        rate(rejected / samples),
      ]),
    ],
  ].filter((rows) => rows.length > 1);
}

export default command({
  name: 'eval',
  usage: '[-f FILE]... [--preset NAME] [options] LIST...',
  about: `Measures how many of a list's distinct passwords are rejected, by reason and by length,
and how many generated passwords are. A LIST is read as by build, but keeps its case.`,
  flags: {
    ...POLICY_FLAGS,
    ...LIST_FLAGS,
    samples: { value: ['N', whole], help: 'Passwords from each generator (default: 10000)' },
    json: { help: 'Print JSON' },
  },
  async run(values, operands) {
    const lists = listSources(operands);
    const checker = await loadPolicy(values);
    const options = { ...listOptions(values), format: values.format };
    const { keys, summary } = await withProgress((onProgress) =>
      readEntries(lists, { ...options, onProgress }, { exact: true }),
    );
    await warn(summary.warnings);
    const caught = measureCatch(checker, keys());
    const falseRejects = measureFalseRejects(checker, values.samples ?? 10_000);
    const figures = tables(caught, falseRejects).map((rows) => aligned(rows, { figures: true }));
    await print(
      values.json
        ? asJson({ ...caught, falseRejects, ...summary })
        : [aligned(summaryRows(summary)), ...figures].join('\n'),
    );
    return 0;
  },
});
