// `pwsieve check` on a table, such as a password manager's export.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { workspace } from '../support/cli.js';

const STRONG = 'vR7kQ2mXw9LpT4z';

const EXPORT = `name,url,username,password,note
Shop,https://shop.example,ann@example.org,password123,
Bank,https://bank.example,ann,"${STRONG},""x","PIN at home,
in the drawer"

Mail,https://mail.example,quillfeatherzorb,Quillfeatherzorb1
A note,,,,no password here
`;
const VERDICTS = 'common\nok\ncontext\nempty\n';
const AUDIT = 'check --column password --context-column name --context-column 3';

/** By the program and the ways to name its column. Each has a login, and an item with no password. */
const VAULTS = {
  'Bitwarden login_password 10': `folder,favorite,type,name,notes,fields,reprompt,login_uri,login_username,login_password,login_totp
,,login,Shop,,,0,https://shop.example,ann,${STRONG},
,,note,Shed,"Left of
the door",,0,,,`,
  'Firefox 3': `"url","username","password","httpRealm","formActionOrigin","guid","timeCreated","timeLastUsed","timePasswordChanged"
"https://shop.example","ann","${STRONG}",,"","{a}","1","2","3"
"https://mail.example","ann","",,"","{b}","1","2","3"`,
  'KeePass 3': String.raw`"Account","Login Name","Password","Web Site","Comments"
"The \"Shop\", Inc.","ann","${STRONG}","","C:\\"
"Shed","","","","Left of the door"`,
  'Keeper 4': `"Home","Shop","ann","${STRONG}","https://shop.example","",""
"Home","Shed","","","","Left of the door",""`,
  'RoboForm pwd 5': `\ufeffName,Url,MatchUrl,Login,Pwd,Note,Folder,RfFieldsV2
Shop,https://shop.example,,ann,${STRONG},,/Home,"User ID$,,,txt,ann","Password$,,,pwd,${STRONG}"
Shed,,,,,Left of the door,`,
};

