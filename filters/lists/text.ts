// Turns a file's bytes into UTF-8, chunk by chunk: gzip first, then the encoding.
import { pipeline } from 'node:stream';

export type Chunks = AsyncIterable<Uint8Array>;

/** As much as the furthest signature needs. */
const HEAD_SIZE = 265;
const UNPACK = 'unpack it first, or pipe its contents in';

/** What a file that starts with these bytes is. No password starts so. */
const SIGNATURES: readonly (readonly [start: string, problem: string, at?: number])[] = [
  ['PK\x03\x04', `is a zip archive or a workbook: ${UNPACK}, or save it as CSV`],
  ['PK\x05\x06', 'is an empty zip archive'],
  ["7z\xbc\xaf'\x1c", `is a 7z archive: ${UNPACK}`],
  ['Rar!\x1a\x07', `is a RAR archive: ${UNPACK}`],
  ['\xfd7zXZ\0', `is an xz archive: ${UNPACK}`],
  ['(\xb5/\xfd', `is a Zstandard archive: ${UNPACK}`],
  ...[...'123456789'].map((n) => [`BZh${n}1AY&SY`, `is a bzip2 archive: ${UNPACK}`] as const),
  ['ustar\0', `is a tar archive: ${UNPACK}`, 257],
  ['ustar  \0', `is a tar archive: ${UNPACK}`, 257],
  ['\xd0\xcf\x11\xe0', 'is a Microsoft Office file: save it as text or CSV'],
  ['\x03\xd9\xa2\x9a', 'is a KeePass database: export it as CSV'],
  ['SQLite format 3\0', 'is an SQLite database: export it as CSV'],
  ...[1, 2, 3].map((n) => [`PWSF${String.fromCharCode(n)}\0`, 'is a filter, not a list'] as const),
];

const ORDER_MARKS = { '\xef\xbb\xbf': 'utf-8', '\xff\xfe': 'utf-16le', '\xfe\xff': 'utf-16be' };

/** The stream's first chunks, joined, as soon as they are enough; and the whole stream. */
export async function peek(
  chunks: Chunks,
  isEnough: (head: Buffer) => boolean,
): Promise<[head: Buffer, whole: Chunks]> {
  const iterator = chunks[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (!isEnough(head)) {
    const { done, value } = await iterator.next();
    if (done) break;
    head = Buffer.concat([head, value]);
  }
  async function* whole(): Chunks {
    try {
      yield head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [head, whole()];
}

/** Stops reading first, which closes the file. */
export async function refuseText(chunks: Chunks, problem: string): Promise<never> {
  for await (const _ of chunks) break;
  throw new Error(problem);
}

/** A line is enough, as its writer may be waiting for an answer to it. */
const showsSignature = (head: Buffer): boolean => head.length >= HEAD_SIZE || head.includes('\n');

const startsWith = (head: Buffer, start: string, at = 0): boolean =>
  head.toString('latin1', at, at + start.length) === start;

async function* gunzip(chunks: Chunks): Chunks {
  const { createGunzip } = await import('node:zlib');
  try {
    yield* pipeline(chunks, createGunzip({ chunkSize: 1 << 18 }), () => {});
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code?.startsWith('Z_') ? new Error(`damaged gzip data: ${message}`) : error;
  }
}

async function* recode(chunks: Chunks, encoding: string): Chunks {
  const decoder = (await import('iconv-lite')).getDecoder(encoding, { fatal: true });
  try {
    for await (const chunk of chunks) yield Buffer.from(decoder.write(chunk));
    yield Buffer.from(decoder.end() ?? '');
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new Error(`is not valid ${encoding}: give its encoding with --encoding`);
  }
}

/** The name that the WHATWG Encoding Standard has for a label. */
export function encodingNamed(label = 'utf-8'): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new RangeError('--encoding must be a name such as utf-16le, windows-1252, gbk or euc-kr');
  }
}

/** As in a browser, a byte-order mark overrides the encoding. UTF-8 passes through unchecked. */
export async function openText(
  bytes: Chunks,
  stated = 'utf-8',
): Promise<Chunks & { encoding: string }> {
  let [head, chunks] = await peek(bytes, showsSignature);
  if (startsWith(head, '\x1f\x8b')) [head, chunks] = await peek(gunzip(chunks), showsSignature);

  const signature = SIGNATURES.find(([start, , at]) => startsWith(head, start, at));
  if (signature) return refuseText(chunks, signature[1]);
  const marked = Object.entries(ORDER_MARKS).find(([mark]) => startsWith(head, mark));
  const encoding = marked?.[1] ?? stated;
  return Object.assign(encoding === 'utf-8' ? chunks : recode(chunks, encoding), { encoding });
}
