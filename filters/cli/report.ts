// What `build` and `info` say of a filter and of its lists.
import type { ListSummary } from '../lists/types.js';
import type { RibbonInfo } from '../ribbon.js';
import { grouped, type Row, rate } from './output.js';

const LEFT_OUT = {
  blank: 'blank',
  comment: 'comment',
  header: 'header',
  notUtf8: 'not UTF-8',
  tooShort: 'under --min-length',
  minCount: 'under --min-count',
  top: 'past --top',
  maxSize: 'past --max-size',
};

function byCause(label: string, counts: Partial<Record<keyof typeof LEFT_OUT, number>>): Row[] {
  const causes = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([cause, count]) => `${grouped(count)} ${LEFT_OUT[cause as keyof typeof LEFT_OUT]}`);
  return causes.length > 0 ? [[label, causes.join(', ')]] : [];
}

export function summaryRows({ lines, duplicates, skipped, dropped }: ListSummary): Row[] {
  return [
    ['lines read', grouped(lines)],
    ['duplicates', grouped(duplicates)],
    ...byCause('lines skipped', skipped),
    ...byCause('entries left out', dropped),
  ];
}

function ribbonRows({ widths: [min, max], tiers, falsePositiveRates }: RibbonInfo): Row[] {
  const { human, random } = falsePositiveRates;
  const ranks = ['rank tiers', tiers.map(grouped).join(' / ')];
  if (min === max) return [ranks, ['false positives', `${rate(human)} for every string`]];
  return [
    ranks,
    ['false positives', `${rate(human)} for human-looking strings`],
    ...Object.entries(random).map(([length, value]) => [
      '',
      `${rate(value)} for ${length} random letters and digits`,
    ]),
  ];
}

export function filterRows(info: RibbonInfo): Row[] {
  return [
    ['kind', info.kind],
    ['entries', grouped(info.entries)],
    ['bytes', grouped(info.bytes)],
    ['bits an entry', info.bitsPerEntry.toFixed(2)],
    ...ribbonRows(info),
  ];
}
