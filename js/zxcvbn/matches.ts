// An explanation's pieces as matches, with the fields that zxcvbn-ts gives each pattern.
import type { Explanation, Piece, PieceKind } from '../checker/types.js';
import { describeWalk, type Walk } from './keyboards.js';
import { cheapestReading } from './readings.js';
import { baseOf, type Stretch, toStretches } from './stretches.js';

export interface Word {
  pattern: 'dictionary';
  dictionaryName: string;
  matchedWord: string;
  rank: number;
  reversed: boolean;
  l33t: boolean;
  subs: { letter: string; substitution: string }[];
  subDisplay: string;
}

type Pattern =
  | Word
  | ({ pattern: 'spatial' } & Walk)
  | { pattern: 'repeat'; baseToken: string; repeatCount: number }
  | { pattern: 'sequence'; sequenceName: string; sequenceSpace: number; ascending: boolean }
  | { pattern: 'date' | 'bruteforce' };

export type Match = Pattern & {
  i: number;
  j: number;
  token: string;
  guesses: number;
  guessesLog10: number;
  baseGuesses: number;
};

/** What the checker and the app's lists know of a word. */
export interface Words {
  costOf(word: string, kind: PieceKind): number;
  dictionaryOf(word: string, kind: PieceKind): string;
}

const ALPHABETS = [
  [/^[a-z]+$/, 'lower', 26],
  [/^[A-Z]+$/, 'upper', 26],
  [/^\d+$/, 'digits', 10],
] as const;

export const toGuesses = (log10: number): number => Math.min(10 ** log10, Number.MAX_VALUE);

function describeWord(token: string, kind: PieceKind, rank: number, words: Words): Word {
  const { word, reversed, letters } = cheapestReading(token, (text) => words.costOf(text, kind));
  const subs = Array.from(letters, ([substitution, letter]) => ({ letter, substitution }));
  return {
    pattern: 'dictionary',
    dictionaryName: words.dictionaryOf(word, kind),
    matchedWord: word,
    rank,
    reversed,
    l33t: subs.length > 0,
    subs,
    subDisplay: subs.map(({ letter, substitution }) => `${substitution} -> ${letter}`).join(', '),
  };
}

function describe({ kind }: Stretch, token: string, rank: number, words: Words): Pattern {
  switch (kind) {
    case 'word':
    case 'context':
      return describeWord(token, kind, rank, words);
    case 'keyboard':
      return { pattern: 'spatial', ...describeWalk(token) };
    case 'repeat': {
      const baseToken = baseOf(token);
      return { pattern: kind, baseToken, repeatCount: token.length / baseToken.length };
    }
    case 'sequence': {
      const [, sequenceName = 'unicode', sequenceSpace = 26] =
        ALPHABETS.find(([all]) => all.test(token)) ?? [];
      return { pattern: kind, sequenceName, sequenceSpace, ascending: token.slice(1) > token };
    }
    default:
      return { pattern: kind === 'date' ? kind : 'bruteforce' };
  }
}

/** A piece's bits are spread evenly over its characters. */
function bitsIn({ start, end }: Stretch, pieces: readonly Piece[]): number {
  return pieces.reduce((sum, piece) => {
    const shared = Math.max(0, Math.min(end, piece.end) - Math.max(start, piece.start));
    return sum + (piece.bits * shared) / (piece.end - piece.start);
  }, 0);
}

/** Near the top of a list, `123456` or `qwerty` is a word to zxcvbn, as that is cheaper than its pattern. */
const MOST_COMMON = 1000;

/** The matches tile the password, and their guesses multiply to its own. */
export function toMatches(password: string, explanation: Explanation, words: Words): Match[] {
  const { pieces, reason } = explanation;
  const isMostCommon = reason === 'common' && (explanation.rank as number) <= MOST_COMMON;
  const stretches: Stretch[] = isMostCommon
    ? [{ kind: 'word', start: 0, end: password.length }]
    : toStretches(password, pieces);
  return stretches.map((stretch) => {
    const guessesLog10 = bitsIn(stretch, pieces) * Math.log10(2);
    const guesses = toGuesses(guessesLog10);
    const token = password.slice(stretch.start, stretch.end);
    const rank = (stretches.length === 1 && explanation.rank) || Math.round(guesses);
    const place = { i: stretch.start, j: stretch.end - 1, token };
    const estimate = { guesses, guessesLog10, baseGuesses: guesses };
    return Object.assign(describe(stretch, token, rank, words), place, estimate);
  });
}
