// Moves pieces of a SHA-1 filter into wasm/breach.c. The caller reads each piece, so the same code
// serves a filter in memory, on disk or on a server.
import instantiate from '../../wasm/breach.wasm';
import { bytesAt, type Module, refuse, requireMemory, writeUtf8 } from '../wasm/binding.js';

interface Exports extends Module {
  reserve(size: number): number;
  open(size: number, fileSize: number): number;
  fileSize(): number;
  entries(): number;
  width(): number;
  shards(): number;
  prefixBits(): number;
  queryAddress(): number;
  querySize(): number;
  startPassword(size: number): void;
  startPrefix(prefix: number): void;
  step(size: number): number;
  forget(): void;
  pieceOffset(): number;
  pieceSize(): number;
  pieceEnd(): number;
  done(): number;
  found(): number;
}

export interface Piece {
  offset: number;
  size: number;
}

/** Yields each piece that it needs, and is resumed with that piece's bytes. */
export type Walk<Result> = Generator<Piece, Result, Uint8Array>;

export interface BreachHeader {
  /** The number of distinct hashes. */
  entries: number;
  bytes: number;
  /** The chance that any other password is taken for an entry. */
  fpr: number;
  shards: number;
  /** A remote lookup reveals at most this many bits of a password's SHA-1 to the host. */
  prefixBits: number;
}

export interface Binding {
  /** Reads the header and the root of the index. Call this first, and only once. */
  open(fileSize?: number): Walk<BreachHeader>;
  /** Reads a page of the index and a shard, for exactly this text. */
  find(password: string): Walk<boolean>;
  /** Reads everything. */
  verify(): Walk<void>;
}

export const HEADER: Piece = { offset: 0, size: 64 };
const PREFIXES = 2 ** 20;

/** `name` is for error messages. */
export async function bind(name: string): Promise<Binding> {
  const wasm = await instantiate<Exports>();
  let root: Uint8Array;

  const reserve = (size: number) => bytesAt(wasm, requireMemory(wasm.reserve(size)), size);

  function write(bytes: Uint8Array): number {
    reserve(bytes.length).set(bytes);
    return bytes.length;
  }

  function step(piece: Uint8Array, otherCause?: string): void {
    refuse(wasm, wasm.step(write(piece)), `${name}: `, otherCause);
  }

  const query = () => bytesAt(wasm, wasm.queryAddress(), wasm.querySize());
  const nextPiece = (): Piece => ({ offset: wasm.pieceOffset(), size: wasm.pieceSize() });

  /** Finishes the query just started. Other walks may use the module while this one waits. */
  function* descend(otherCause?: string): Walk<boolean> {
    step(root);
    while (!wasm.done()) {
      const piece = nextPiece();
      const saved = query().slice();
      wasm.forget(); // the walk may never be resumed
      const bytes = yield piece;
      query().set(saved);
      step(bytes, otherCause);
    }
    return wasm.found() !== 0;
  }

  return {
    *open(fileSize = -1) {
      refuse(wasm, wasm.open(write(yield HEADER), fileSize), `${name}: `);
      wasm.startPrefix(0);
      root = yield nextPiece();
      step(root);
      return {
        entries: wasm.entries(),
        bytes: wasm.fileSize(),
        fpr: 2 ** -wasm.width(),
        shards: wasm.shards(),
        prefixBits: wasm.prefixBits(),
      };
    },
    *find(password) {
      wasm.startPassword(writeUtf8(reserve(3 * password.length), 0, password));
      try {
        return yield* descend(', or was replaced after it was opened');
      } finally {
        wasm.forget();
      }
    },
    *verify() {
      for (let prefix = 0; prefix < PREFIXES; prefix = wasm.pieceEnd()) {
        wasm.startPrefix(prefix);
        yield* descend();
      }
    },
  };
}

export function walkSync<Result>(walk: Walk<Result>, read: (piece: Piece) => Uint8Array): Result {
  let step = walk.next();
  while (!step.done) step = walk.next(read(step.value));
  return step.value;
}
