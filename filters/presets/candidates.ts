// Merges the sources into the one ranking that select.c reads, and prints it.
//
// A line is "WEIGHT PLACE KEY". PLACE is the key's best place in any list of passwords, whole or cut
// down to those of 8 characters or more.
import { fold } from '../../js/fold.js';
import { frequency } from './read.js';
import { BLACKLIST_OVERLAP, readDictionary, readPasswordLists } from './sources.js';
import { readVocabulary } from './vocabulary.js';

const UNPLACED = 1e9;
const LONGEST_KEY = 255;

/** Added to a rank, to flatten the top of a list. No word stands out as `123456` does. */
const PASSWORD_HEAD = 3;
const WORD_HEAD = 500;

class Candidate {
  weight = 0;
  place = UNPLACED;
  /** The last pass to meet it, so that each counts it once. */
  pass = 0;
  constructor(readonly key: string) {}
}

const candidates = new Map<string, Candidate>();
let passes = 0;

function candidateFor(key: string): Candidate {
  let candidate = candidates.get(key);
  if (!candidate) {
    candidate = new Candidate(key);
    candidates.set(key, candidate);
  }
  return candidate;
}

function distinct(list: Candidate[]): Candidate[] {
  const pass = ++passes;
  return list.filter((candidate) => {
    const isNew = candidate.pass !== pass;
    candidate.pass = pass;
    return isNew;
  });
}

function weigh(list: Candidate[], ranked: boolean, weight: number): void {
  distinct(list).forEach((candidate, index, { length }) => {
    candidate.weight += weight * frequency(WORD_HEAD + (ranked ? index : length));
  });
}

/** Notes the places of a list's passwords, and returns them as candidates. */
function enter(passwords: string[]): Candidate[] {
  const list = fold(passwords.join('\n')).split('\n').map(candidateFor);
  const long = list.filter((_, i) => [...(passwords[i] ?? '')].length >= 8);
  for (const ranking of [list, long]) {
    distinct(ranking).forEach((candidate, index) => {
      candidate.place = Math.min(candidate.place, index + 1);
    });
  }
  return list;
}

const { burnett, rockyou, blacklist } = readPasswordLists();
for (const list of [burnett, rockyou]) {
  // Square roots add, not frequencies: a password that both lists have is likely on any site, and one
  // that is high in a single list may owe that to its site.
  distinct(enter(list)).forEach((candidate, index) => {
    const root = Math.sqrt(candidate.weight) + Math.sqrt(frequency(PASSWORD_HEAD + index));
    candidate.weight = root * root;
  });
}
weigh(enter(blacklist).slice(BLACKLIST_OVERLAP), false, 0.15);
weigh(readDictionary().map(fold).map(candidateFor), false, 0.01);
for (const { entries, ranked, weight } of readVocabulary()) {
  weigh(entries.map(candidateFor), ranked, weight);
}

const lines = [...candidates.values()]
  .filter(({ key, weight }) => weight > 0 && Buffer.byteLength(key) <= LONGEST_KEY)
  .sort((a, b) => b.weight - a.weight)
  .map((c) => `${Math.round(c.weight * 1e9)} ${c.place} ${c.key}\n`);
process.stdout.write(lines.join(''));
