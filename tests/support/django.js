// Runs examples/django in Debian's Django, with the settings that docs/c.md gives.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';

const settings = readFileSync('docs/c.md', 'utf8').match(/```python\n(.*?)```/s)[1];

/** Not synchronous, as the script may ask a server in this process. */
export async function python(script, input) {
  const running = promisify(execFile)('/usr/bin/python3', ['-B', `tests/support/${script}`], {
    env: { PYTHONPATH: 'examples/django', LD_LIBRARY_PATH: 'build/native' },
    maxBuffer: 2 ** 26,
  });
  running.child.stdin.end(JSON.stringify({ settings, ...input }));
  return JSON.parse((await running).stdout);
}

/** `options` take the place of the manual's. validate_passwords.py says what `more` may hold. */
export const validate = (cases, options, more) =>
  python('validate_passwords.py', { cases, options, ...more });
