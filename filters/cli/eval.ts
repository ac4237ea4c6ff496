import { readEntries } from '../lists/entries.js';
import { command } from './command.js';
import { LIST_FLAGS, listOptions, listSources } from './list-flags.js';
import { type Catch, measureCatch, measureFalseRejects, SCORES } from './measure.js';
import { aligned, asJson, grouped, percent, print, type Row, rate, warn } from './output.js';
import { checkerFor, POLICY_FLAGS } from './policy-flags.js';
import { withProgress } from './progress.js';
import { summaryRows } from './report.js';
import { whole } from './values.js';

const cells = (total: number, caught = 0): Row => [
  grouped(total),
  grouped(caught),
  total ? percent(caught / total) : '-',
];

function catchTable(title: string, groups: [label: string, Catch][]): Row[] {
  const ofUsers = groups[0]?.[1].users === undefined ? [] : ['users', 'caught', 'share of users'];
  return [
    [title, 'entries', 'caught', 'share', ...ofUsers],
    ...groups.map(([label, { entries, caught, users, usersCaught }]) => [
      label,
      ...cells(entries, caught),
      ...(users === undefined ? [] : cells(users, usersCaught)),
    ]),
  ];
}

function tables(
  caught: Awaited<ReturnType<typeof measureCatch>>,
  falseRejects: Awaited<ReturnType<typeof measureFalseRejects>>,
): Row[][] {
  const reasons = Object.entries(caught.byReason).filter(([, count]) => count > 0);
  return [
    catchTable('', [
      ['whole list', caught],
      ['of an allowed length', caught.allowedLength],
    ]),
    [
      ['reason', 'caught', 'share'],
      ...reasons.map(([reason, n]) => [reason, grouped(n), percent(n / caught.entries)]),
    ],
    catchTable('length', Object.entries(caught.byLength)),
    catchTable('minimum score', Object.entries(caught.byScore)),
    [
      [
        'generated password',
        'samples',
        'false rejects',
        'rate',
        ...SCORES.map((score) => `at score ${score}`),
      ],
      ...falseRejects.map(({ name, samples, rejected, byScore }) => [
        name,
        grouped(samples),
        grouped(rejected),
        ...[rejected, ...byScore].map((count) => rate(count / samples)),
      ]),
    ],
  ].filter((rows) => rows.length > 1);
}

export default command({
  name: 'eval',
  usage: '[--policy FILE] [-f FILE]... [options] LIST...',
  about: `Measures how many of a list's distinct passwords are rejected, and how many of its users
if it has counts, by reason, by length and at each minimum score. It measures the same of
generated passwords. A LIST is read as by build, but keeps its case.`,
  flags: {
    ...POLICY_FLAGS,
    ...LIST_FLAGS,
    samples: { value: ['N', whole], help: 'Passwords from each generator (default: 10000)' },
    json: { help: 'Print JSON' },
  },
  async run(values, operands) {
    const lists = listSources(operands);
    const checker = await checkerFor(values);
    const options = { ...listOptions(values), format: values.format };
    const entries = await withProgress((onProgress) =>
      readEntries(lists, { ...options, onProgress }, { exact: true }),
    );
    const { summary } = entries;
    await warn(summary.warnings);
    const caught = await measureCatch(checker, entries);
    const falseRejects = await measureFalseRejects(checker, values.samples ?? 10_000);
    const figures = tables(caught, falseRejects).map((rows) => aligned(rows, { figures: true }));
    await print(
      values.json
        ? asJson({ ...caught, falseRejects, ...summary })
        : [aligned(summaryRows(summary)), ...figures].join('\n'),
    );
    return 0;
  },
});
