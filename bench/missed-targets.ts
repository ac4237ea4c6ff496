// The last section of docs/benchmarks.md: every figure that a run marked as a miss, with its cause.
import { type Cell, range } from './results.js';

interface Cause {
  /** Which misses it explains, as "BENCHMARK: ROW: COLUMN". */
  of: RegExp;
  /** It must be true of any one or more of those. */
  tell(misses: Cell[], target: string): string;
}

const list = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);
const each = (misses: Cell[], tell: (miss: Cell) => string): string => list(misses.map(tell));
const figures = (misses: Cell[]): string => each(misses, ({ text }) => text);

function byTrick(misses: Cell[]): string {
  const trickOf = ({ row }: Cell): string => row.replace(/.*: /, '');
  const lines = [...new Set(misses.map(trickOf))].map((trick) => {
    const its = misses.filter((miss) => trickOf(miss) === trick);
    const shares = each(its, ({ row, text }) => `${text} of ${row.replace(/:.*/, '')}`);
    return `  - ${trick}: ${shares} (target ${its[0]?.missed})`;
  });
  return `${lines.join(';\n')}.`;
}

const CAUSES: Cause[] = [
  {
    of: /^tricks: A word between two numbers/,
    tell: (
      misses,
      target,
    ) => `**A word between two numbers**, such as \`1965_basket_251\`, passes ${figures(misses)} of the time,
  against a target of ${target}. No pattern covers the whole shape, so the estimate pays for each piece and each join.`,
  },
  {
    of: /^tricks: (pwdb-top100k|Django): /,
    tell: (
      misses,
    ) => `**Tricks played on other sites' top passwords** work too often. A trick adds a few bits, which is enough when the preset
  takes the password for a rare one or lacks it. Django's list is in no order, so its top is an arbitrary sample. These shares pass:
${byTrick(misses)}`,
  },
  {
    of: /^tricks: An English word of/,
    tell: (
      misses,
      target,
    ) => `**Long words from Wikipedia** pass ${figures(misses)} of the time, against a target of ${target}. They are
  mostly names and technical terms that the presets' sources lack.`,
  },
  {
    of: /^today: Its possessives/,
    tell: (
      misses,
    ) => `**The dictionary's possessives** should all be refused, but of ${misses[0]?.size} forms,
  ${each(misses, ({ text, column }) => `\`${column}\` passes ${text}`)}. The presets are built from the
  nouns alone, and a rare one with \`'s\` can reach the pass mark.`,
  },
  {
    of: /^messages: `word`: large/,
    tell: (
      misses,
      target,
    ) => `**The \`word\` warning of \`large\`** is false in ${figures(misses)} cases, against a target of ${target}.
  That preset calls any listed run of letters a word, and lists many handles, brands and names that the judge lacks.`,
  },
  {
    of: /^messages: `(words|substitutions|capitals)`/,
    tell: (misses, target) => `**Rarer warnings** miss the target of ${target}:
  ${each(misses, ({ row, column, text }) => `${row} in \`${column}\` (${text})`)}.
  A filter's false positive can be taken for a word, and a word with odd capitals for several.`,
  },
  {
    of: /^speed: .*: speed vs zxcvbn$/,
    tell: (
      misses,
      target,
    ) => `**\`check\` should run at ${target} zxcvbn's speed**, and reaches ${range(misses)}. Its search is exact, so it
  looks up every likely stretch of the password in every list and disguise, and then runs a neural network.`,
  },
  {
    of: /^terms: .*`Acme`: numbered names/,
    tell: (
      misses,
      target,
    ) => `**A thousand terms with one prefix** make a password with that prefix take ${figures(misses)} as long, against
  a limit of ${target}. They share one place in the index of terms, so each is compared with the password.`,
  },
  {
    of: /^worst: U\+FDFA/,
    tell: (
      misses,
      target,
    ) => `**The slowest crafted input** takes ${range(misses)} as long as random text, against a limit of ${target}.
  It is made of U+FDFA, which Unicode normalises to a whole phrase.`,
  },
];

const placeOf = ({ benchmark, row, column }: Cell): string => `${benchmark}: ${row}: ${column}`;

const unexplained = ({ benchmark, row, column, text, missed }: Cell): string =>
  `**The \`${benchmark}\` benchmark** has ${text} for "${row}" under "${column}", against a target of ${missed}.
  The cause has not been found.`;

export function missedTargets(misses: Cell[]): string {
  const explained = CAUSES.flatMap(({ of, tell }) => {
    const its = misses.filter((miss) => of.test(placeOf(miss)));
    return its[0]?.missed ? [tell(its, its[0].missed)] : [];
  });
  const others = misses.filter((miss) => !CAUSES.some(({ of }) => of.test(placeOf(miss))));
  const items = [...explained, ...others.map(unexplained)];
  return items.map((item) => `- ${item}`).join('\n') || 'This run met every target.';
}
