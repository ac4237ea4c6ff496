// Prints what a preset's lexicon is chosen from: top-passwords < CANDIDATES
//
// A line is "WEIGHT TEXT", the likeliest first, on the scale of candidates.ts. The texts are the top
// passwords, which people mistype, and well-known lines and numbers, which they cut short.
import { readFileSync } from 'node:fs';
import { frequency, lines, written } from './read.js';

const PASSWORDS = 30_000;
const SHORTEST_LINE = 12;
/** The nth line of a section counts as a password whose rank is n times this. */
const LINE_RANK = 30;
/** The same for the first section: the examples that people have seen given as passwords. */
const EXAMPLE_RANK = 6;

const passwords = lines(readFileSync(0))
  .slice(0, PASSWORDS)
  .flatMap((line): [number, string][] => {
    const [, weight, text] = /^(\d+) \d+ ([a-z\d]{6,})$/.exec(line) ?? [];
    return text ? [[Number(weight), text]] : [];
  });

const sections = [...written('lines').values(), ...written('numbers').values()];
const known = sections.flatMap((texts, section) =>
  texts
    .map((text) => text.replace(/[ '.]/g, ''))
    .map((text, i): [number, string] => {
      const rank = (section === 0 ? EXAMPLE_RANK : LINE_RANK) * (i + 1);
      return [Math.round(1e9 * frequency(rank)), text];
    })
    .filter(([, text]) => text.length >= SHORTEST_LINE && /^[a-z\d]+$/.test(text)),
);

const all = [...passwords, ...known].sort((a, b) => b[0] - a[0]);
process.stdout.write(all.map((fields) => `${fields.join(' ')}\n`).join(''));
