// Writes docs/benchmarks.md from the results in build/bench. Every figure is looked up, and the
// words around it must stay true whatever it is, so they give methods and make no comparisons.
import { writeFileSync } from 'node:fs';
import { PEERS_SAMPLE } from './generated.js';
import { count, markdownTable } from './measure.js';
import { missedTargets } from './missed-targets.js';
import { numberIn, range, readResults } from './results.js';

const PRESETS = ['small', 'standard', 'large'];
const PWDB = 'pwdb-top100k';
const UNSEEN = `${PWDB}, in no source`;
const EIGHT = '8 letters and digits';
const TEN = '10 letters and digits';
const DICE = '3 diceware words, spaces';
const EVERY_ROW = /./;

const { cell, cells, quote, misses } = readResults('build/bench');

type Row = string | RegExp;

const at = (benchmark: string, row: Row, column = 'standard'): string =>
  cell(benchmark, row, column).text;
const across = (benchmark: string, row: Row, column: string): string =>
  range(cells(benchmark, row, column));
const sampleOf = (benchmark: string, row: Row, column = 'standard'): string =>
  cell(benchmark, row, column).size;

const share = (part: string, whole: string): string =>
  (numberIn(part) / numberIn(whole)).toLocaleString('en', {
    style: 'percent',
    maximumSignificantDigits: 2,
  });

/** A peer's cell has a figure for `score < 3`, and then one for `score < 4`. */
const pair = (text: string): string[] => text.split(/, | \/ /);

/** One rate for a preset, and a pair for a peer. */
function falseRejects(generator: string, meter: string): string[] {
  const tested = PRESETS.includes(meter) ? at('rejects', generator, 'tested') : count(PEERS_SAMPLE);
  return pair(at('rejects', generator, meter)).map((refused) => share(refused, tested));
}

const opening = (): string => `# Benchmarks

Every figure here is from one run of this command, on ${quote('machine', /machine had (.*)\.\n/)}:

\`\`\`sh
${quote('machine', /variables were `(.*)`/)} make docs/benchmarks.md
\`\`\`

\`make bench\` prints the full tables with their methods and caveats, and also measures Bloom filters and hashcat's
rules. \`small\`, \`standard\` and \`large\` are pwsieve's presets, with default options. A figure that names no preset
is for \`standard\`, and one for zxcvbn that names no threshold is for \`score < 3\`.`;

function catchTable(): string {
  const rows = [...PRESETS, 'zxcvbn', 'zxcvbn-ts'].flatMap((meter) => {
    const labels = PRESETS.includes(meter)
      ? [meter]
      : [3, 4].map((score) => `${meter}, \`score < ${score}\``);
    return labels.map((label, i) => [
      label,
      ...[PWDB, UNSEEN].map((list) => at('catch', label, list)),
      ...[EIGHT, TEN].map((generator) => falseRejects(generator, meter)[i] ?? ''),
    ]);
  });
  const wronged = ['Wrongly refused: 8 random letters and digits', 'Wrongly refused: 10'];
  return markdownTable(['Meter', 'Caught', 'Caught, unseen', ...wronged], rows);
}

function crackersTable(): string {
  const refused = (row: Row): string[] => [
    at('accuracy', row),
    ...pair(at('accuracy', row, 'zxcvbn')),
  ];
  return markdownTable(
    ['Refused, of 8+ characters', 'standard', 'zxcvbn, `score < 3`', 'zxcvbn, `score < 4`'],
    [
      ['000webhost, cracked within 10^10 guesses', ...refused(/cracked within 10\^10/)],
      ['000webhost, never cracked', ...refused(/never cracked/)],
      ['Real passphrases', ...refused('passphrases')],
      [
        'Three random Diceware words',
        ...falseRejects(DICE, 'standard'),
        ...falseRejects(DICE, 'zxcvbn'),
      ],
    ],
  );
}

