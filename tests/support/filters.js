import { build } from 'pwsieve/build';
import { load } from 'pwsieve/core';

export async function filterOf(entries, options) {
  const list = Buffer.from(`${entries.join('\n')}\n`);
  return (await build(list, { format: 'plain', ...options })).bytes;
}

/** A checker that knows these entries and nothing else. */
export async function checkerOf(entries, options) {
  return load({ filters: [await filterOf(entries)], ...options });
}
