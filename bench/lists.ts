// The lists that benchmarks judge by. No preset is built from them, though they share passwords with
// its sources: sources.ts tells which.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gunzipSync } from 'node:zlib';

export const DJANGO = '/usr/lib/python3/dist-packages/django';
const DJANGO_LIST = `${DJANGO}/contrib/auth/common-passwords.txt.gz`;

/** The words of a variable that was given to `make`. */
export const variable = (name: string): string[] => process.env[name]?.match(/\S+/g) ?? [];

export const lengthOf = (password: string): number => [...password].length;

export function readLines(path: string): string[] {
  const bytes = readFileSync(path);
  return (path.endsWith('.gz') ? gunzipSync(bytes) : bytes)
    .toString()
    .split(/\r?\n/)
    .filter(Boolean);
}

/** A data file of zxcvbn-ts, such as `en/src/wikipedia`. */
export const zxcvbnList = <Value = string[]>(name: string): Value =>
  JSON.parse(readFileSync(`node_modules/@zxcvbn-ts/language-${name}.json`, 'utf8'));

/** The distinct entries of 8 or more characters. */
function evaluationList(path: string): string[] {
  return [...new Set(readLines(path))].filter((password) => lengthOf(password) >= 8);
}

export const djangoList = (): string[] => evaluationList(DJANGO_LIST);

/** By name: the paths in the variable LISTS, then that of Django's list. */
export function evaluationPaths(): [name: string, path: string][] {
  const given = variable('LISTS').map((path): [string, string] => [basename(path, '.txt'), path]);
  return [...given, ['Django', DJANGO_LIST]];
}

export const evaluationLists = (): [name: string, passwords: string[]][] =>
  evaluationPaths().map(([name, path]) => [name, evaluationList(path)]);

/** By name: the lists of people's own passphrases whose paths are in the variable PHRASES. */
export const passphraseLists = (): [name: string, phrases: string[]][] =>
  variable('PHRASES').map((path) => [basename(path, '.txt'), evaluationList(path)]);

export interface Sampled {
  password: string;
  users: number;
  /** The guess at which a cracker found it; Infinity if none did. */
  guesses: number;
}

export const isLong = (row: Sampled): boolean => lengthOf(row.password) >= 8;
export const isSoonCracked = (row: Sampled): boolean => row.guesses <= 1e10;
export const isUncracked = (row: Sampled): boolean => !Number.isFinite(row.guesses);

/** The passwords of 8 or more characters, of the rows that pass a test. */
export const passwordsOf = (rows: Sampled[], holds: (row: Sampled) => boolean): string[] =>
  rows.filter((row) => isLong(row) && holds(row)).map(({ password }) => password);

/** The presets are built from the top of this breach, so it would flatter them. */
const SOURCE_SITE = /rockyou/i;

/**
 * By site: the tables KIND-SITE.tsv whose paths are in the variable SAMPLES. Their columns are
 * `password`, `users` and, in a cracked one, `guesses`.
 */
export function breachSamples(kind: 'cracked' | 'popular'): [site: string, rows: Sampled[]][] {
  return variable('SAMPLES').flatMap((path) => {
    const [, itsKind, site] = /^(cracked|popular)-(.+)\.tsv$/.exec(basename(path)) ?? [];
    if (!site) throw new Error(`${path} is named neither cracked-SITE.tsv nor popular-SITE.tsv`);
    if (itsKind !== kind) return [];
    if (SOURCE_SITE.test(site)) {
      console.error(`${basename(path)} is left out: that breach is a source of the presets.`);
      return [];
    }
    const [titles = [], ...rows] = readLines(path).map((line) => line.split('\t'));
    const column = (title: string): number => {
      if (!titles.includes(title)) throw new Error(`${path} has no column called ${title}`);
      return titles.indexOf(title);
    };
    const [password, users] = [column('password'), column('users')];
    const guesses = kind === 'cracked' ? column('guesses') : -1;
    const sampled = rows.map((cells) => ({
      password: cells[password] ?? '',
      users: Number(cells[users]),
      guesses: Number(cells[guesses] || Number.POSITIVE_INFINITY),
    }));
    return [[site, sampled]];
  });
}
