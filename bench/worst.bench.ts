// The inputs that take longest within the default limits, against a random password as long.
import type { CheckOptions } from 'pwsieve';
import packs from 'pwsieve/languages';
import { seededRandom } from '../filters/generators.js';
import { atMost, figure, multiple, race, say, table } from './measure.js';
import { loadPreset } from './meters.js';

type Check = (...args: ReturnType<Input>) => unknown;

/** Makes an input whose password has this many characters. */
type Input = (length: number) => [password: string, options?: CheckOptions];

const MOST_RATIO = 50;

const random = seededRandom(1);

/** These inputs have one UTF-16 unit to a character. */
const repeat = (unit: string, length: number): string => ''.padEnd(length, unit);

function draw(choices: Iterable<string>, length: number): string {
  const all = [...choices];
  return repeat(Array.from({ length }, () => all[random(all.length)]).join(''), length);
}

/** A little of something else has the long text read in a second way too. */
const amongLigatures = (other: string, length: number): string =>
  draw([other, ...repeat('\ufdfa', 6)], length);

/** With all the context and previous password that a check reads, made in the same way. */
const withHints =
  (make: (length: number) => string): Input =>
  (length) => [
    make(length),
    { context: Array.from({ length: 8 }, () => make(length / 4)), previous: make(length) },
  ];

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const ALPHANUMERIC = `${LETTERS}${LETTERS.toUpperCase()}0123456789`;
const SYLLABLES = Array.from({ length: 11_172 }, (_, i) => String.fromCharCode(0xac00 + i));
const BASELINE: Input = (length) => [draw(ALPHANUMERIC, length)];

const INPUTS: Record<string, Input> = {
  'one letter': (n) => [repeat('a', n)],
  'a repeated word': (n) => [repeat('password', n)],
  'l33t symbols': (n) => [draw('4@83!1|0$57+', n)],
  'short words': (n) => [draw(['a', 'i', 'an', 'in', 'the', 'to', 'me', 'on', 'er'], n)],
  'digits that make dates': (n) => [draw('012', n)],
  'the same, with birthdays as context': (n) => [
    draw('012', n),
    { context: ['2011-11-11', '2001-02-12'] },
  ],
  'four neighbouring keys': (n) => [draw('asdf', n)],
  'l33t, accents, doubled letters and spaces': (n) => [
    draw(['é', 'aa', '1', '3', 'vv', 'n', 'r', ' '], n),
  ],
  'Hangul, at several keystrokes a syllable': (n) => [draw(SYLLABLES, n)],
  'combining marks out of order': (n) => [
    `a${repeat('\u0301', n / 2)}${repeat('\u0316', n / 2 - 1)}`,
  ],
  '`a`, with 8,000 more as context': (n) => [repeat('a', n), { context: [repeat('a', 8000)] }],
  'U+FDFA, which normalizes to 18 letters': (n) => [repeat('\ufdfa', n)],
  'U+FDFA, with 254 more as context': (n) => [
    repeat('\ufdfa', n),
    { context: [repeat('\ufdfa', 254)] },
  ],
  'U+FDFA †': withHints((n) => repeat('\ufdfa', n)),
  'U+FDFA among `1`s': (n) => [amongLigatures('1', n)],
  'U+FDFA among `1`s †': withHints((n) => amongLigatures('1', n)),
  'U+FDFA among `vv`s †': withHints((n) => amongLigatures('vv', n)),
  'U+FDFA among Cyrillic †': withHints((n) => amongLigatures('я', n)),
  'U+FDFA, then one of each disguise †': withHints((n) => `${repeat('\ufdfa', n - 8)}1vvéaaяA`),
  'signs that normalize to Latin words †': withHints((n) =>
    draw('\u33af\u33ae\u33d8\u33c2\u3389\u2177\u2487', n),
  ),
  'signs that normalize to kana words †': withHints((n) =>
    draw('\u3316\u3315\u3317\u3319\u3332\u3356', n),
  ),
  'words of one letter †': withHints((n) => draw(['a ', 'b '], n)),
  'two letters †': withHints((n) => draw('ab', n)),
  'random letters and digits †': withHints((n) => draw(ALPHANUMERIC, n)),
  'the previous password, edited': (n) => [
    `xyz${repeat('ab', n - 3)}`,
    { previous: repeat('ab', n) },
  ],
};

/** In milliseconds. A long check is likelier than a short one to be kept waiting for a core. */
function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** In microseconds, and as a multiple of the baseline's time in the same race. */
function time(check: Check, input: Input, length: number): [micros: string, ratio: string] {
  const [worst, usual] = [input(length), BASELINE(1024)];
  const times = race({ worst: () => check(...worst), usual: () => check(...usual) }, 7, cpuTime);
  return [figure(1000 * times.worst), atMost(MOST_RATIO, times.worst / times.usual, multiple)];
}

const standard = await loadPreset('pwsieve');
const largest = await loadPreset('pwsieve/large', { languages: packs });
for (const checker of [standard, largest]) {
  for (const input of Object.values(INPUTS)) checker.explain(...input(1024));
}

say('## The slowest inputs');
say(`Can a crafted password make \`check\` slow? Times are CPU microseconds on Node with the standard preset. Ratios
compare 1,024 crafted characters with as many random letters and digits; the limit is ${multiple(MOST_RATIO)}. † adds the
longest context and \`previous\` that a check reads, crafted likewise.`);
table(
  [
    'password',
    '256 characters',
    '1,024 characters',
    'ratio',
    'ratio, `explain`',
    'ratio, large with all packs',
  ],
  Object.entries({ 'random letters and digits': BASELINE, ...INPUTS }).map(([name, input]) => [
    name,
    time(standard.check, input, 256)[0],
    ...time(standard.check, input, 1024),
    time(standard.explain, input, 1024)[1],
    time(largest.check, input, 1024)[1],
  ]),
);
say(`U+FDFA makes both the password and its context 18 times as long. \`explain\` also runs the matchers at
positions that \`check\` skips.`);
