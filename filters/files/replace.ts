// Replaces a file in one step, so that a failure or an interrupt leaves the old one whole.
import { constants, rmSync, statSync, writeFileSync } from 'node:fs';
import { access, type FileHandle, open, readlink, realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { moveDraft, nameDraft, sweepDrafts, TOUCH_EVERY_MS, takeLock } from './drafts.js';
import { naming } from './errors.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const guards = new Set<unknown>();

/** Deletes the files when the function that it returns is called, or else as the process ends. */
function guard(...paths: string[]): () => void {
  function discard(): void {
    guards.delete(onSignal);
    process.off('exit', discard);
    for (const signal of SIGNALS) process.off(signal, onSignal);
    for (const path of paths) rmSync(path, { force: true });
  }
  function onSignal(signal: NodeJS.Signals): void {
    if (process.listenerCount(signal) > guards.size) return; // the application has its own plan
    discard();
    process.kill(process.pid, signal);
  }
  guards.add(onSignal);
  process.on('exit', discard);
  for (const signal of SIGNALS) process.on(signal, onSignal);
  return discard;
}

/** Where a file that is made at this path would be: at the end of any links, though they dangle. */
async function followLinks(path: string): Promise<string> {
  const folder = await realpath(dirname(path));
  const next = await readlink(path).catch(() => undefined);
  if (next === undefined) return join(folder, basename(path));
  return followLinks(isAbsolute(next) ? next : folder + sep + next);
}

/** Fails unless a file could be put there, so call it before long work too. */
export function findTarget(path: string) {
  return naming(path, async () => {
    const old = statSync(path, { throwIfNoEntry: false }); // throws if links form a loop
    if (old?.isDirectory() || path.endsWith(sep)) throw new Error('is a directory');
    if (old && !old.isFile()) throw new Error('is not a regular file, so it cannot be replaced');
    const target = await followLinks(path);
    await access(dirname(target), constants.W_OK);
    return { target, old };
  });
}

/**
 * `write` fills an empty file beside the old one, whose owner and permissions it will get. A writer
 * that `readsOld` holds the lock throughout, and must let timers run. Any other takes it only for
 * the rename. Symbolic links are followed.
 */
export async function replaceFile<T>(
  path: string,
  write: (draft: FileHandle, draftPath: string) => Promise<T>,
  { readsOld = false } = {},
): Promise<T> {
  const { target, old } = await findTarget(path);
  const { tmp, lock } = nameDraft(target);
  const discard = guard(tmp, lock);
  return naming(path, async () => {
    await sweepDrafts(target); // first, as the disk may need their room
    // Synchronously, or the file could appear just after an interrupt had looked for it.
    writeFileSync(tmp, '', { flag: 'wx', mode: old ? 0o600 : 0o666 });
    const draft = await open(tmp, 'r+');
    const touch = () => draft.utimes(new Date(), new Date()).catch(() => {});
    const heartbeat = setInterval(touch, TOUCH_EVERY_MS).unref();
    let result: T;
    try {
      if (readsOld) await takeLock(target, tmp, lock);
      result = await write(draft, readsOld ? lock : tmp);
      // Only root may give a file away, and must, or a server could not read its private filter.
      if (old) await draft.chown(old.uid, old.gid).catch(() => {});
      if (old) await draft.chmod(old.mode);
      await draft.sync();
    } finally {
      clearInterval(heartbeat);
      await draft.close();
    }
    if (!readsOld) await takeLock(target, tmp, lock);
    moveDraft(lock, target);
    return result;
  }).finally(discard);
}
