// An attack on the meter: how many of a real cracker's first guesses it would let a user choose.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { evaluationPaths, lengthOf, readLines } from './lists.js';
import { count, percent, say, shareOf, spread, TOP_1M, table } from './measure.js';
import { loadMeters } from './meters.js';

const RULES = ['best64', 'rockyou-30000', 'dive'];
const [WORDS, MOST_RULES, SAMPLE, PEERS_SAMPLE] = [1000, 1000, 100_000, 2000];

/** The distinct results of 8 or more printable characters, sorted, as hashcat keeps no order. */
function guesses(name: string, words: string[]): string[] {
  const rules = readLines(`/usr/share/hashcat/rules/${name}.rule`).filter((line) =>
    /^[^#]/.test(line),
  );
  writeFileSync('build/bench/attack.rule', `${spread(rules, MOST_RULES).join('\n')}\n`);
  writeFileSync('build/bench/attack.txt', `${words.join('\n')}\n`);
  const output = execFileSync(
    'hashcat',
    ['--stdout', '--rules-file', 'build/bench/attack.rule', 'build/bench/attack.txt'],
    { maxBuffer: 2 ** 28, encoding: 'latin1' },
  );
  return [...new Set(output.split('\n'))]
    .filter((guess) => /^[ -~]+$/.test(guess) && lengthOf(guess) >= 8)
    .sort();
}

const meters = await loadMeters();
say("## Against a cracker's rules");
say(`How many of a cracker's early guesses pass? Lower is better; weigh it against the
[false rejects](#false-rejects).`);
say(`Debian's hashcat applies up to ${count(MOST_RULES)} evenly spaced rules from a file to a list's top ${count(WORDS)}. Of the
distinct guesses with 8+ printable characters, presets are given up to ${count(SAMPLE)} and peers ${count(PEERS_SAMPLE)}. Nothing
is trained on these rules, but the pwdb results prompted one pattern: a number inside a common password.`);
table(
  ['list', 'rules', 'guesses', ...meters.map(({ name }) => name)],
  [['top-1M', TOP_1M] as const, ...evaluationPaths()].flatMap(([list, path]) =>
    RULES.map((name) => {
      const all = guesses(name, readLines(path).slice(0, WORDS));
      const shares = meters.map(({ ours, read }) =>
        shareOf(spread(all, ours ? SAMPLE : PEERS_SAMPLE), (guess) => !read(guess).refused),
      );
      return [list, `\`${name}\``, count(all.length), ...shares.map(percent)];
    }),
  ),
);
