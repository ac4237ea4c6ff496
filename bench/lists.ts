// The lists that benchmarks judge by. No preset is built from them.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gunzipSync } from 'node:zlib';

const DJANGO = '/usr/lib/python3/dist-packages/django/contrib/auth/common-passwords.txt.gz';

export function readLines(path: string): string[] {
  const bytes = readFileSync(path);
  return (path.endsWith('.gz') ? gunzipSync(bytes) : bytes)
    .toString()
    .split(/\r?\n/)
    .filter(Boolean);
}

/** The distinct entries of 8 or more characters. */
function evaluationList(path: string): string[] {
  return [...new Set(readLines(path))].filter((password) => [...password].length >= 8);
}

export const djangoList = (): string[] => evaluationList(DJANGO);

/** By name: the lists whose paths are in the variable LISTS, then Django's. */
export function evaluationLists(): [name: string, passwords: string[]][] {
  const paths = process.env.LISTS?.split(' ').filter(Boolean) ?? [];
  const given = paths.map((path): [string, string[]] => [
    basename(path, '.txt'),
    evaluationList(path),
  ]);
  return [...given, ['Django', djangoList()]];
}
