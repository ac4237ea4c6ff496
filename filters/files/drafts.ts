// The files that stand beside a filter while it is being replaced. Each has its writer's process in
// its name, so that those of a killed one can be told, and no two writers ever use one name.
import { readFileSync, readlinkSync } from 'node:fs';
import { lstat, readdir, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';

/** A draft is `tmp` while it waits or is written at leisure, and `lock` while it has the turn. */
export type Draft = Record<'tmp' | 'lock', string>;

const NAME = /^(?<place>\w*)-(?<pid>\d+)-(?<start>\d+)-\w*\.(?<state>tmp|lock)$/;

/** How long a draft may go untouched, and a lock whose process is out of sight. */
const DRAFT_LIFE_MS = 24 * 3_600_000;
const FOREIGN_LOCK_LIFE_MS = 30_000;

/** Only Linux has /proc. */
function orElse<T>(read: () => T, fallback: T): T {
  try {
    return read();
  } catch {
    return fallback;
  }
}

/** Where a process's number means the same as here: this host, and this container. */
function here(): string {
  const container = orElse(() => readlinkSync('/proc/self/ns/pid'), '').replace(/\D/g, '');
  return hostname().replace(/\W/g, '').slice(0, 24) + container;
}

/** When the process started, which tells it from a later one of its number. Undefined if it ended. */
function startOf(pid: number): string | undefined {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPERM') return undefined;
  }
  const status = orElse(() => readFileSync(`/proc/${pid}/stat`, 'latin1'), '');
  const fields = status.slice(status.lastIndexOf(')') + 2).split(' '); // from the third of proc(5)
  return fields[0] === 'Z' ? undefined : (fields[19] ?? '0');
}

const prefixFor = (target: string): string => `.${[...basename(target)].slice(0, 40).join('')}.`;

export function nameDraft(target: string): Draft {
  const writer = [here(), process.pid, startOf(process.pid), Math.random().toString(36).slice(2)];
  const stem = join(dirname(target), prefixFor(target) + writer.join('-'));
  return { tmp: `${stem}.tmp`, lock: `${stem}.lock` };
}

async function isAbandoned(path: string, writer: Record<string, string>): Promise<boolean> {
  const isLocal = writer.place === here();
  if (isLocal && ![writer.start, '0'].includes(startOf(Number(writer.pid)))) return true;
  const life = writer.state === 'lock' && !isLocal ? FOREIGN_LOCK_LIFE_MS : DRAFT_LIFE_MS;
  return lstat(path).then(
    ({ ctimeMs }) => Date.now() - ctimeMs > life,
    () => false, // its writer has just renamed it, and may rename it back
  );
}

/**
 * Deletes the abandoned drafts of a file, and returns the locks that are left. A writer that was
 * wrongly given up loses its draft, so it fails, and undoes nobody's work.
 */
export async function sweepDrafts(target: string): Promise<string[]> {
  const [folder, prefix] = [dirname(target), prefixFor(target)];
  const locks: string[] = [];
  for (const name of await readdir(folder)) {
    const writer = name.startsWith(prefix) && NAME.exec(name.slice(prefix.length))?.groups;
    if (!writer) continue;
    const path = join(folder, name);
    if (await isAbandoned(path, writer))
      await rm(path).catch(() => {}); // gone, or another user's
    else if (writer.state === 'lock') locks.push(path);
  }
  return locks;
}
