// Bytes as ASCII text that still compresses. Base64 runs neighbouring bytes together, which hides
// their patterns. Here a byte is known by its rank, the commonest first. A rank is one digit for its
// low six bits, after one for its high two if they are not zero. The digits are the characters from
// the space on, but for the two that need escaping. The text opens with the 64 commonest bytes.

const COMMON = 64;
const ALL = /* @__PURE__ */ Array.from({ length: 256 }, (_, byte) => byte);

const rank = (common: Iterable<number>): number[] => [...new Set([...common, ...ALL])];

export function encodeBytewise(bytes: Uint8Array): string {
  const counts = ALL.map((byte) => bytes.filter((each) => each === byte).length);
  const common = [...ALL]
    .sort((a, b) => (counts[b] as number) - (counts[a] as number))
    .slice(0, COMMON)
    .sort((a, b) => a - b);
  const ranked = rank(common);
  return [...common, ...Array.from(bytes, (byte) => ranked.indexOf(byte))]
    .flatMap((value) => (value < 64 ? [value] : [63 + (value >> 6), value % 64]))
    .map((at) => String.fromCharCode(at + (at > 58 ? 34 : at > 1 ? 33 : 32)))
    .join('');
}

export function decodeBytewise(text: string): Uint8Array<ArrayBuffer> {
  const values = new Uint8Array(text.length);
  let size = 0;
  let high = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    const digit = code - (code > 92 ? 34 : code > 34 ? 33 : 32);
    if (digit < 64) values[size++] = high + digit;
    high = digit < 64 ? 0 : (digit - 63) * 64;
  }
  const ranked = rank(values.subarray(0, COMMON));
  return values.subarray(COMMON, size).map((value) => ranked[value] as number);
}
