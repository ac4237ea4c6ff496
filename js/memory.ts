/** The NUL-terminated UTF-8 string at an address of a module's memory. */
export function readString(memory: WebAssembly.Memory, address: number): string {
  const bytes = new Uint8Array(memory.buffer, address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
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
