import { openBreachFile } from '../../js/breach/file.js';
import type { BreachInfo } from '../../js/breach/reader.js';
import { FileError } from '../errors.js';

export interface HashInfo extends BreachInfo {
  kind: 'sha1';
  bitsPerEntry: number;
  /** Whether every shard was checked, and not just the header, the length and the root. */
  verified: boolean;
}

/** A file of this size is checked in a moment. */
const QUICK_SIZE = 2 ** 26;

/** `undefined` for a file of another kind. Reads a large file whole only if told to `verify`. */
export async function describeHashFilter(
  path: string,
  verify = false,
): Promise<HashInfo | undefined> {
  try {
    const file = await openBreachFile(path);
    if (!file) return undefined;
    const { info } = file;
    const verified = verify || info.bytes <= QUICK_SIZE;
    if (verified) file.verify();
    return { kind: 'sha1', ...info, bitsPerEntry: (8 * info.bytes) / info.entries, verified };
  } catch (error) {
    // The reader has named the file already, which `naming` must not do again.
    const { message } = error as Error;
    if (!message.startsWith(`${path}: `)) throw error;
    throw new FileError(path, message.slice(path.length + 2));
  }
}
