// Replaces a file in one step, so that a failure or an interrupt leaves the old one whole.
import { constants, rmSync } from 'node:fs';
import { access, open, realpath, rename, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { naming } from './errors.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Until the returned function is called, runs `cleanUp` before the process ends. */
function guard(cleanUp: () => void): () => void {
  function release(): void {
    process.off('exit', cleanUp);
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
  function onSignal(signal: NodeJS.Signals): void {
    if (process.listenerCount(signal) > 1) return; // the application has a plan of its own
    cleanUp();
    release();
    process.kill(process.pid, signal);
  }
  process.on('exit', cleanUp);
  for (const signal of SIGNALS) process.on(signal, onSignal);
  return release;
}

/** Follows links. Fails unless a file could be put there, so call it before long work too. */
export function findTarget(path: string): Promise<{ target: string; mode: number | undefined }> {
  return naming(path, async () => {
    const old = await stat(path).catch(() => undefined);
    if (old?.isDirectory()) throw new Error('is a directory');
    if (old && !old.isFile()) throw new Error('is not a regular file, so it cannot be replaced');
    const target = old ? await realpath(path) : path;
    await access(dirname(target), constants.W_OK);
    return { target, mode: old?.mode };
  });
}

/** `write` is given the path of an empty file beside the old one, with the same permissions. */
export async function replaceFile<T>(
  path: string,
  write: (temporary: string) => Promise<T>,
): Promise<T> {
  const { target, mode } = await findTarget(path);
  const unique = Math.random().toString(36).slice(2);
  const temporary = join(dirname(target), `.${basename(target).slice(0, 48)}.${unique}.tmp`);
  const discard = (): void => rmSync(temporary, { force: true });
  const release = guard(discard);
  try {
    return await naming(path, async () => {
      const file = await open(temporary, 'wx', mode === undefined ? 0o666 : 0o600);
      let result: T;
      try {
        result = await write(temporary);
        if (mode !== undefined) await file.chmod(mode);
        await file.sync();
      } finally {
        await file.close();
      }
      await rename(temporary, target);
      return result;
    });
  } finally {
    discard();
    release();
  }
}
