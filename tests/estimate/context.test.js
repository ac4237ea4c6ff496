// Names and the previous password, with a list that knows none of them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'pwsieve';
import ko from 'pwsieve/languages/ko';
import ru from 'pwsieve/languages/ru';
import zh from 'pwsieve/languages/zh';
import { costOf } from '../support/cost.js';
import { checkerOf } from '../support/filters.js';

const checker = await checkerOf(['nothing']);
const standard = await load({ context: ['Example Shop'] });
const bits = (password, context) => costOf(checker.check(password, { context }));

function assertQuoted(context, passwords) {
  for (const password of passwords) {
    for (const { check } of [checker, standard]) {
      assert.equal(check(password, { context }).reason, 'context', password);
    }
    assert.equal(checker.check(password).reason, null, password);
  }
}

test('context words count as they are, in l33t and backwards', () => {
  const context = ['marlow.quince@example.org', null, 'Zoë Vasquez', undefined, 'jdoe4471'];
  assertQuoted(context, [
    'marlow.quince88',
    'QuinceMarlow',
    'm4rl0w-qu1nce',
    'ecniuq.wolram',
    'example2026!',
    'ZOË+VASQUEZ',
    '4471.jdoe.4471',
    context[0],
  ]);
  assert.equal(checker.check('marlow vR7kQ2mXw9LpT4z', { context }).reason, null);
  assert.equal(checker.check('aaaaaaaaaaaa', { context }).reason, 'guessable');
  assert.equal(standard.check('marlow paints seven brittle kettles', { context }).reason, null);
  assert.equal(bits('qu1nce', ['quince']), bits('mar1ow', ['marlow']));
});

test("a name's parts count in any order, with any separators", () => {
  const others = ['user7@example.org', 'Example Shop'];
  assertQuoted(
    [...others, 'Mary Jane Watson'],
    ['Mary.Jane.Watson123', 'Watson_Jane_Mary1987', 'JaneWatsonMary!'],
  );
  assertQuoted(
    [...others, 'Maria da Silva Santos'],
    ['Maria.da.Silva.Santos', 'Santos-da-Silva-Maria7'],
  );
  assertQuoted(['Anne-Sophie van der Meer'], ['AnneSophieVanDerMeer14031990']);
  assertQuoted(["Sean O'Connor"], ["SeanO'Connor123", 'OConnorSean99', 'sean o’connor']);
  assertQuoted(['Wei', 'Li', 'Xiaoqing'], ['li.xiaoqing.wei']);
  assertQuoted(['Марлоу Квинс'], ['rdbycvfhkje']);
  // With no context, Cyrillic letters are still taken for a word.
  for (const { check } of [checker, standard]) {
    const reasons = [['Марлоу Квинс'], []].map(
      (context) => check('квинсмарлоу', { context }).reason,
    );
    assert.deepEqual(reasons, ['context', 'guessable']);
  }
});

test('letters count in their usual ASCII forms', () => {
  assertQuoted(['Søren Kjærgaard'], ['SorenKjaergaard', 'KjaergaardSoeren1']);
  assertQuoted(['Nguyễn Văn Đức'], ['nguyenvanduc', 'DucNguyen1990']);
  assertQuoted(['Łukasz Żółkiewski'], ['LukaszZolkiewski1']);
  assertQuoted(['Jürgen Großmüller'], ['JuergenGrossmueller', 'grossmuller.jurgen']);
  assertQuoted(['Đorđe Şahin'], ['DjordjeSahin77']);
  assertQuoted(['Zoe Vasquez'], ['Zoë-Väsquez']);
});

test('a long stretch of a word counts, and a short one does not', () => {
  const context = ['thandiwenkosazana84@example.org'];
  assertQuoted(context, ['nkosazana84', 'Thandiwe2026!', 'wenkosazan77']);
  assert.equal(bits('x7%kosaq', context), bits('x7%kosaq'));
});

test('however many items there are, a full name does not pass', async () => {
  const items = Array.from({ length: 5000 }, (_, i) => `item${i.toString(36)}`);
  const site = await checkerOf(['nothing'], { context: items });
  const context = ['Vasquez', 'Quince', 'Marlow'];
  assert.equal(site.check('Marlow.Quince.Vasquez87', { context }).reason, 'context');
});

test('a name is found after any amount of padding', () => {
  for (const padding of ['1', '!', 'il', '1!i', 'lili1', 'l1']) {
    for (const count of [15, 16, 17, 40, 100, 200]) {
      for (const name of ['Ilinca', 'Lin']) {
        const password = padding.repeat(count) + name;
        const { start, kind } = standard.explain(password, { context: [name] }).pieces.at(-1);
        assert.deepEqual([kind, password.slice(start)], ['context', name], password);
      }
    }
  }
});

test('l33t costs the same in a name as in a listed word', async () => {
  const listed = await checkerOf(['quonzath']);
  for (const typed of ['qu0nzath', 'qu0nz@7h']) {
    const inName = bits(`${typed}#x7Qz9Lp`, ['quonzath']) - bits('quonzath#x7Qz9Lp', ['quonzath']);
    const inWord =
      costOf(listed.check(`${typed}#x7Qz9Lp`)) - costOf(listed.check('quonzath#x7Qz9Lp'));
    assert.ok(inName > 4 && Math.abs(inName - inWord) < 1.5, `${inName}, ${inWord}`);
  }
});

