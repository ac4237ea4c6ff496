// Tells from its first lines what a list holds. It takes off them whatever the format allows, and
// then asks of what is left, in every format alike, whether it looks like passwords.
import type { Field } from './field.js';
import { findField, isAmbiguous, type Trial } from './find-field.js';
import { isBlankLine, isComment, linesOf } from './lines.js';
import { readNumber } from './numbers.js';
import { PROBLEMS, type Problem } from './problems.js';
import * as shapes from './shapes.js';
import { countOf, MANY_LINES, prevails, type Sample } from './shapes.js';
import type { ListFormat } from './types.js';

/** What the lines hold beside their passwords, in the order to take it off; or why they are refused. */
export interface Layout {
  ranks?: Field;
  counts?: Field;
  refusal?: Problem;
  /** A doubt that is too weak to refuse the list for. */
  warning?: Problem;
}

const SAMPLE_LINES = 1000;
/** Two passwords might share a loose shape by chance. */
const FEW_LINES = 3;

const most = (sample: Sample, hasShape: (line: string) => boolean): boolean =>
  prevails(sample, sample.filter(hasShape).length);

/** Whether one of the delimiters parts the lines into at least so many cells. */
const hasCells = (sample: Sample, cells: number, delimiters: string): boolean =>
  sample.length > 1 &&
  [...delimiters].some((sign) => most(sample, (line) => countOf(sign, line) + 1 >= cells));

/** It starts with the number of its words, of which many have flags. */
function isDictionary(sample: Sample): boolean {
  const flagged = sample.filter(shapes.hasFlags).length;
  if (sample.length >= FEW_LINES && prevails(sample, flagged)) return true;
  const words = readNumber(sample[0]);
  if (flagged === 0 || words === undefined) return false;
  const isMany = flagged >= MANY_LINES && 10 * flagged > sample.length;
  return isMany || words === sample.length - 1 || flagged === sample.length - 1;
}

function findWarning(sample: Sample): Problem | undefined {
  if (most(sample, shapes.hasAccount)) return PROBLEMS.logins;
  return sample.length < FEW_LINES && sample.some(shapes.isJoined) ? PROBLEMS.joined : undefined;
}

/** What speaks against the lines, as they now stand, being passwords. */
function doubt(sample: Sample): Layout {
  if (most(sample, shapes.hasHash)) return { refusal: PROBLEMS.hashes };
  if (most(sample, shapes.isLogin)) return { refusal: PROBLEMS.logins };
  const isTable = most(sample, shapes.isQuoted) || hasCells(sample, 2, ',;\t|');
  if (isTable) return { refusal: PROBLEMS.table };
  const warning = findWarning(sample);
  if (warning) return { warning };
  if (isDictionary(sample)) return { refusal: PROBLEMS.hunspell };
  if (sample.length < FEW_LINES) return {};
  if (most(sample, shapes.hasMarkup)) return { refusal: PROBLEMS.markup };
  if (most(sample, shapes.isPair)) return { refusal: PROBLEMS.logins };
  const mayBeLogins = hasCells(sample, 3, ':') && most(sample, shapes.hasLetter);
  return mayBeLogins ? { warning: PROBLEMS.logins } : {};
}

/** Takes off the field that was found and, as in `1. sunflower - 812`, one of the other kind. */
function takeFields(sample: Sample, found: Trial, isRank: boolean): Layout {
  const { mark, first } = found.field;
  const isDelimited = /^[,;\t|]/.test(mark);
  if (isDelimited && hasCells(sample, 3, mark)) return { refusal: PROBLEMS.table };
  const layout: Layout = { [isRank ? 'ranks' : 'counts']: found.field };
  if (isAmbiguous(sample, found)) layout.warning = PROBLEMS.ambiguousCounts;
  if (found.isUniq && !isRank) return layout;
  let entries = found.cuts.map(({ entry }) => entry);
  if (mark.startsWith(' ') && entries.length > 1 && most(entries, (entry) => !entry)) {
    return { refusal: PROBLEMS.runTogether };
  }

  const next = findField(entries);
  if (next.isEvident && next.isRank !== isRank && (isRank || next.field.first !== first)) {
    layout[next.isRank ? 'ranks' : 'counts'] = next.field;
    entries = next.cuts.map(({ entry }) => entry);
  }
  if (entries.length < FEW_LINES) return layout;
  if (!isDelimited && most(entries, shapes.isQuoted)) return { refusal: PROBLEMS.markup };
  return { ...layout, ...doubt(entries) };
}

/** With no format, the text is a plain list unless it looks like something else. */
export function survey(text: string, format?: ListFormat): Layout {
  const lines = linesOf(text).filter((line) => !isBlankLine(line) && !isComment(line));
  const sample = lines.slice(0, SAMPLE_LINES);
  // UTF-16 has zeros in its line ends, if nowhere else.
  const zeros = countOf('\0', sample.join());
  if (zeros >= 3 && 2 * zeros > sample.length) return { refusal: PROBLEMS.binary };
  if (format === 'plain' || format === 'hunspell') return {};
  if (most(sample, shapes.hasHash)) return { refusal: PROBLEMS.hashes };
  // Before the search for counts, as a login or a joined line may well end in a number.
  if (!format && (most(sample, shapes.isLogin) || findWarning(sample))) return doubt(sample);

  const found = findField(sample);
  const doubts = found.isEvident ? undefined : doubt(sample);
  if (doubts && (doubts.refusal || !format)) return doubts;
  const layout = takeFields(sample, found, found.isRank || format === 'numbered');
  const fitting = layout.counts ? 'counts' : 'numbered';
  return layout.refusal || format === fitting ? layout : { refusal: PROBLEMS[fitting] };
}

/** What speaks against these lines, such as the cells of a column, as a plain list. */
export function doubtLines(text: string): Problem | undefined {
  const { refusal, warning } = survey(text);
  return refusal ?? warning;
}
