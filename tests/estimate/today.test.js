// Nothing on a preset's list passes, and the standard preset knows the passwords of this decade.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'pwsieve';
import { tsImport } from 'tsx/esm/api';

const { listed, todaysKinds } = await tsImport('../../bench/today-samples.ts', import.meta.url);
const { top10k, top100k, rockyou, words } = listed();

const passing = ({ check }, passwords) => passwords.filter((password) => check(password).ok);

const PROMISES = {
  'pwsieve/small': { 'the top 10,000': top10k },
  pwsieve: { 'the top 100,000': top100k, RockYou: rockyou, 'the dictionary': words },
};
PROMISES['pwsieve/large'] = PROMISES.pwsieve;

for (const [entry, lists] of Object.entries(PROMISES)) {
  // So that nothing is refused for its length alone.
  const checker = await (await import(entry)).load({ minLength: 1 });
  for (const [name, passwords] of Object.entries(lists)) {
    test(`${entry} refuses all of ${name}: as listed, in lower case and capitalised`, () => {
      assert.ok(passwords.length > 10_000);
      assert.deepEqual(passing(checker, passwords), []);
    });
  }
}

const standard = await load();

for (const { label, most, passwords } of todaysKinds().filter((kind) => kind.most)) {
  test(`at most ${most} of these pass: ${label}`, () => {
    const share = passing(standard, passwords).length / passwords.length;
    assert.ok(share <= most, `${share} do`);
  });
}

const CASES = {
  'what is in a dictionary, or in the top 100,000': [
    'massachusetts',
    'hippopotamus',
    'omgwtfbbq',
    'mapleleafs',
    'left4dead2',
  ],
  "a word, and what a site's rules demand": [
    'Porcupine2026!',
    'Zendaya2026!',
    'BlackPink2026!',
    'Wednesday13th!',
    '4thofJuly',
  ],
  'the words of work': ['TempPassword123!', 'HelpDesk2026!', 'NewHire2026!', 'ProductionServer1'],
  'teams, places, the famous and pets': [
    'Tottenham Hotspur',
    'TorontoMapleLeafs',
    'Indianapolis123',
    'JenniferAniston1',
    'GoldenRetriever1',
  ],
  'couples, players and streets': ['Emma&Noah2019', 'Messi10Barca', '123MainStreet'],
};

for (const [name, passwords] of Object.entries(CASES)) {
  test(`standard refuses ${name}`, () => assert.deepEqual(passing(standard, passwords), []));
}
