import { readFileSync } from 'node:fs';

export const GOLDEN_NAMES = ['ribbon', 'bloom', 'bloom-blocked', 'counting-bloom', 'sha1'];

/** A golden file, and the keys that it was built from. */
export function golden(name) {
  const stem = `tests/fixtures/golden/v1-${name}`;
  const keys = readFileSync(`${stem}.txt`, 'utf8').trimEnd().split('\n');
  return { file: readFileSync(`${stem}.pwsf`), keys };
}
