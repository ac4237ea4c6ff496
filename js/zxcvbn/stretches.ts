// Cuts a password where zxcvbn would. For it, a repeat includes what it repeats and has only whole
// copies, and all that lies between patterns is one match.
import type { Piece, PieceKind } from '../checker/types.js';

export interface Stretch {
  kind: PieceKind;
  start: number;
  end: number;
}

const PATTERNS: PieceKind[] = ['word', 'context', 'date', 'sequence', 'repeat', 'keyboard'];

/** The shortest text of which this one is a whole number of copies. */
export const baseOf = (text: string): string => text.slice(0, (text + text).indexOf(text, 1));

/**
 * The two or more copies of something that reach furthest from `at`, up to `end`. The first copy
 * may lie just before `at`, unless that would cut an earlier pattern in two.
 */
function findCopies(text: string, at: number, end: number, before: Stretch[]): Stretch | undefined {
  let best: Stretch | undefined;
  for (let size = 1; size < end && best?.end !== end; size++) {
    for (const start of [at - size, at]) {
      let reach = start + size;
      while (start >= 0 && reach < end && text[reach] === text[reach - size]) reach++;
      reach -= (reach - start) % size;
      if (reach < start + 2 * size || reach <= (best?.end ?? at)) continue;
      const isCut = (other: Stretch) =>
        other.kind !== 'random' && other.start < start && start < other.end;
      if (!before.some(isCut)) best = { kind: 'repeat', start, end: reach };
    }
  }
  return best;
}

/** They tile the password. What is no pattern to zxcvbn is `random`. */
export function toStretches(password: string, pieces: readonly Piece[]): Stretch[] {
  let stretches: Stretch[] = [];

  const baseIn = (start: number, end: number): string => baseOf(password.slice(start, end));

  /** It takes the place of whatever it overlaps, and joins the last if that is more of the same. */
  function add({ kind, start, end }: Stretch): void {
    stretches = stretches.filter((earlier) => earlier.start < start);
    const last = stretches.at(-1);
    const isMore =
      last?.kind === kind &&
      (kind === 'random' ||
        (kind === 'repeat' && baseIn(last.start, start) === baseIn(start, end)));
    if (last) last.end = isMore ? end : start;
    if (!isMore) stretches.push({ kind, start, end });
  }

  for (const { kind, start, end } of pieces) {
    let at = start;
    while (kind === 'repeat' && at < end) {
      const copies = findCopies(password, at, end, stretches);
      if (!copies) break;
      add(copies);
      at = copies.end;
    }
    // A repeat with a counter or a mirror has no exact copies, and stays whole.
    const isPattern = at === start && PATTERNS.includes(kind);
    if (at < end) add({ kind: isPattern ? kind : 'random', start: at, end });
  }
  return stretches;
}
