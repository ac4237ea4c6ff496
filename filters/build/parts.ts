// Describes a pack, and the kinds of file that can be part of one, with wasm/builder.c.
import { refuse } from '../../js/wasm/binding.js';
import { type FilterSize, filterSize } from '../files/size.js';
import type { Binding } from '../lists/binding.js';
import { describeRibbon, type RibbonInfo } from './ribbon.js';

/** A ribbon that offers its entries as pieces of a password, and refuses none. */
export interface WordListInfo extends FilterSize {
  kind: 'word-list';
  version: number;
  tiers: number[];
}

export interface NetworkInfo {
  kind: 'network';
  version: number;
  bytes: number;
  hiddenUnits: number;
}

export interface SpellingsInfo {
  kind: 'spellings';
  version: number;
  bytes: number;
  spellings: number;
}

/** Top passwords and well-known lines in plain text, so that a typo in one is found. */
export interface LexiconInfo extends FilterSize {
  kind: 'lexicon';
  version: number;
}

export interface PackInfo extends FilterSize {
  kind: 'pack';
  version: number;
  parts: PartInfo[];
}

export type PartInfo =
  RibbonInfo | WordListInfo | NetworkInfo | SpellingsInfo | LexiconInfo | PackInfo;

/** `pws_kind`, from 1. */
export const KINDS = [
  undefined,
  'ribbon',
  'bloom',
  'bloom',
  'sha1',
  'pack',
  'network',
  'spellings',
  'lexicon',
] as const;

/** `file` is an address in the module's memory. */
export function describeParts(binding: Binding, file: number, bytes: number): PartInfo {
  const { wasm } = binding;
  refuse(wasm, wasm.open(file, bytes));
  const kind = KINDS[wasm.kind()];
  const version = wasm.version(file);
  const size = filterSize(wasm.entries(), bytes);
  if (kind === 'network') return { kind, version, bytes, hiddenUnits: wasm.hiddenUnits() };
  if (kind === 'spellings') return { kind, version, bytes, spellings: wasm.spellings() };
  if (kind === 'lexicon') return { kind, version, ...size };
  if (kind !== 'pack') {
    const ribbon = describeRibbon(binding, file, bytes);
    return wasm.holdsWords()
      ? { kind: 'word-list', version, ...size, tiers: ribbon.tiers }
      : ribbon;
  }
  const parts: PartInfo[] = [];
  for (let part = wasm.nextPart(file, 0); part; part = wasm.nextPart(file, part)) {
    parts.push(describeParts(binding, part, wasm.fileSize(part)));
  }
  return { kind, version, ...size, parts };
}
