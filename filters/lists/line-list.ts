// Takes lines as a list, in the layout that the survey finds.
import { FileError } from '../files/errors.js';
import { cutter, hasTitle } from './field.js';
import { decode, isBlankLine, isComment, linesOf, takeBlocks, trimmed } from './lines.js';
import { explain, findDocument, PROBLEMS } from './problems.js';
import { isQuoted } from './shapes.js';
import { type Layout, survey } from './survey.js';
import { type Job, startTally } from './tally.js';
import { type Chunks, peek, refuseText } from './text.js';
import { COUNT_HINT } from './titles.js';
import type { ListColumn } from './types.js';

const SAMPLE_SIZE = 1 << 17;

/** A word's flags follow a slash, and its fields a tab, or a space if they have a tag such as `po:`. */
const AFTER_STEM = /(?:(?<=[^\\])\/|\t| ..:).*/;

function describe({ ranks, counts }: Layout) {
  const holds: ListColumn['holds'][] = ['passwords'];
  if (counts) holds[counts.first ? 'unshift' : 'push']('counts');
  if (ranks) holds[ranks.first ? 'unshift' : 'push']('ranks');
  const nearest = counts ?? ranks;
  const delimiter = nearest ? decode(nearest.width ? '' : nearest.mark) : null;
  return { columns: holds.map((what, i) => ({ number: i + 1, holds: what })), delimiter };
}

export async function readLines(job: Job, name: string, text: Chunks) {
  const { format } = job.options;
  const [head, whole] = await peek(text, ({ length }) => length >= SAMPLE_SIZE);
  const refusal = format !== 'plain' && findDocument(head);
  const layout = refusal ? { refusal } : survey(head.toString('latin1', 0, SAMPLE_SIZE), format);
  if (layout.refusal) return refuseText(whole, explain(layout.refusal));
  const { ranks, counts, warning } = layout;
  if (warning) job.summary.warnings.push(`${name}: ${explain(warning)}`);

  const tally = startTally(job, name, counts ? 'counts' : ranks && 'ranks');
  const [cutRank, cutCount] = [ranks && cutter(ranks), counts && cutter(counts)];
  const mayBeTable = /[,;]/.test((counts ?? ranks)?.mark ?? '');
  let line = 0;
  let linesWithText = 0;
  const fault = (problem: keyof typeof PROBLEMS) =>
    new FileError(name, explain(PROBLEMS[problem]), line);

  /** A dictionary starts with the number of its words, and indents its comments. */
  function readStem(text: string, isFirst: boolean): void {
    if (/^[ \t#]/.test(text)) tally.skip('comment');
    else if (isFirst && /^\d[^/]*$/.test(text)) tally.skip('header');
    else tally.add(trimmed(text.replace(AFTER_STEM, '').replaceAll('\\/', '/')), line);
  }

  function readFields(text: string, isFirst: boolean): void {
    const ranked = cutRank?.(text);
    const lacksRank = ranks && !ranked;
    const cut = cutCount && !lacksRank ? cutCount(ranked?.entry ?? text) : ranked;
    // A spreadsheet's quotes, which only a CSV parser can undo.
    if (cut && mayBeTable && isQuoted(cut.entry)) throw fault('table');
    if (cut) tally.add(cut.entry, line, cut.number);
    else if (isFirst && (lacksRank || hasTitle(counts, ranked?.entry ?? text))) skipTitles(text);
    else throw fault(lacksRank ? 'noRank' : 'noCount');
  }

  function skipTitles(text: string): void {
    tally.skip('header');
    if (!counts || COUNT_HINT.test(text.toLowerCase().trim())) return;
    job.summary.warnings.push(`${name}:${line}: has no count, and was taken as titles`);
  }

  function readLine(text: string): void {
    line++;
    if (isComment(text)) tally.skip('comment');
    else if (isBlankLine(text)) tally.skip('blank');
    else (format === 'hunspell' ? readStem : readFields)(text, linesWithText++ === 0);
  }

  const isWhole = await takeBlocks(whole, (block) => {
    if (!format || format === 'plain') line = tally.addLines(block);
    else linesOf(block.toString('latin1')).forEach(readLine);
  });
  if (!isWhole) throw new FileError(name, explain(PROBLEMS.tooLong), line + 1);
  tally.finish();
  return describe(layout);
}
