// The checker less its code for networks and lexicons, which the small preset has no use for. The
// whole one is fetched only if a site gives it such a file, or terms, which make a lexicon.
import instantiate from '../wasm/checker.lean.wasm';
import type { Engine } from './checker.js';

// From docs/format.md.
const [AT_KIND, AT_SIZE, HEADER_SIZE] = [6, 16, 32];
const [PACK, NETWORK, LEXICON] = [5, 6, 8];

/** A pack's parts follow its header. Whatever is damaged, the module refuses. */
function needsWhole(file: Uint8Array): boolean {
  const view = new DataView(file.buffer, file.byteOffset);
  for (let at = 0; at + HEADER_SIZE <= file.length; ) {
    const kind = file[at + AT_KIND];
    if (kind === NETWORK || kind === LEXICON) return true;
    at += kind === PACK ? HEADER_SIZE : view.getUint32(at + AT_SIZE, true) || file.length;
  }
  return false;
}

export const leanEngine: Engine = async ({ terms }, opened) =>
  terms.length > 0 || opened.some((file) => 'bytes' in file && needsWhole(file.bytes))
    ? (await import('../wasm/checker.wasm')).default
    : instantiate;