function caught(): string {
  const [all = '', unseen = ''] = [PWDB, UNSEEN].map((list) => sampleOf('catch', 'standard', list));
  const passing = (benchmark: string, row: Row): string =>
    `${at(benchmark, row)} (${at(benchmark, row, 'zxcvbn')})`;
  const [top, words] = ['Its top 100,000', /^The words and names/];
  return `## How much is caught

Any meter catches more if it refuses more, so read each catch rate beside its false rejects. The first table counts
the ${all} passwords of eight or more characters in ${PWDB}, a list of the commonest in other breaches. The presets'
sources lack ${unseen} of them, or ${share(unseen, all)}, and those are counted again as unseen.

${catchTable()}

The curves move each meter's threshold. Their false rejects are among generated passwords of every kind tested,
some of them short enough to deserve refusal.

![Catch rate against false rejects, as each meter's threshold moves](catch-curves.svg)

The next table compares verdicts with what real crackers found in 000webhost, a breach that pwsieve was
[partly tuned on](#what-was-tuned-on-what). It also tries passphrases that people chose, not all of which are weak.

${crackersTable()}

A user who is refused often tries a trick. These shares of the top passwords of ${PWDB} then pass, at the
thresholds above and with zxcvbn's in brackets: ${passing('tricks', /^pwdb.* typo/)} with a typo and a year,
${passing('tricks', /^pwdb.* counter/)} when repeated with a counter, and ${passing('tricks', /^pwdb.* padded/)} with padding on both sides.
Of dictionary words with a current year and a symbol, ${passing('today', /^A `wamerican` word/)} pass. Any trick that works too often is
among the [missed targets](#missed-targets).

The presets also promise to refuse some lists whole, in the usual capitals. Of ${sampleOf('today', top)} such forms of the
main source's top 100,000 passwords, ${at('today', top)} pass, and of ${sampleOf('today', words)} forms of an English dictionary's words, ${at('today', words)} do.`;
}

function refused(): string {
  const generators = [
    EIGHT,
    '12 letters and digits',
    '15 letters and digits',
    DICE,
    '4 diceware words, spaces',
  ];
  const table = markdownTable(
    ['Password', 'Tested', ...PRESETS],
    generators.map((row) => [
      row,
      ...['tested', ...PRESETS].map((title) => at('rejects', row, title)),
    ]),
  );
  const afterYear = (packs: string): string => across('languages', /after a year$/, packs);
  const tested = quote('languages', /How many of (\S+) generated/);
  const wronged = (packs: string): string => share(at('languages', EIGHT, packs), tested);
  return `## How much is wrongly refused

This table counts the refusals among random passwords, such as a password manager or dice would make.

${table}

Up to ${at('filter', 'standard', 'false positives')} human-looking passwords is called \`common\` by chance, as a filter's false positive.

Knowing more can only add refusals. Depending on the language, ${afterYear('no pack')} of common words that follow a year
are caught with no [language pack](languages.md), and ${afterYear('all packs')} with all of them. On ${tested} passwords of eight random
letters and digits, that takes the false rejects from ${wronged('no pack')} to ${wronged('all packs')}. A few of a company's terms add
${across('terms', EVERY_ROW, 'refused for a term')} false rejects in ${quote('terms', /checks (\S+) generated/)}, depending on the kind of password.`;
}

const warnings = (): string => `## Whether the warnings are true

Each preset explains ${quote('messages', /explains (\S+) real/)} real passwords, and [judges](../bench/truths.ts) that do not ask the checker test
every warning by plain rules and published word lists. They take a rare word for a false one.
The \`word\` warning is false in ${at('messages', '`word`')} cases, \`common\` in ${at('messages', '`common`')},
\`date\` in ${at('messages', '`date`')} and \`keyboard\` in ${at('messages', '`keyboard`')}.

Other passwords are made so that a message would be false. Given a stranger's details, the checker blames them for
${at('messages', /random user's details/)} of guessable passwords, and it calls ${at('messages', /^A first name and a year/)} of first names with a year a pattern.`;

function large(): string {
  const kilobytes = (row: string): string => at('catch', row, 'kB');
  const ofPeer = (name: string): string => kilobytes(`${name}, \`score < 3\``);
  const table = markdownTable(
    ['Preset', 'kB', 'Top passwords in which it finds typos'],
    PRESETS.map((preset) => [preset, kilobytes(preset), at('filter', preset, 'lexicon')]),
  );
  return `## How large

A size is what a page loads, once it is bundled, minified and compressed with Brotli. Each preset's includes
${quote('catch', /includes (\S+ kB) of code/)} of code.

${table}

By the same measure zxcvbn is ${ofPeer('zxcvbn')} kB, zxcvbn-ts is ${ofPeer('zxcvbn-ts')} kB and the drop-in \`pwsieve/zxcvbn\` is ${ofPeer('`pwsieve/zxcvbn`')} kB.
A language pack adds ${across('languages', EVERY_ROW, 'kB')} kB. Once loaded, pwsieve holds ${at('startup', 'memory', 'pwsieve')} of memory, and zxcvbn ${at('startup', 'memory', 'zxcvbn')}.

A filter that you build from a million passwords takes ${at('filter', 'default', 'bits an entry')} bits for each. A filter of breached SHA-1 hashes
takes ${at('breach', 'pwsieve, file', 'Bits a hash')} bits a hash, at one false positive in a billion, and a remote lookup in it has replies of up to
${across('breach', EVERY_ROW, 'Largest reply, kB')} kB.`;
}

