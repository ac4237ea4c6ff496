// Builds and describes ribbon filters with wasm/builder.c.
import { refuse } from '../../js/wasm/binding.js';
import { type FilterSize, filterSize } from '../files/size.js';
import type { Binding } from '../lists/binding.js';
import type { Entries } from '../lists/entries.js';
import { asUint32 } from '../lists/options.js';

export interface RibbonInfo extends FilterSize {
  kind: 'ribbon';
  /** Of the file's format. */
  version: number;
  /** The narrowest and the widest fingerprint that the filter allows, in bits. */
  widths: [min: number, max: number];
  /** The ranks that a hit can have. */
  tiers: number[];
  /**
   * Estimated for pronounceable strings, and for random letters and digits by length. Each is an
   * average over 8,192 strings, so the smallest are underestimates.
   */
  falsePositiveRates: { human: number; random: Record<number, number> };
}

const RANDOM_LENGTHS = [8, 10, 12, 15];

/** The fingerprint width that gives this rate or better. 0 stands for weighted widths. */
export function widthFor(fpr: number | undefined): number {
  if (fpr === undefined) return 0;
  if (fpr >= 2 ** -32 && fpr < 1) return Math.ceil(-Math.log2(fpr));
  throw new RangeError('--fpr must be under 1, and at least 2^-32 (2.33e-10)');
}

/** `file` is an address in the module's memory. */
export function describeRibbon({ wasm }: Binding, file: number, bytes: number): RibbonInfo {
  refuse(wasm, wasm.open(file, bytes));
  return {
    kind: 'ribbon',
    version: wasm.version(file),
    ...filterSize(wasm.entries(), bytes),
    widths: [wasm.minWidth(), wasm.maxWidth()],
    tiers: Array.from({ length: wasm.tierCount() }, (_, tier) => wasm.tierRank(tier)),
    falsePositiveRates: {
      human: wasm.humanRate(),
      random: Object.fromEntries(RANDOM_LENGTHS.map((length) => [length, wasm.randomRate(length)])),
    },
  };
}

/** Takes as many of the entries as fit in `maxSize` bytes. */
export function buildRibbon(
  { binding, count }: Entries,
  fpr: number | undefined,
  maxSize = Number.POSITIVE_INFINITY,
): { file: Uint8Array; info: RibbonInfo } {
  const address = binding.wasm.build(count, widthFor(fpr), asUint32(maxSize));
  const size = binding.wasm.builtSize();
  if (!address) {
    throw new RangeError(size ? 'out of memory' : '--max-size is too small for even one entry');
  }
  const info = describeRibbon(binding, address, size);
  return { file: new Uint8Array(binding.view(address, size)), info };
}
