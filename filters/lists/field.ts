// A number at one end of a line: the password's count, or its rank.
import { trimmed } from './lines.js';
import { literal, numberPattern, readNumber, wholeValue } from './numbers.js';

/** How a file writes it. Spaces may pad the number on either side. */
export interface Field {
  /** It stands before the password. */
  first: boolean;
  /** Between the two. */
  mark: string;
  /** On its other side, such as a bracket. */
  outer?: string;
  /** Blanks between the mark and the password belong to neither. */
  padded?: boolean;
  /** The mark also stands between thousands, as any other separator may. */
  grouped?: boolean;
  /** It fills so many bytes, and no mark follows it. */
  width?: number;
}

/** A line, with the field cut off. `digits` is the number as it was written. */
export interface Cut {
  line: string;
  entry: string;
  digits: string;
  number: number;
}

function patternOf({ first, mark, outer = '', grouped = false }: Field): string {
  const number = numberPattern(mark, grouped);
  if (!first)
    return `${mark === ' ' ? '(?<! )' : ''}${literal(mark)} *(${number})${literal(outer)} *$`;
  // `(?=(…))\1` takes the number whole. An indented one may end the line, as from `uniq -c`.
  const end = `${mark.startsWith(' ') ? '' : ' *'}${literal(mark)}|$(?<=^ .*)`;
  return `^ *${literal(outer)}(?=(${number}))\\1(?:${end})`;
}

/** Gives a function that cuts the field off a line, if the line has it. */
export function cutter(field: Field): (line: string) => Cut | undefined {
  const { first, padded, width } = field;
  const pattern = new RegExp(width ? `^(.{${width - 1}}\\d)` : patternOf(field));
  return (line) => {
    const match = pattern.exec(line);
    if (!match?.[1]) return undefined;
    const number = width ? readNumber(match[1]) : wholeValue(match[1]);
    if (number === undefined) return undefined;
    const entry = first ? line.slice(match[0].length) : line.slice(0, match.index);
    return { line, entry: padded ? trimmed(entry) : entry, digits: match[1], number };
  };
}

/** Whether a first line that lacks the field could be the titles of the columns. */
export const hasTitle = (field: Field | undefined, line = ''): boolean =>
  field !== undefined && line.includes(field.mark) && !/\d/.test(line);