function fast(): string {
  const columns = ['pwsieve', 'speed vs zxcvbn', 'speed vs zxcvbn-ts'];
  const table = markdownTable(
    ['Passwords', '`check`, µs', 'Speed against zxcvbn', 'Speed against zxcvbn-ts'],
    Object.entries({ both: 'Human and generated', human: 'Human only' }).flatMap(
      ([sample, label]) =>
        ['Node', 'Chromium'].map((place) => [
          `${label}, ${place}`,
          ...columns.map((column) => at('speed', `${sample}, ${place}`, column)),
        ]),
    ),
  );
  const inPage = (column: string): string => at('speed', 'both, Chromium', column);
  const ofMostHashes = (column: string) => cells('breach', 'pwsieve, pipe', column).at(-1)?.text;
  return `## How fast

Times vary between runs, so compare the ratios, whose sides are measured in turns. The human passwords are from
Django's list.

${table}

On the mix in Chromium, \`explain\` runs at ${inPage('`explain` vs zxcvbn')} the speed of zxcvbn. The drop-in, which in a page uses plain
JavaScript, runs at ${inPage('`pwsieve/zxcvbn` vs zxcvbn')} the speed of zxcvbn and ${inPage('`pwsieve/zxcvbn` vs zxcvbn-ts')} that of zxcvbn-ts.

On Node, the first verdict comes ${at('startup', 'time', 'pwsieve')} after the import, and zxcvbn's after ${at('startup', 'time', 'zxcvbn')}. A check takes
${at('languages', 'Django', 'ratio')}× as long with every language pack, and ${at('terms', 'Django', 'words')} as long with a thousand English words as terms.
Passwords of the greatest length that is allowed by default, most of them crafted to be slow, take
${across('worst', EVERY_ROW, '1,024 characters')} µs.

\`pwsieve build\` makes a filter of a million passwords in ${at('build', '`pwsieve build`', 'ms')} ms. For ${ofMostHashes('Hashes')} SHA-1 hashes it needs
${ofMostHashes('Seconds')} seconds and ${ofMostHashes('Peak MB')} MB of memory.`;
}

function moving(): string {
  const lists = {
    'A sample of 000webhost': /^000webhost/,
    [PWDB]: PWDB,
    'Real passphrases': 'passphrases',
    'Eight random letters and digits': `Random: ${EIGHT}`,
    'Three random Diceware words': `Random: ${DICE}`,
  };
  const changes = [3, 2].flatMap((mark) => [`${mark}: now refused`, `${mark}: now accepted`]);
  const table = markdownTable(
    ['Passwords', ...changes.map((change) => `At ${change}`)],
    Object.entries(lists).map(([label, row]) => [
      label,
      ...changes.map((change) => at('flips', row, `zxcvbn at ${change}`)),
    ]),
  );
  return `## Moving from zxcvbn

These shares of verdicts flip when a site that requires a score of 3, or of 2, [moves to a drop-in](from-zxcvbn.md).
\`make bench ONLY=flips\` also gives them for zxcvbn-ts.

${table}`;
}

const tuned = (): string => `## What was tuned on what

The presets and the estimator are trained on [public sources](../filters/presets/NOTICE.md), which include RockYou and
Mark Burnett's top million. They are judged on other data:

- the common passwords that Django ships;
- ${PWDB}, from Ata Hakçıl's [Pwdb-Public](https://github.com/ignis-sec/Pwdb-Public);
- ${sampleOf('accuracy', 'passphrases')} passphrases from [MASCARA](https://github.com/Mainack/MASCARA-passphrase-code-data), by Mukherjee and others;
- 000webhost, in [Golla and Dürmuth's samples](https://github.com/RUB-SysSec/Password-Strength-Meter-Accuracy), with
  guess numbers from Carnegie Mellon's Password Guessability Service.

**These data are not fully independent.** Results on all of them guided how the sources are weighted, the discount for
phrases, how each preset divides its bytes and the rules for warnings. The estimator is fitted to generated samples
that resemble the tricks above, and the dictionary is one of its sources. The language packs are mostly judged on
words from film subtitles, which their source also counts.

**Expect lower figures on another breach than on 000webhost**, which the peers were not tuned on. \`make fit\` never
sees it, but it calibrates \`guessesLog10\`. It also guided which entries a preset keeps, the generated samples, the neural
network's training and weight, and the [constants](../core/estimate/costs/choices.h) for the pass mark, sites' policies,
unseen habits, phrases and capitals. On its passwords of eight or more characters, the estimate has a rank correlation
of ${at('accuracy', /unweighted$/)} with the guesses that crackers needed, and zxcvbn's has ${at('accuracy', /unweighted$/, 'zxcvbn')}.`;

const missed = (): string => `## Missed targets

${missedTargets(misses)}`;

const sections = [opening, caught, refused, warnings, large, fast, moving, tuned, missed];
writeFileSync('docs/benchmarks.md', `${sections.map((section) => section()).join('\n\n')}\n`);
