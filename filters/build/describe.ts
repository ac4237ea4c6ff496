// Describes a filter file of any kind.
import { open, readFile, stat } from 'node:fs/promises';
import { refuse } from '../../js/wasm/binding.js';
import { naming } from '../files/errors.js';
import { type Binding, bind } from '../lists/binding.js';
import type { BloomInfo } from './bloom.js';
import type { BreachInfo } from './breach/describe.js';
import { describeParts, KINDS, type PartInfo } from './parts.js';
import type { RibbonInfo } from './ribbon.js';

/** The kinds that `build` makes. */
export type FilterInfo = RibbonInfo | BloomInfo | BreachInfo;

export type FileInfo = FilterInfo | PartInfo;

function copyIn({ allocate, view }: Binding, bytes: Uint8Array): number {
  const address = allocate(bytes.length);
  view(address, bytes.length).set(bytes);
  return address;
}

/** From the start of the file alone, which may be huge or no filter at all. */
async function kindOf(binding: Binding, path: string): Promise<(typeof KINDS)[number]> {
  if (!(await stat(path)).isFile()) throw new Error('is not a regular file');
  const file = await open(path);
  const { buffer, bytesRead } = await file.read().finally(() => file.close());
  refuse(binding.wasm, binding.wasm.openHeader(copyIn(binding, buffer), bytesRead));
  return KINDS[binding.wasm.kind()];
}

/** Checks the whole file, but a large SHA-1 filter only if told to `verify`. */
export async function describeFile(path: string, verify = false): Promise<FileInfo> {
  const binding = await bind();
  const kind = await naming(path, () => kindOf(binding, path));
  // Its reader names the file itself.
  if (kind === 'sha1') return (await import('./breach/describe.js')).describeBreach(path, verify);
  return naming(path, async () => {
    const file = await readFile(path);
    if (kind === 'bloom') return (await import('./bloom.js')).describeBloom(file);
    return describeParts(binding, copyIn(binding, file), file.length);
  });
}
