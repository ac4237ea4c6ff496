// What a site's terms cost: in false rejects, and in time.
import { GENERATORS } from '../filters/generators.js';
import { generated } from './generated.js';
import { djangoList, zxcvbnList } from './lists.js';
import { atMost, count, figure, multiple, race, say, table } from './measure.js';
import { loadPreset } from './meters.js';

const FOUR = ['Widgetron', 'Acme Rocket', 'Acme', 'Seattle'];
const SAMPLE = 50_000;
const MOST_REFUSED = SAMPLE / 2000;
const MOST_SLOWDOWN = 2;

const [none, four] = await Promise.all([
  loadPreset('pwsieve'),
  loadPreset('pwsieve', { terms: FOUR }),
]);

say('## Terms');
say(`How many false rejects do terms add? The standard preset checks ${count(SAMPLE)} generated passwords with and without
${FOUR.map((term) => `\`${term}\``).join(', ')}. The limit is ${MOST_REFUSED}.`);
table(
  ['generator', 'refused for a term'],
  GENERATORS.map((generator) => {
    const refused = [...generated(generator, SAMPLE)].filter(
      (p) => !four.check(p).ok && none.check(p).ok,
    );
    return [generator.name, atMost(MOST_REFUSED, refused.length, count)];
  }),
);

const english = zxcvbnList('en/src/wikipedia');
const thousands = await Promise.all(
  [
    english.filter((word) => word.length >= 5).slice(5000, 6000),
    Array.from({ length: 1000 }, (_, i) => `Acme Project ${i}`),
  ].map((terms) => loadPreset('pwsieve', { terms })),
);
const human = djangoList().filter((_, index) => index % 4 === 0);
const samples = {
  Django: human,
  'the same, after `Acme`': human.map((p) => `Acme${p}`),
  generated: GENERATORS.flatMap((generator) => [...generated(generator, 150)]),
};

say(`How much do 1,000 terms slow a \`check\` on Node? They are English words, or names numbered from
\`Acme Project 0\`. The limit is ${multiple(MOST_SLOWDOWN)}.`);
table(
  ['passwords', 'no terms, µs', 'words', 'numbered names'],
  Object.entries(samples).map(([name, passwords]) => {
    const runs = [none, ...thousands].map(({ check }, i) => [
      i,
      () => passwords.map((p) => check(p)),
    ]);
    const [base = 0, ...others] = Object.values(race(Object.fromEntries(runs), 15));
    return [
      name,
      figure((1000 * base) / passwords.length),
      ...others.map((time) => atMost(MOST_SLOWDOWN, time / base, multiple)),
    ];
  }),
);