test('an address counts with its signs spelt out, or with a tag', () => {
  const context = ['tomas.reyes@example.org'];
  assertQuoted(context, [
    'tomas.reyes(at)example(dot)org',
    'Tomas Reyes at example dot org',
    'tomas[dot]reyes[at]example.org1',
    'tomas.reyes (at) example (dot) org',
    ...['shop', 'electricity', 'shop1', 'news2024', 'Gas-Bill', 'subscriptions'].map(
      (tag) => `tomas.reyes+${tag}@example.org`,
    ),
  ]);
  for (const password of [
    'tomas.reyes+vR7kQ2mXw9LpT4z@example.org',
    'tomas.reyes+kwpzmfhuqbxnrtd@example.org',
    'r+K7#vQ2x$Lm9@e5',
    's+K7#vQ2x$Lm9@e5',
    'Tomas#XkQzVbWpFjGh!Reyes',
    'tomas-velvet-reyes-quarry-example',
  ]) {
    assert.ok(standard.check(password, { context }).ok, password);
  }
});

test('with a pack, the syllables of a name have initials', async () => {
  const { check } = await load({ languages: [ko, zh] });
  for (const [password, name] of [
    ['kmj950412!', '김민준'],
    ['Pjh#19901130', '박지훈'],
    ['wxm@19880723', '王小明'],
    ['zhangwq1990!', '张伟强'],
  ]) {
    assert.equal(check(password, { context: [name] }).reason, 'context', password);
  }
});

test('on an English keyboard, ё and the capitals that come out as signs are letters', async () => {
  assertQuoted(['Алёна Королёва'], ['Rjhjk`df1995', 'Fk`yfRjhjk`df']);
  assertQuoted(['Борис Жуков'], ['<jhbc:erjd1990']);
  const { explain } = await load({ languages: [ru] });
  for (const password of ['rjn`yjr2010', 'ht,`yjr2010', ':tyobyf2010'])
    assert.equal(explain(password).warning, 'word', password);
});

test('the context is blamed for a name or its initials, and not for a coincidence', () => {
  for (const [password, item, warning, kinds] of [
    ['WuLi2026!', 'Li Wu', 'context'],
    ['wuli2026!', 'Li Wu', 'context'],
    ['Js1985!!', 'John Smith', 'context'],
    ['dolphin120399', '1999-03-12', 'context'],
    ['dolphin123', '1999-03-12', 'word', 'word likely'],
    ['dolphin99', '1999-03-12', 'word', 'word likely'],
    ['Password!is2020', 'Ian Smith', 'word'],
    ['Christmas2020', 'Chris Li', 'word', 'word date'],
  ]) {
    const explanation = standard.explain(password, { context: [item] });
    assert.equal(explanation.warning, warning, password);
    if (kinds) assert.equal(explanation.pieces.map(({ kind }) => kind).join(' '), kinds, password);
  }
});

test('the context is blamed whenever the password would pass without it', () => {
  const context = ['Ann Li', '1999-03-12', '+1 415 555 0132'];
  let decided = 0;
  for (const rest of [
    'kWq7z',
    'kWq7zp',
    'x#9Lq',
    'kettle#x',
    'brittle_q',
    'Zq#k',
    'v8#Kq',
    'pW3zx',
  ]) {
    for (const scrap of ['99', '123', '312', '1999', '0312', '0132', 'ann', 'li']) {
      const { ok, reason, pieces } = standard.explain(rest + scrap, { context });
      if (ok || !standard.check(rest + scrap).ok) continue;
      decided++;
      assert.deepEqual([reason, pieces.at(-1).kind], ['context', 'context'], rest + scrap);
    }
  }
  assert.ok(decided >= 10, `${decided}`);
});

test("the site's context joins each check's own, which is then forgotten", async () => {
  const site = await checkerOf(['nothing'], { context: ['Quince'] });
  assert.equal(site.check('marlow quince', { context: ['Marlow'] }).reason, 'context');
  assert.equal(site.check('marlow quince').reason, null);
  assert.equal(site.check('quince-1987').reason, 'context');
});

test('a small edit of the previous password is no new password', async () => {
  const previous = 'Tq4$wn8Rz!2026';
  const edits = [
    'Tq4$wn8Rz!2027',
    'tQ4$WN8rZ!2026',
    'Tq4$xn8Rz?2O26',
    'q4$wn8Rz!202',
    'zTq4$w#n8Rz!2026x',
  ];
  const reworked = [`${previous}July`, '2026!Tq4$wn8Rz', '6202!zR8nw$4qT', previous.repeat(2)];
  for (const password of [previous, ...edits, ...reworked]) {
    const { reason, warning } = standard.explain(password, { previous });
    assert.deepEqual([reason, warning], ['context', 'previous'], password);
    assert.equal(standard.check(password).reason, null, password);
  }
  const lenient = await checkerOf(['nothing'], { minScore: 0 });
  for (const password of edits)
    assert.equal(lenient.check(password, { previous }).reason, 'context');
  assert.equal(standard.check('жщфюцэъб漢ψξ😀', { previous: 'жщфюцэб字ψξ😀' }).reason, 'context');
});

test('a new password may share a little with the previous one', () => {
  for (const password of ['vR7kQ2mXw9LpT4z', 'hobzur-9Kefty-2026', 'Tq4 brittle kettles argue']) {
    assert.equal(standard.check(password, { previous: 'Tq4$wn8Rz!2026' }).reason, null, password);
  }
  for (const previous of ['', null, undefined, 'x'.repeat(1e6)]) {
    assert.equal(standard.check('vR7kQ2mXw9LpT4z', { previous }).reason, null);
  }
});
