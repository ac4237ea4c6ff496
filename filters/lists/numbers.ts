// The numbers in a list: how each is written, and what their order says that they are.
import { decode, encode, trimmed } from './lines.js';
import { asUint32 } from './options.js';
import { MANY_LINES } from './shapes.js';

const THOUSANDS_SEPARATORS = [..." ,.'_\u00a0\u2009\u202f\u2019"].map(encode);

export const literal = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** Groups of three digits. In India, all but the last have two. */
const groupsAfter = (separator: string): string =>
  `(?:${separator === ',' ? '(?:,\\d\\d){0,9}' : ''}${literal(separator)}\\d{3}(?!\\d|[eE]\\+)){1,9}`;

/**
 * Matches `24230`, `24,230`, `24230.0` or `2.423e+04`. The `mark` that parts it from a password is no
 * decimal point, and stands between thousands only if `grouped`.
 */
export function numberPattern(mark: string, grouped: boolean): string {
  const groups = THOUSANDS_SEPARATORS.filter((sign) => grouped || sign !== mark).map(groupsAfter);
  const point = `[${['.', ','].filter((sign) => !mark.startsWith(sign)).join('')}]`;
  const decimals = `(?:${point}\\d+)?[eE]\\+\\d+|${point}00?(?!\\d)`;
  return `(?:(?=0*[1-9])\\d{1,3}(?:${groups.join('|')})|\\d+)(?:${decimals})?`;
}

/** Of text that `numberPattern` matched. Undefined unless it is whole. */
export function wholeValue(text: string): number | undefined {
  let plain = 0; // digit by digit, which is faster than converting the text
  for (const digit of text) plain = 10 * plain + Number.parseInt(digit, 10);
  if (!Number.isNaN(plain)) return asUint32(plain);
  const [, whole = '', fraction = 0, exponent = 0] =
    /^(.+?)(?:[.,](\d+(?=e)|00?$))?(?:e\+(\d+))?$/i.exec(text) ?? [];
  const value = Number(`${whole.replace(/\D/g, '')}.${fraction}e${exponent}`);
  return Number.isInteger(value) ? asUint32(value) : undefined;
}

const NUMBER = new RegExp(`^[ \\t]*(${numberPattern('', true)})[ \\t]*$`);

/** Undefined unless the text is one whole number, with nothing but blanks around it. */
export function readNumber(text = ''): number | undefined {
  const digits = NUMBER.exec(text)?.[1];
  return digits ? wholeValue(digits) : undefined;
}

/** `0042`, which is more likely a PIN than a count. */
export const isZeroLed = (text: string): boolean => /^0\d/.test(text);

const TOTAL_LABEL =
  /^(?:(?:grand )?total|total[se]|totaal|sum|summe|somme|suma|gesamt(?:ergebnis)?|razem|итого|всего|[合总]计|合計):?$/i;
const LONGEST_LABEL = 64;

/** The numbers down a list, or down a column of a table. */
export class Series {
  length = 0;
  sum = 0;
  first = 0;
  last = 0;
  greatest = 0;
  /** By each number against the one before. A step is a rise of 1. */
  rises = 0;
  steps = 0;
  falls = 0;

  add(number: number): void {
    if (this.length++ === 0) this.first = this.last = number;
    if (number > this.last) this.rises++;
    if (number === this.last + 1) this.steps++;
    if (number < this.last) this.falls++;
    this.sum += number;
    this.last = number;
    this.greatest = Math.max(this.greatest, number);
  }

  /** Whether they run 1, 2, 3, from any start and perhaps with a few gaps or ties. */
  countsUp(minSteps: number): boolean {
    const { steps, length } = this;
    return steps >= minSteps && (2 * steps > length || steps + 1 === length);
  }

  /** Whether they sink to under half, as counts do and years do not. */
  dwindles(): boolean {
    return this.length >= MANY_LINES && this.rises === 0 && Math.floor(this.first / 2) > this.last;
  }

  /**
   * Whether the next row sums them up. `total` is a password too, and a count may equal a sum by
   * chance, a small one often. Both at once are no chance.
   */
  totalKind(label: string, number: number): 'sure' | 'if last' | undefined {
    if (number <= this.greatest || this.length < 2 || label.length > LONGEST_LABEL) return;
    const addsUp = number === this.sum;
    if (TOTAL_LABEL.test(decode(trimmed(label)))) return addsUp ? 'sure' : 'if last';
    return addsUp && this.length > 2 && number >= 100 ? 'if last' : undefined;
  }
}

/** Of the numbers in a sample's rows, less a total in the last, which has that label. */
export function seriesOf(rows: readonly (number | undefined)[], label = ''): Series {
  const series = new Series();
  for (const number of rows.slice(0, -1)) if (number !== undefined) series.add(number);
  const last = rows.at(-1);
  if (last !== undefined && !series.totalKind(label, last)) series.add(last);
  return series;
}
