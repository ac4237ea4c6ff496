// The package as users get it.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** Gives a program's standard output. If it fails, the error has both of its outputs. */
export async function run(command, args, options) {
  try {
    return (await promisify(execFile)(command, args, options)).stdout;
  } catch (error) {
    error.message += error.stdout ?? '';
    throw error;
  }
}

/** Copies what a clone would hold. Packing rebuilds dist/, which other tests are reading. */
export async function copyCheckout(to) {
  const listed = await run('git', ['ls-files', '-z', '-co', '--exclude-standard'], { cwd: root });
  for (const file of listed.split('\0')) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(to, file));
  }
}

/** Runs `npm pack` on a copy of the checkout in `folder`, and gives the tarball's path. */
export async function pack(folder, env) {
  await copyCheckout(folder);
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'));
  const output = await run('npm', ['pack', '--silent'], { cwd: folder, env });
  return join(folder, output.trim().split('\n').at(-1));
}

/** Makes a project in `folder` that depends on the tarball or URL. */
export async function installInto(folder, source, env) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  const flags = ['--prefer-offline', '--no-audit', '--no-fund'];
  await run('npm', ['install', ...flags, source], { cwd: folder, env });
}
