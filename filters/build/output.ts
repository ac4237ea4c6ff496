// Keeps a slip of the hand from putting a filter in place of a file that is not one.
import { createReadStream, fstatSync, statSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { naming } from '../files/errors.js';
import { findTarget } from '../files/replace.js';
import { dataOf, isPath } from '../lists/sources.js';
import type { ListSource } from '../lists/types.js';

/** From core/filter/FORMAT.md. */
const MAGIC = 'PWSF';

/** Of the file at a path, or of the one that a stream such as standard input reads. */
function identify(source: ListSource): string | undefined {
  const { fd } = Object(dataOf(source));
  const options = { bigint: true } as const;
  try {
    const { dev, ino } = isPath(source) ? statSync(source, options) : fstatSync(fd, options);
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

/** A filter is known by its first bytes alone, so that a damaged one can be rebuilt. */
export async function checkOutput(path: string, lists: readonly ListSource[]): Promise<void> {
  const { old } = await findTarget(path);
  if (!old) return;
  await naming(path, async () => {
    if (lists.map(identify).includes(identify(path))) {
      throw new Error('is one of the lists, and would be overwritten');
    }
    if (old.size === 0) return;
    if ((await text(createReadStream(path, { end: MAGIC.length - 1 }))) === MAGIC) return;
    throw new Error('is not a filter, and would be overwritten: delete it, or choose another name');
  });
}
