/** Keyboard layouts, from Debian's xkb-data. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** What each key types: unshifted, shifted, and so on. Keys have xkb's names, such as `AD01`. */
export type Layout = Map<string, string[]>;

const KEYSYM = /#define XK_(\w+) +0x\w+ +\/\*[ (<]U\+(\w+)/g;
const KEY = /key <(\w+)> +\{[^}]*?[\t ]\[ ([^\]]*)\]/g;

const keysyms = new Map(
  Array.from(
    readFileSync('/usr/include/X11/keysymdef.h', 'utf8').matchAll(KEYSYM),
    ([, name, code]) => [name, code],
  ),
);

function characterOf(keysym: string): string {
  const code = keysyms.get(keysym) ?? /^(?:U|0x0?100)(\w{4})$/.exec(keysym)?.[1];
  return code ? String.fromCodePoint(Number.parseInt(code, 16)) : '';
}

/** `name` is as xkb writes it: `ru`, or `us(dvorak)`. */
export function readLayout(name: string): Layout {
  const [layout = '', variant = ''] = name.split(/[()]/);
  const keymap = execFileSync('xkbcli', [
    'compile-keymap',
    '--layout',
    layout,
    '--variant',
    variant,
  ]);
  return new Map(
    Array.from(keymap.toString().matchAll(KEY), ([, key = '', symbols = '']) => [
      key,
      symbols.split(',').map((keysym) => characterOf(keysym.trim())),
    ]),
  );
}

const numbered = (row: string, count: number) =>
  Array.from({ length: count }, (_, i) => row + String(i + 1).padStart(2, '0'));

/** The keys that type characters, from the top row down. */
export const KEY_ROWS = [
  ['TLDE', ...numbered('AE', 12)],
  ['', ...numbered('AD', 12), 'BKSL'],
  ['', ...numbered('AC', 11)],
  ['', ...numbered('AB', 10)],
];

/** For each character of the layout, the unshifted QWERTY character of the key that types it. */
export function qwertyKeys(name: string): Map<string, string> {
  const [layout, qwerty] = [readLayout(name), readLayout('us')];
  const keys = new Map<string, string>();
  for (const level of [1, 0]) {
    for (const key of KEY_ROWS.flat()) {
      const [typed, latin] = [layout.get(key)?.[level], qwerty.get(key)?.[0]];
      if (typed && latin) keys.set(typed, latin);
    }
  }
  return keys;
}

/** Types folded words with the keyboard left on English. Folding splits some letters, such as ำ. */
export function typist(layout: string): (word: string) => string {
  const keys = new Map(Array.from(qwertyKeys(layout), ([c, key]) => [c.normalize('NFKC'), key]));
  const letters = [...keys.keys()].filter((letter) => /^[\p{L}\p{M}]+$/u.test(letter));
  const pattern = new RegExp(letters.sort((a, b) => b.length - a.length).join('|'), 'gu');
  return (word) => word.replace(pattern, (letter) => keys.get(letter) ?? letter);
}
