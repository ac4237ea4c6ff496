// Finds the number that the lines of a sample have at one end, by trying every way to write one and
// looking at what each leaves as passwords.
import { type Cut, cutter, type Field, hasTitle } from './field.js';
import { encode } from './lines.js';
import { isZeroLed, seriesOf } from './numbers.js';
import { hasLetter, isRagged, MANY_LINES, prevails, type Sample } from './shapes.js';

/**
 * What it takes to believe that a mark parts a number from a password: a line, if passwords seldom
 * have the mark; two, if one might be `12 monkeys`; likewise for ordinals, which are ranks; or the
 * order of counts or ranks, if whole lists are like `summer-2024`.
 */
type Proof = 'a line' | 'two lines' | 'ordinals' | 'an order';

/** `N` is the number, and `P` the password. Of two that fit equally well, the earlier is taken. */
const LAYOUTS: readonly (readonly [Proof, ...string[]])[] = [
  ['a line', 'P|N', 'P\tN', 'P:N', 'P,N', 'P;N', 'N|P', 'N\tP', 'N:P', 'N,P', 'N;P'],
  ['two lines', 'P N', 'P -N', 'P –N', 'P —N', 'P=N', 'P=>N', 'P->N', 'P (N)', 'P [N]'],
  ['two lines', 'N- P', 'N– P', 'N— P', '(N) P', '[N] P'],
  ['ordinals', 'N. P', 'N.\tP', 'N) P', '#N P'],
  ['an order', 'P(N)'],
];

function fieldOf(layout: string): Field {
  const [before = '', mark = '', after = ''] = encode(layout).split(/[NP]/);
  return { first: layout.endsWith('P'), mark, outer: before + after };
}

/** What a field makes of a sample. */
function tryField(sample: Sample, field: Field, proof: Proof) {
  const { first, mark } = field;
  const all = sample.map(cutter(field));
  const cuts = all.filter((cut) => cut !== undefined);
  const values = all.map((cut) => cut?.number);
  const numbers = seriesOf(values, all.at(-1)?.entry);
  const count = (holds: (cut: Cut, i: number) => boolean): number => cuts.filter(holds).length;
  const isMost = (lines: number): boolean => 2 * lines > cuts.length;
  const ragged = count(({ entry }) => isRagged(entry, first));
  const lettered = count(({ entry }) => hasLetter(entry));
  const indented = count(({ line }) => line.startsWith(' '));
  const hasZeros = cuts.some(({ digits }) => isZeroLed(digits.trimStart()));
  const isRepeated = isMost(count(({ entry }, i) => entry === cuts[i - 1]?.entry));
  const explained = cuts.length + Number(cuts.length > 0 && hasTitle(field, sample[0]));

  // `cat -n` and `nl` are known by their layout, though lines were dropped afterwards.
  const onlyRises = numbers.rises > 0 && numbers.rises + 1 === numbers.length;
  const isLineNumber = first && mark.startsWith('\t') && isMost(indented) && onlyRises;
  // Beside other numbers, 1, 2, 3 may be PINs, unless they start at the top.
  const isNoPins = lettered > 0 || (numbers.first <= 1 && !hasZeros && numbers.falls === 0);
  const countsUp = numbers.countsUp(first && mark !== ' ' ? 2 : MANY_LINES - 1);
  const isRank = proof === 'ordinals' || isLineNumber || (countsUp && !isRepeated && isNoPins);
  const dwindles = numbers.dwindles() && isMost(lettered) && !isRepeated;

  const isProven =
    proof === 'an order'
      ? (first && isRank) || dwindles
      : proof === 'a line' || sample.length > 1 || indented > 0;
  /** The lines can hardly be passwords as they stand. */
  const isEvident = isProven && prevails(sample, explained);

  // GNU's `uniq -c` pads a count to seven places, and BSD's to four.
  const fitsUniq = ({ line, entry }: Cut): boolean =>
    !line.startsWith(' ') || !entry || [8, 5].includes(line.length - entry.length);
  const isBare = first && mark === ' ' && !field.padded && !field.grouped;
  /** Its entries are whole lines, whatever they hold. */
  const isUniq = isBare && indented > 0 && !isMost(ragged) && count(fitsUniq) === sample.length;

  // Compared in turn. Where the passwords are numbers too, order and leading zeros decide.
  const order = numbers.rises === 0 ? 2 : Number(isRank);
  const merits = [isEvident && !isMost(ragged), isUniq, explained, order, !hasZeros];
  const signs = { ragged, indented, hasZeros, dwindles, isRank, isEvident, isUniq };
  return { field, proof, cuts, numbers, merits: merits.map(Number), ...signs };
}

