// Lets the writers of a file take turns. Each has a draft beside it, .FILE.HOST-PID-RANDOM.tmp, and
// holds the lock while its draft is the only one that ends in .lock. As the draft is itself the
// lock, a writer that is wrongly taken for dead has nothing left to rename, and undoes nobody's work.
import { existsSync, renameSync, statSync } from 'node:fs';
import { lstat, readdir, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** How long a draft may stand untouched. A PID is no proof of life: it may be reused, or foreign. */
const LOCK_LIFE_MS = 30_000;
const DRAFT_LIFE_MS = 24 * 3_600_000;
export const TOUCH_EVERY_MS = LOCK_LIFE_MS / 10;

/** Containers may share a host's name, but each has its own root. */
const here = (): string => `${hostname()}${statSync('/').dev}`.replace(/\W/g, '').slice(-40);
const prefixFor = (target: string): string => `.${[...basename(target)].slice(0, 40).join('')}.`;

export function nameDraft(target: string): { tmp: string; lock: string } {
  const writer = `${here()}-${process.pid}-${Math.random().toString(36).slice(2)}`;
  const stem = join(dirname(target), prefixFor(target) + writer);
  return { tmp: `${stem}.tmp`, lock: `${stem}.lock` };
}

async function isAbandoned(path: string, host: string, pid: number): Promise<boolean> {
  try {
    if (host === here()) process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ESRCH') return true;
  }
  const life = path.endsWith('.lock') ? LOCK_LIFE_MS : DRAFT_LIFE_MS;
  const stats = await lstat(path).catch(() => undefined); // its writer may have just renamed it
  return stats !== undefined && Date.now() - stats.ctimeMs > life;
}

/** Deletes the abandoned drafts of a file, and says whether there is a lock other than `own`. */
export async function sweepDrafts(target: string, own?: string): Promise<boolean> {
  const [folder, prefix] = [dirname(target), prefixFor(target)];
  let isLocked = false;
  for (const name of await readdir(folder)) {
    const [, start, host = '', pid] = /^(.*\.)(\w+)-(\d+)-\w*\.(?:tmp|lock)$/s.exec(name) ?? [];
    const path = join(folder, name);
    if (start !== prefix || path === own) continue;
    if (await isAbandoned(path, host, Number(pid))) await rm(path).catch(() => {});
    else isLocked ||= name.endsWith('.lock');
  }
  return isLocked;
}

export function moveDraft(from: string, to: string): void {
  if (!existsSync(from)) throw new Error('another command took this one for dead: run it again');
  renameSync(from, to);
}

/** Shows its lock and then looks for others, so that of two writers at least one sees the other. */
export async function takeLock(target: string, tmp: string, lock: string): Promise<void> {
  for (;;) {
    moveDraft(tmp, lock);
    if (!(await sweepDrafts(target, lock))) return;
    moveDraft(lock, tmp);
    do await sleep(10 + 40 * Math.random());
    while (await sweepDrafts(target));
  }
}
