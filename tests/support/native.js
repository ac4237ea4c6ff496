import { execFileSync } from 'node:child_process';

/** Runs a program from tests/native on strings or bytes, and gives the records that it wrote. */
export function runNative(name, args, records) {
  const input = Buffer.concat(
    records.flatMap((record) => {
      const bytes = Buffer.from(record);
      const size = Buffer.alloc(4);
      size.writeUInt32LE(bytes.length);
      return [size, bytes];
    }),
  );
  const output = execFileSync(`build/tests/native-${name}`, args.map(String), {
    input,
    maxBuffer: 2 ** 28,
  });
  const results = [];
  for (let at = 0; at < output.length; at += 4 + results.at(-1).length) {
    results.push(output.subarray(at + 4, at + 4 + output.readUInt32LE(at)));
  }
  return results;
}