export type Trial = ReturnType<typeof tryField>;

function better(best: Trial, other: Trial): Trial {
  if (other.cuts.length === 0 || (other.proof === 'an order' && !other.isEvident)) return best;
  const lead = other.merits.map((merit, i) => merit - (best.merits[i] ?? 0)).find(Boolean) ?? 0;
  return lead > 0 ? other : best;
}

/** Whether a freer reading leaves far fewer entries ragged, or puts the counts in order. */
function mends(freer: Trial, strict: Trial): boolean {
  const lines = strict.cuts.length;
  const mended = strict.ragged - freer.ragged;
  if (freer.cuts.length < lines || mended <= 0) return false;
  if (lines < MANY_LINES) return mended > 1 && 2 * mended > lines;
  const isOrdered = strict.numbers.rises > 0 && freer.numbers.rises === 0;
  return (mended >= MANY_LINES && 10 * mended >= lines) || 2 * mended > lines || isOrdered;
}

function tryLayout(sample: Sample, field: Field, proof: Proof): Trial {
  let best = tryField(sample, field, proof);
  for (const freedom of [{ grouped: true }, { padded: true }]) {
    const freer = best.ragged > 0 && tryField(sample, { ...best.field, ...freedom }, proof);
    if (freer && mends(freer, best)) best = freer;
  }
  return best;
}

/** It has no letter, and starts with a whole character. Spaces before a last number are padding. */
const mayBeMark = ({ mark, first }: Field): boolean =>
  /^[^\x80-\xbf]/.test(mark) && !hasLetter(mark) && (first || !/. $/.test(mark));

/** Any other mark is up to 15 bytes of signs next to a line's number, or the nearer of them. */
function otherFields(line = ''): Field[] {
  const [, after = ''] = /^\d+([^\dA-Za-z]{1,15})/.exec(line) ?? [];
  const [, before = ''] = /([^\dA-Za-z]{1,15})\d+$/.exec(line) ?? [];
  const starts = [...after].map((_, i) => ({ first: true, mark: after.slice(0, i + 1) }));
  const ends = [...before].map((_, i) => ({ first: false, mark: before.slice(i) }));
  return [...starts.reverse(), ...ends].filter(mayBeMark);
}

/**
 * Counts that are padded to a width run into any digits that follow. The width shows on the lines
 * whose passwords start with something else, if there are enough of them.
 */
function tryFixedWidth(sample: Sample): Trial[] {
  const ends = sample.map((line) => /^[ \t]*\d+/.exec(line)?.[0].length ?? Infinity);
  const width = Math.min(...ends);
  if (width < 3 || width === Infinity) return [];
  const showing = sample.filter((line, i) => ends[i] === width && line.length > width).length;
  const trial = tryField(sample, { first: true, mark: ' ', width }, 'an order');
  const { cuts, indented, hasZeros, dwindles } = trial;
  if (10 * showing < cuts.length || !(indented > 0 || (hasZeros && dwindles))) return [];
  const isAligned = indented > 1 && 2 * indented > cuts.length;
  return [isAligned ? tryField(sample, trial.field, 'two lines') : trial];
}

/** The best field, however poor. */
export function findField(sample: Sample): Trial {
  const occurs = ({ mark }: Field): boolean => sample.some((line) => line.includes(mark));
  const usual = LAYOUTS.flatMap(([proof, ...layouts]) =>
    layouts.map(fieldOf).flatMap((field) => (occurs(field) ? tryLayout(sample, field, proof) : [])),
  );
  const middle = sample[sample.length >> 1];
  const others = otherFields(middle).map((field) => tryField(sample, field, 'an order'));
  const plainest = tryLayout(sample, fieldOf('N P'), 'two lines');
  return [...usual, ...others, ...tryFixedWidth(sample)].reduce(better, plainest);
}

/** Whether the counts may go on in thousands, which the field leaves in the passwords. */
export function isAmbiguous(sample: Sample, { field, proof, numbers, isUniq }: Trial): boolean {
  if (isUniq || numbers.rises === 0 || numbers.greatest >= 1000) return false;
  return tryField(sample, { ...field, grouped: true }, proof).numbers.greatest >= 1000;
}
