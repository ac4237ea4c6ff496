// What every binding shares. A binding is the TypeScript that moves bytes in and out of one
// WebAssembly module, and its `Exports` extend `Module`.

export interface Module {
  memory: WebAssembly.Memory;
}

/** Passes on an address or a flag from a call that gives 0 when memory has run out. */
export function requireMemory<Result extends number | boolean>(result: Result): Result {
  if (!result) throw new RangeError('out of memory');
  return result;
}

/** A view, which is empty once the memory has grown. Addresses from 2 GiB up arrive negative. */
export function bytesAt(wasm: Module, address: number, size?: number): Uint8Array<ArrayBuffer> {
  return new Uint8Array(wasm.memory.buffer, address >>> 0, size);
}

/** The NUL-terminated UTF-8 string at an address. */
export function readString(wasm: Module, address: number): string {
  const bytes = bytesAt(wasm, address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** Throws what a call found wrong, if anything: see `problem` in wasm/export.h. */
export function refuse(wasm: Module, problem: number, prefix = '', suffix = ''): void {
  if (problem) throw new Error(prefix + readString(wasm, problem) + suffix);
}

/** Writes the text at `at`, if all of it is ASCII. For short text, much quicker than an encoder. */
export function writeAscii(bytes: Uint8Array, at: number, text: string): boolean {
  let seen = 0;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    seen |= unit;
    bytes[at + i] = unit;
  }
  return seen < 0x80;
}

/** Writes the text at `at` as UTF-8, in at most three bytes for each of its units. */
export function writeUtf8(bytes: Uint8Array, at: number, text: string): number {
  if (writeAscii(bytes, at, text)) return text.length;
  return new TextEncoder().encodeInto(text, bytes.subarray(at)).written;
}
