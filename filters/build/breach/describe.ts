import type { BreachHeader } from '../../../js/breach/binding.js';
import { openBreachFile } from '../../../js/breach/file.js';
import { FileError } from '../../files/errors.js';
import { type FilterSize, filterSize } from '../../files/size.js';

export interface BreachInfo extends BreachHeader, FilterSize {
  kind: 'sha1';
  /** Whether every shard was checked, and not just the header, the length and the root. */
  verified: boolean;
}

/** A file of this size is checked in a moment. */
const QUICK_SIZE = 2 ** 26;

/** Reads a large file whole only if told to `verify`. */
export async function describeBreach(path: string, verify: boolean): Promise<BreachInfo> {
  const file = await openBreachFile(path);
  if (!file) throw new FileError(path, 'was replaced while it was read');
  const { header } = file;
  const verified = verify || header.bytes <= QUICK_SIZE;
  if (verified) file.verify();
  return { kind: 'sha1', ...header, ...filterSize(header.entries, header.bytes), verified };
}
