// What the commands say of a filter and of its lists.

import type { BloomInfo } from '../build/bloom.js';
import type { BreachInfo } from '../build/breach/describe.js';
import type { FileInfo } from '../build/describe.js';
import type { RibbonInfo } from '../build/ribbon.js';
import type { ListColumn, ListReading, ListSummary } from '../lists/types.js';
import { grouped, percent, printable, type Row, rate } from './output.js';

const LEFT_OUT = {
  blank: 'blank',
  comment: 'comment',
  header: 'header',
  notUtf8: 'not UTF-8',
  tooShort: 'under --min-length',
  padding: 'with a count of 0',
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

function readingRows({ name, format, encoding, columns, delimiter, quotes }: ListReading): Row[] {
  const read = ['read', printable(`${name} as ${format}, in ${encoding.replace('utf', 'UTF')}`)];
  if (delimiter === null) return [read];
  const describe = ({ number, holds, title }: ListColumn): string =>
    `${holds} in ${number}${title ? ` (${title})` : ''}`;
  const parting = delimiter ? `parted by ${JSON.stringify(delimiter)}` : 'of a fixed width';
  const facts = [...columns.map(describe), parting, ...(quotes === false ? ['unquoted'] : [])];
  return [read, ['columns', printable(facts.join(', '))]];
}

export function summaryRows({ lists, lines, duplicates, skipped, dropped }: ListSummary): Row[] {
  return [
    ...lists.flatMap(readingRows),
    ['lines read', grouped(lines)],
    ['duplicates', grouped(duplicates)],
    ...byCause('lines skipped', skipped),
    ...byCause('entries left out', dropped),
  ];
}

const tierRow = (tiers: readonly number[]): Row => ['rank tiers', tiers.map(grouped).join(' / ')];

function ribbonRows({ widths: [min, max], tiers, falsePositiveRates }: RibbonInfo): Row[] {
  const { human, random } = falsePositiveRates;
  const ranks = tierRow(tiers);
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

function bloomRows(info: BloomInfo): Row[] {
  const { capacity, fill, estimatedCount, currentFpr, fpr } = info;
  return [
    ['capacity', grouped(capacity)],
    ['fill', percent(fill)],
    ['estimated count', fill < 1 ? grouped(estimatedCount) : 'too full to tell'],
    ['matching', info.folded ? 'folded' : 'exact'],
    ['false positives', `${rate(currentFpr)} now, ${rate(fpr)} at capacity`],
  ];
}

function breachRows({ shards, prefixBits, fpr, verified }: BreachInfo): Row[] {
  return [
    ['shards', `${grouped(shards)}, each telling at most ${prefixBits} bits of a hash`],
    ['verified', verified ? 'every shard' : 'header and length; info --verify reads it all'],
    ['false positives', `${rate(fpr)} for every string`],
  ];
}

function kindRows(info: FileInfo): Row[] {
  switch (info.kind) {
    case 'ribbon':
      return ribbonRows(info);
    case 'word-list':
      return [tierRow(info.tiers)];
    case 'bloom':
    case 'counting-bloom':
      return bloomRows(info);
    case 'sha1':
      return breachRows(info);
    case 'network':
      return [['hidden units', grouped(info.hiddenUnits)]];
    case 'spellings':
      return [['spellings', grouped(info.spellings)]];
    case 'lexicon':
      return [];
    case 'pack':
      return [['parts', grouped(info.parts.length)]];
  }
}

function sizeRows(info: FileInfo): Row[] {
  const bytes = ['bytes', grouped(info.bytes)];
  if (!('entries' in info)) return [bytes];
  const bits = info.entries > 0 ? info.bitsPerEntry.toFixed(2) : '-';
  return [['entries', grouped(info.entries)], bytes, ['bits an entry', bits]];
}

/** A pack's parts follow it, each after an empty row. */
export function filterRows(info: FileInfo): Row[] {
  return [
    ['kind', info.kind],
    ...sizeRows(info),
    ...kindRows(info),
    ...('version' in info ? [['format version', `${info.version}`]] : []),
    ...('parts' in info ? info.parts.flatMap((part) => [[], ...filterRows(part)]) : []),
  ];
}

export function capacityWarnings(path: string, info: FileInfo): string[] {
  if (!('pastCapacity' in info) || !info.pastCapacity) return [];
  const harm = `false positives are at ${rate(info.currentFpr)}, not ${rate(info.fpr)}`;
  const cure = 'build it again with a larger --capacity';
  return [`${path} is past its capacity of ${grouped(info.capacity)}, so ${harm}: ${cure}`];
}
