// Takes a key to wasm/bloom.c by the quickest way for its size. Every way gives the same cells.
import { type Module, writeUtf8 } from '../wasm/binding.js';

type ShapeArguments = [cells: number, probes: number, blocked: number];
type Shape = Record<'cells' | 'probes' | 'blocked', number>;

export interface LocateExports extends Module {
  positions(): number;
  locateShortKey(low: number, high: number, size: number, ...shape: ShapeArguments): void;
  locateKey(size: number, ...shape: ShapeArguments): void;
  locateHash(...shape: ShapeArguments): void;
}

/**
 * Gives the positions of a key's cells, to be read as unsigned, and good until the next call. The
 * first is repeated after the last, up to a multiple of four.
 */
export type Locate = (key: string | Uint8Array, shape: Shape) => Int32Array;

/** A closure, so that the compiler can take the views and the exports for constants. */
export function makeLocate(
  wasm: LocateExports,
  window: Uint8Array,
  hashToWindow: (bytes: Uint8Array) => void,
): Locate {
  const { locateShortKey, locateKey, locateHash } = wasm;
  const positions = new Int32Array(wasm.memory.buffer, wasm.positions());

  function locateBytes(key: Uint8Array, { cells, probes, blocked }: Shape): void {
    if (key.length <= window.length) {
      window.set(key);
      locateKey(key.length, cells, probes, blocked);
    } else {
      hashToWindow(key);
      locateHash(cells, probes, blocked);
    }
  }

  /** False, with nothing done, unless the key is ASCII. */
  function locateShort(key: string, shape: Shape): boolean {
    let low = 0;
    let high = 0;
    let seen = 0;
    for (let i = key.length - 1; i >= 0; i--) {
      const unit = key.charCodeAt(i);
      seen |= unit;
      high = (high << 8) | (low >>> 24);
      low = (low << 8) | unit;
    }
    if (seen >= 0x80) return false;
    locateShortKey(low, high, key.length, shape.cells, shape.probes, shape.blocked);
    return true;
  }

  return (key, shape) => {
    if (typeof key !== 'string') {
      locateBytes(key, shape);
    } else if (3 * key.length > window.length) {
      locateBytes(new TextEncoder().encode(key), shape);
    } else if (key.length > 8 || !locateShort(key, shape)) {
      locateKey(writeUtf8(window, 0, key), shape.cells, shape.probes, shape.blocked);
    }
    return positions;
  };
}
