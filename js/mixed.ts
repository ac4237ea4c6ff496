// Bytes as ASCII text, each stretch in the form that compresses best. A space parts the stretches.
//
//     :text     letters and digits, as they are
//     #0f3a     hex, for tables of four-bit numbers
//     DzoA      base64, for hashes
import { decodeBase64 } from '#platform';

function decodeStretch(stretch: string): Uint8Array {
  const body = stretch.slice(1);
  if (stretch[0] === ':') return new TextEncoder().encode(body);
  if (stretch[0] !== '#') return decodeBase64(stretch);
  const digit = (at: number): number => (body.charCodeAt(at) % 87) % 48; // a is 97, and 0 is 48
  return new Uint8Array(body.length / 2).map((_, i) => 16 * digit(2 * i) + digit(2 * i + 1));
}

export function decodeMixed(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let size = 0;
  for (const part of text.split(' ').map(decodeStretch)) {
    bytes.set(part, size);
    size += part.length;
  }
  return bytes.subarray(0, size);
}