describe('pwsieve check --column', { concurrency: 2 }, () => {
  test('prints a line for each row, however the table was saved', async (t) => {
    const { run } = workspace(t);
    const windows = `\ufeff${EXPORT.replaceAll('\n', '\r\n')},,,,\r\n`;
    for (const [line, input] of [
      [AUDIT, EXPORT],
      [AUDIT, `sep=;\nMy logins\n${EXPORT.replaceAll(',', ';')}`],
      [AUDIT, Buffer.from(windows.replaceAll(',', '\t'), 'utf16le')],
      ['check --column 4 --context-column 3', windows],
    ]) {
      assert.deepEqual(await run(line, input), { status: 1, stdout: VERDICTS, stderr: '' });
    }
  });

  test("numbers the rows as a spreadsheet does, and keeps each one's context to itself", async (t) => {
    const input = `${EXPORT}Other,,bob,Quillfeatherzorb1,\n`;
    const { stdout } = await workspace(t).run(`${AUDIT} --json`, input);
    const rows = stdout.trim().split('\n').map(JSON.parse);
    assert.deepEqual(
      rows.map(({ row }) => row),
      [2, 3, 5, 6, 7],
    );
    assert.deepEqual(
      rows.map(({ reason }) => reason === 'context'),
      [false, false, true, false, false],
    );
    assert.doesNotMatch(stdout, /password123|quill|vR7k/i);
  });

  test('judges a first row whose password is `password`', async (t) => {
    const { stdout } = await workspace(t).run('check --column 2', `a@b.org,password\nc,${STRONG}`);
    assert.equal(stdout, 'common\nok\n');
  });

  test('stops at a row that it cannot be sure of, and shows none of it', async (t) => {
    const { run, fails } = workspace(t);
    const ragged = await run('check --column 2', `user,password\nann,${STRONG}\nbob,hun,ter2\n`);
    assert.deepEqual([ragged.status, ragged.stdout], [2, 'ok\n']);
    assert.match(ragged.stderr, /^pwsieve: standard input:3: the row does not have 2 cells/);
    assert.doesNotMatch(ragged.stderr, /hun|ter2/);
    await fails(
      'check --column 2',
      /input:2: not UTF-8/,
      Buffer.from('u,pwd\na,niño1234', 'latin1'),
    );
    await fails('check --column secret', /no column "secret"/, EXPORT);
    await fails('check --column 4 --context-column 9', /--context-column asks/, EXPORT);
    await fails('check --context-column 1', /--context-column is for a table/, EXPORT);
  });

  test('sums up for a terminal', async (t) => {
    const { shell } = workspace(t, { 'export.csv': EXPORT });
    const { stdout } = await shell(`script -qec '$PWSIEVE ${AUDIT} < export.csv' /dev/null`);
    assert.match(stdout, /empty +\trow 6\s+common +1 +25.0%\s+ok +1 [\s\S]*rows +4\s*$/);
  });

  test('does not fail a vault for its notes and passkeys', async (t) => {
    const { run } = workspace(t);
    for (const [column, table] of Object.entries(VAULTS)) {
      for (const choice of column.split(' ').slice(1)) {
        const result = await run(`check --preset small --column ${choice}`, table);
        assert.deepEqual(result, { status: 0, stdout: 'ok\nempty\n', stderr: '' }, column);
      }
    }
    const { stdout } = await run('check --column password --listed --json', 'name,password\nNote,');
    assert.deepEqual(JSON.parse(stdout), { row: 2, ok: true, reason: 'empty' });
  });

  test('says so when rows are empty for another reason', async (t) => {
    const { run, fails } = workspace(t);
    const wrong = await run('check --column otp', 'password,otp\ndragon123,');
    assert.match(wrong.stderr, /column 2 is empty in every row/);
    for (const row of ['bob', 'bob;dragon123', '"bob,dragon123"']) {
      await fails(
        'check --column password',
        /input:3: the row/,
        `user,password\na,b\nc,d\n`.replace('c,d', row),
      );
    }
  });

  test('judges a password that comes before surplus cells', async (t) => {
    const { run } = workspace(t);
    const roboForm = await run('check --column pwd', 'Name,Pwd,Fields\nShop,password1,a,b\n');
    assert.deepEqual(roboForm, { status: 1, stdout: 'common\n', stderr: '' });
    for (const row of ['Shop,password1,a,b', 'Shop,password1,a,']) {
      const { stdout, stderr } = await run(
        'check --column pwd',
        `Name,Pwd,Note\nA,,\n${row}\n${row}`,
      );
      assert.equal(stdout, 'empty\ncommon\ncommon\n');
      assert.match(stderr, /^pwsieve: warning: standard input:3: .*delimiter unquoted\n$/);
    }
  });

  test('drops no first row in silence', async (t) => {
    const { run } = workspace(t);
    const below = `\nBank,bob,${STRONG}\n`;
    for (const first of ['Word,ann,dragon123', 'Count,pass,iloveyou', 'Password,user,password1']) {
      const result = await run('check --column 3 --min-length 12', first + below);
      assert.deepEqual(result, { status: 1, stdout: 'too-short\nok\n', stderr: '' });
    }
    for (const [column, first] of [
      [3, 'Router,admin,password'],
      ['password', 'Shop,ann@example.org,password'],
      ['password', 'Mail,ann,dragon123\nRouter,admin,password'],
    ]) {
      const { stderr } = await run(`check --column ${column}`, first + below);
      assert.match(stderr, /^pwsieve: warning: .*taken as titles.*--no-header\n$/);
    }
  });

  test('asks for CSV in place of JSON or XML', async (t) => {
    const { run, fails } = workspace(t);
    const item = { name: 'Shop', login: { password: 'dragon123' } };
    const compact = JSON.stringify({ encrypted: false, items: [item] });
    for (const document of [
      compact,
      `${JSON.stringify(item)}\n`.repeat(3),
      JSON.stringify([item], null, 2),
      Buffer.from(`\ufeff${JSON.stringify({ items: [item] }, null, '\t')}\r\n`, 'utf16le'),
      '["dragon123", "letmein"]',
      '<?xml version="1.0"?><KeePassFile><Value>dragon123</Value></KeePassFile>',
    ]) {
      for (const line of ['check', 'check --column password']) {
        const message = await fails(
          `${line} --preset small`,
          /looks like .*export it as CSV/,
          document,
        );
        assert.doesNotMatch(message, /dragon/);
      }
    }
    assert.deepEqual(await run('check --format plain', compact), {
      status: 0,
      stdout: 'ok\n',
      stderr: '',
    });
    assert.equal((await run('check', `{"${STRONG}\n[${STRONG}]`)).stdout, 'ok\nok\n');
    await fails('check --format plain --column 1', /not both/);
    await fails('check --format csv', /--column/);
  });

  test('traces each line to its row, and to the columns that are named', async (t) => {
    const { run, shell } = workspace(t, { 'export.csv': EXPORT });
    const line = `${AUDIT} --label-column name`;
    const traced =
      'common\trow 2\tShop\nok\trow 3\tBank\ncontext\trow 5\tMail\nempty\trow 6\tA note\n';
    assert.equal((await run(line, EXPORT)).stdout, traced);
    const [first] = (await run(`${line} --label-column 2 --json`, EXPORT)).stdout.split('\n');
    assert.deepEqual(JSON.parse(first).labels, ['Shop', 'https://shop.example']);
    const { stdout } = await shell(`script -qec '$PWSIEVE ${line} < export.csv' /dev/null`);
    assert.match(stdout, /^common +\trow 2\tShop\r\nok +\trow 3\tBank\r\n/);
  });

  test('shows no password in a label, and no control character', async (t) => {
    const { run, fails } = workspace(t);
    const table = `name,user,password,site
My DRAGON123,ann,dragon123,https://ann:dragon%31@a.example
Shop,ann,hun,dragon123,a.example
Shop,dragon123,a.example
"Shop,ann,letmein,a
Mail,bob,dragon123,b",ann,x,c
\x1b[2J\x9bH\u202e\t,ann,x,d`;
    const line = 'check --column password --label-column name --label-column 2 --label-column site';
    const { stdout, stderr } = await run(line, table);
    assert.deepEqual(
      stdout
        .trimEnd()
        .split('\n')
        .map((text) => text.split('\t').slice(2).join(' ')),
      [
        '(withheld) ann (withheld)',
        'Shop ann (withheld)',
        'Shop (withheld) ',
        '(withheld) ann c',
        '\\u001b[2J\\u009bH\\u202e\\u0009 ann d',
      ],
    );
    const json = (await run(`${line} --json`, table)).stdout;
    assert.doesNotMatch(stderr + json, /dragon|[^ -~\n]/i);
    for (const label of ['4', 'password', 'note']) {
      await fails(`check --column 4 --label-column ${label}`, /may hold passwords/, EXPORT);
    }
    await fails('check --column username --label-column password', /may hold passwords/, EXPORT);
  });

  test('shows no password that a URL has encoded', async (t) => {
    const password = 'p@ss wörd/1';
    const once = encodeURIComponent(password);
    const forms = [
      once,
      once.toLowerCase(),
      encodeURIComponent(once),
      once.replace('%20', '+'),
      escape(password),
      encodeURI(password),
      'other',
    ];
    const rows = forms.map((form) => `https://a.example/?ok=100%&p=${form},${password}\n`);
    const { stdout } = await workspace(t).run('check --column 2 --label-column 1', rows.join(''));
    assert.deepEqual(
      stdout
        .trim()
        .split('\n')
        .map((line) => line.endsWith('(withheld)')),
      forms.map((form) => form !== 'other'),
    );
  });

  test('a label stays text in a spreadsheet', async (t) => {
    const { run } = workspace(t);
    const labels = ['=1+1', '+1', '-1', '@SUM(1)', '"a', ' =1', '＝1'];
    const table = `name,password\n${labels.map((label) => `"${label.replace('"', '""')}",x\n`).join('')}a=b,x`;
    const line = 'check --column password --label-column name';
    const lines = async (flags) => (await run(line + flags, table)).stdout.trim().split('\n');
    assert.deepEqual(
      (await lines('')).map((text) => text.split('\t')[2]),
      [...labels.map((label) => `'${label}`), 'a=b'],
    );
    assert.deepEqual(
      (await lines(' --json')).map((text) => JSON.parse(text).labels[0]),
      [...labels, 'a=b'],
    );
  });

  test('reads a table whose first row is long as it does any other', async (t) => {
    const { run, fails } = workspace(t);
    for (const note of ['secret '.repeat(10_000), `"${'a secret,\n'.repeat(50_000)}"`]) {
      const rows = `Shop,password123,${note}\nBank,${STRONG},secret\n`;
      await fails(
        'check --column password --label-column note',
        /may hold passwords/,
        `name,password,note\n${rows}`,
      );
      for (const [titles, column] of [
        ['name,password,note\n', 'password'],
        ['', 2],
      ]) {
        const { stdout, stderr } = await run(
          `check --column ${column} --label-column 1`,
          titles + rows,
        );
        assert.match(stdout + stderr, /^common\trow \d\tShop\nok\trow \d\tBank\n$/);
      }
    }
  });

  test('warns of lines and cells that are not quite the passwords', async (t) => {
    const { run } = workspace(t);
    for (const [line, input, warning] of [
      ['check', 'https://a.example/:ann:william\n', /URL:user:password.*whole line is judged/],
      ['check', 'ann@example.org:william\n', /user:password/],
      ['check', 'ann,123456\nbob,111111\ncy,1234\n', /a table/],
      ['check', 'dragon123 \nletmein12 \n', /most passwords have a space/],
      ['check --column password', 'user,password\nann,1.23457E+11\n', /input:2: a spreadsheet/],
    ]) {
      assert.match((await run(line, input)).stderr, warning);
    }
  });

  test('keeps no rows', async (t) => {
    const row = `ann,short,${'x'.repeat(1000)}`;
    const { stdout } = await workspace(t).shell(
      `yes ${row} | head -n 30000 | NODE_OPTIONS=--max-old-space-size=20 $PWSIEVE check --column 2 | uniq -c`,
    );
    assert.match(stdout, /^ *30000 too-short\n$/);
  });

  test('is advised for a table that comes without it', async (t) => {
    const { run } = workspace(t);
    for (const table of [EXPORT, '"User";"Password"\n', 'a\tb\nc\td\ne\tf\n']) {
      const { stdout, stderr } = await run('check', table);
      assert.equal(stdout.split('\n').length, table.split('\n').length);
      assert.match(stderr, /^pwsieve: warning: standard input looks like a table.*--column\n$/);
    }
    assert.equal((await run('check', 'password\npassword,1\na;b\none,two\n')).stderr, '');
  });
});
