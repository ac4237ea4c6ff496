// Whose verdicts change when an app moves to a drop-in.
import dropIn from 'pwsieve/zxcvbn';
import { GENERATORS } from '../filters/generators.js';
import { generated, PEERS_SAMPLE } from './generated.js';
import { breachSamples, evaluationLists, passphraseLists } from './lists.js';
import { percent, say, shareOf, sized, spread, table } from './measure.js';
import { loadMeters } from './meters.js';

const SAMPLE = 5000;
const PASS_MARKS = [2, 3];
const KINDS = ['8 letters and digits', '12 letters and digits', '3 diceware words, spaces'];

const lists: [name: string, passwords: string[]][] = [
  ...breachSamples('cracked').map(([site, rows]): [string, string[]] => [
    `${site}, a random sample`,
    rows.map(({ password }) => password),
  ]),
  ...passphraseLists(),
  ...evaluationLists(),
  ...GENERATORS.filter(({ name }) => KINDS.includes(name)).map((kind): [string, string[]] => [
    `Random: ${kind.name}`,
    [...generated(kind, PEERS_SAMPLE)],
  ]),
];

say('## How many verdicts flip');
say(`Each table gives the share of passwords that one side accepts and the other refuses, for a site that
requires a score of 2 and for one that requires 3. Both drop-ins give the same scores.`);

for (const peer of (await loadMeters()).filter(({ ours }) => !ours)) {
  const rows = lists.map(([name, list]) => {
    const scores = spread(list, SAMPLE).map((password) => ({
      before: peer.read(password).score,
      after: dropIn(password).score,
    }));
    const shares = PASS_MARKS.flatMap((mark) => [
      shareOf(scores, ({ before, after }) => before >= mark && after < mark),
      shareOf(scores, ({ before, after }) => before < mark && after >= mark),
    ]);
    return [sized(name, scores), ...shares.map(percent)];
  });
  const titles = PASS_MARKS.flatMap((mark) => [
    `${peer.name} at ${mark}: now refused`,
    `${peer.name} at ${mark}: now accepted`,
  ]);
  table(['', ...titles], rows);
}
