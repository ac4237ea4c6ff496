// Replaces a file in one step, so that a failure or an interrupt leaves the old one whole.
import {
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
} from 'node:fs';
import { access, readlink, realpath, writeFile } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { type Draft, nameDraft, sweepDrafts } from './drafts.js';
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

/** Where a file that is made at this path would be: at the end of any links, though they dangle. */
async function followLinks(path: string): Promise<string> {
  const folder = await realpath(dirname(path));
  const next = await readlink(path).catch(() => undefined);
  return next === undefined
    ? join(folder, basename(path))
    : followLinks(isAbsolute(next) ? next : folder + sep + next);
}

/** Fails unless a file could be put there, so call it before long work too. */
export function findTarget(path: string): Promise<{ target: string; old: Stats | undefined }> {
  return naming(path, async () => {
    const old = statSync(path, { throwIfNoEntry: false }); // throws if links form a loop
    if (old?.isDirectory() || path.endsWith(sep)) throw new Error('is a directory');
    if (old && !old.isFile()) throw new Error('is not a regular file, so it cannot be replaced');
    const target = await followLinks(path);
    await access(dirname(target), constants.W_OK);
    return { target, old };
  });
}

/** Shows a lock and then looks for others, so that of two writers at least one sees the other. */
async function takeTurn(target: string, { tmp, lock }: Draft): Promise<void> {
  for (;;) {
    renameSync(tmp, lock);
    if ((await sweepDrafts(target)).every((other) => other === lock)) return;
    renameSync(lock, tmp);
    do await sleep(10 + 40 * Math.random());
    while ((await sweepDrafts(target)).length > 0);
  }
}

/** The owner too, or a server could not read a private file that root had rebuilt. */
function copyPermissions(descriptor: number, { uid, gid, mode }: Stats): void {
  try {
    fchownSync(descriptor, uid, gid);
  } catch {
    // Only root may give a file away.
  }
  fchmodSync(descriptor, mode);
}

/** Never creates the file: its absence means that a signal came, or that the turn was lost. */
export const writeDraft = (path: string, bytes: Uint8Array): Promise<void> =>
  writeFile(path, bytes, { flag: 'r+' });

/**
 * `write` is given the path of an empty file beside the old one, whose permissions it will get.
 * Like `writeDraft`, it must not create the file anew.
 * Writers take turns to put theirs in place. One that `readsOld` has its turn all the while that it writes.
 */
export async function replaceFile<T>(
  path: string,
  write: (temporary: string) => Promise<T>,
  { readsOld = false } = {},
): Promise<T> {
  const { target, old } = await findTarget(path);
  const draft = nameDraft(target);
  function discard(): void {
    for (const name of Object.values(draft)) rmSync(name, { force: true });
  }
  const release = guard(discard);
  try {
    return await naming(path, async () => {
      await sweepDrafts(target); // first, as the disk may need their room
      const descriptor = openSync(draft.tmp, 'wx', old ? 0o600 : 0o666);
      let result: T;
      try {
        if (readsOld) await takeTurn(target, draft);
        result = await write(readsOld ? draft.lock : draft.tmp);
        if (old) copyPermissions(descriptor, old);
        fsyncSync(descriptor);
      } finally {
        closeSync(descriptor);
      }
      if (!readsOld) await takeTurn(target, draft);
      await setImmediate(); // lets in a signal that came meanwhile
      renameSync(draft.lock, target);
      return result;
    });
  } finally {
    discard();
    release();
  }
}
