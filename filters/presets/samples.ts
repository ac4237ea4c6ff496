// Prints what the costs are fitted to: real passwords as they were typed, passwords that meet a site's
// rules, near misses and sentences, with an empty line between each and the next.
import { seededRandom } from '../generators.js';
import { written } from './read.js';
import { decorated, nearMisses, topPasswords } from './shapes.js';
import {
  BLACKLIST_OVERLAP,
  BLACKLIST_WALKS,
  BURNETT_UNBIASED,
  readPasswordLists,
} from './sources.js';
import { makeSentences } from './speech.js';
import { readTrigrams } from './sphinx.js';

const SENTENCES = 60_000;
const TOP_PASSWORD_ONE_IN = 4;

const { burnett, rockyou, blacklist } = readPasswordLists();
const passwords = new Set([
  ...burnett.slice(0, BURNETT_UNBIASED),
  ...rockyou,
  ...blacklist.slice(BLACKLIST_OVERLAP, BLACKLIST_WALKS.start),
  ...blacklist.slice(BLACKLIST_WALKS.end),
]);

// Speech has few of the names and things that passphrases have, so top passwords replace some words.
const random = seededRandom(1);
const topPassword = (): string | undefined => topPasswords[random(1 + random(topPasswords.length))];
const examples = [...written('sentences').values()].flat().map((line) => line.split(' '));
const sentences = makeSentences(readTrigrams(), examples, SENTENCES).map((words) =>
  words.map((word) => (random(TOP_PASSWORD_ONE_IN) ? word : topPassword())).join(' '),
);

const isPlain = (line: string): boolean => /^[ -~]{1,64}$/.test(line);
const groups = [[...passwords].filter(isPlain), decorated, nearMisses, sentences.filter(isPlain)];
process.stdout.write(groups.map((lines) => `${lines.join('\n')}\n`).join('\n'));
