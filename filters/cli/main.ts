#!/usr/bin/env node
// The `pwsieve` command. Each subcommand is loaded only when it is run, to keep start-up short.
import { causeOf } from '../files/errors.js';
import type { Command } from './command.js';
import { complain, print, ReaderGone } from './output.js';

const COMMANDS = new Map<string, () => Promise<{ default: Command }>>([
  ['build', () => import('./build.js')],
  ['add', () => import('./add.js')],
  ['check', () => import('./check.js')],
  ['eval', () => import('./eval.js')],
  ['info', () => import('./info.js')],
  ['unpack', () => import('./unpack.js')],
]);

const HELP = `Usage: pwsieve COMMAND [options]

Commands:
  build LIST... -o FILE  Build a filter from password lists
  add FILE               Add the passwords on standard input to a Bloom filter
  check                  Judge the passwords on standard input
  eval LIST              Measure how much of a list is caught, and the false rejects
  info FILE              Verify and describe a filter
  unpack FOLDER          Write the presets, the language packs and the messages as files

Run "pwsieve COMMAND --help" for a command's options, or "pwsieve --version".
`;

async function main([name = '', ...args]: string[]): Promise<number> {
  if (name === 'help' && args[0]) return main([args[0], '--help']);
  const load = COMMANDS.get(name);
  if (load) return (await load()).default(args);

  if (['--version', '-V', '-v'].includes(name)) {
    const { createRequire } = await import('node:module');
    await print(`${createRequire(import.meta.url)('pwsieve/package.json').version}\n`);
  } else if (['--help', '-h', 'help'].includes(name)) {
    await print(HELP);
  } else {
    // The word is not repeated, in case it is a password.
    throw new Error(`give a command: ${[...COMMANDS.keys()].join(', ')} (see pwsieve --help)`);
  }
  return 0;
}

process.exitCode = 2; // should the process run out of things to wait for before it is done
main(process.argv.slice(2)).then(
  (status) => process.exit(status),
  async (error) => {
    if (!(error instanceof ReaderGone)) await complain(causeOf(error));
    process.exit(2);
  },
);
