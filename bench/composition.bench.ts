// Whether listed passwords are still found inside longer ones, and what more filters cost.
import { build } from 'pwsieve/build';
import { GENERATORS } from '../filters/generators.js';
import { generated, limitFor } from './generated.js';
import { evaluationPaths, lengthOf, readLines, zxcvbnList } from './lists.js';
import { atMost, count, finePercent, say, shareOf, TOP_1M, table } from './measure.js';
import { loadPreset, PRESETS } from './meters.js';

const GENERATED = 50_000;
const MOST_PASSING = 0.004;
const WORD_LISTS = [
  'common/src/passwords',
  'en/src/commonWords',
  'en/src/lastnames',
  'en/src/wikipedia',
];

async function reportAppended(): Promise<void> {
  const { bytes } = await build(TOP_1M);
  const checkers = [
    ...(await Promise.all(Object.values(PRESETS).map((entry) => loadPreset(entry)))),
    await loadPreset('pwsieve/core', { filters: [bytes] }),
  ];
  const rows = evaluationPaths().map(([name, path]) => {
    const passwords = [...new Set(readLines(path))].filter((password) => lengthOf(password) >= 7);
    const cells = checkers.map(({ has, check }) => {
      const listed = passwords.filter((password) => has(password));
      const passing = shareOf(listed, (password) => check(`${password}1`).ok);
      return `${atMost(MOST_PASSING, passing, finePercent)} of ${count(listed.length)}`;
    });
    return [name, ...cells];
  });
  say(`Is a listed password still caught with \`1\` appended? The table gives the share that passes, among listed
passwords of 7+ characters. The limit is ${finePercent(MOST_PASSING)}.`);
  table(['', ...Object.keys(PRESETS), 'top-1M alone'], rows);
}

async function reportMoreFilters(): Promise<void> {
  const filters = [];
  for (const list of WORD_LISTS) {
    const words = zxcvbnList(list);
    filters.push((await build(Buffer.from(words.slice(0, 10_000).join('\n')))).bytes);
  }
  const checkers = [await loadPreset('pwsieve'), await loadPreset('pwsieve', { filters })];
  const rows = GENERATORS.filter(({ name }) => /^(8|10) /.test(name)).map((generator) => {
    const passwords = [...generated(generator, GENERATED)];
    const shares = checkers.map(({ check }) => shareOf(passwords, (p) => !check(p).ok));
    return [
      generator.name,
      ...shares.map((share) => atMost(limitFor(generator), share, finePercent)),
    ];
  });
  say(`Do more filters cause more false rejects among ${count(GENERATED)} generated passwords? The four added here hold
zxcvbn-ts's top 10,000 passwords, English words, surnames and Wikipedia words. The limits are the presets' own.`);
  table(['generator', 'standard', 'with four more'], rows);
}

say('## Suffixes and extra filters');
await reportAppended();
await reportMoreFilters();
