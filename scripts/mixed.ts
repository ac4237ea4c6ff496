// Writes what js/mixed.ts reads.

const BLOCK = 512;
/** Chi-squared, for 15 degrees of freedom. Hashes stay far below it. */
const UNEVEN = 45;

function hasUnevenNibbles(block: string): boolean {
  const hex = Buffer.from(block, 'latin1').toString('hex');
  const expected = hex.length / 16;
  const counts = Array.from('0123456789abcdef', (digit) => hex.split(digit).length - 1);
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0) > UNEVEN;
}

/** `bytes` has a character for each. */
function encodeBinary(bytes: string): string[] {
  const stretches: { isTable: boolean; bytes: string }[] = [];
  for (let at = 0; at < bytes.length; at += BLOCK) {
    const block = bytes.slice(at, at + BLOCK);
    const [isTable, last] = [hasUnevenNibbles(block), stretches.at(-1)];
    if (last?.isTable === isTable) last.bytes += block;
    else stretches.push({ isTable, bytes: block });
  }
  return stretches.map(({ isTable, bytes }) =>
    isTable ? `#${Buffer.from(bytes, 'latin1').toString('hex')}` : btoa(bytes),
  );
}

export function encodeMixed(file: Buffer): string {
  return file
    .toString('latin1')
    .split(/([a-z\d]{12,})/)
    .flatMap((stretch, i) => (i % 2 ? `:${stretch}` : encodeBinary(stretch)))
    .join(' ');
}
