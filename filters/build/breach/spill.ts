// Puts records in hash order through temporary files: a radix sort, top digit first.
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Binding, PREFIX_BITS } from './binding.js';

const DIGIT_BITS = 7;

/** A larger bucket is spilled again, by its next digit. */
const MAX_SORT_SIZE = 8 * 2 ** 20;
const CHUNK_SIZE = 2 ** 19;

interface Bucket {
  file: FileHandle;
  size: number;
}

/** The file has no name, so the system frees it however the process ends. */
async function createBucket(): Promise<Bucket> {
  const path = join(tmpdir(), `pwsieve-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  await unlink(path);
  return { file, size: 0 };
}

async function* readBucket({ file, size }: Bucket, buffer: Uint8Array) {
  for (let at = 0; at < size; at += buffer.length) {
    const wanted = Math.min(buffer.length, size - at);
    const { bytesRead } = await file.read(buffer, 0, wanted, at);
    if (bytesRead < wanted) throw new Error('a temporary file is truncated');
    yield buffer.subarray(0, wanted);
  }
}

export class Spill {
  readonly #buckets: (Bucket | undefined)[] = [];
  readonly #shift: number;

  /** The records agree in all but the last `bits` bits of their prefix. */
  constructor(
    private readonly binding: Binding,
    private readonly bits = PREFIX_BITS,
    private readonly buffer = new Uint8Array(MAX_SORT_SIZE),
  ) {
    this.#shift = Math.max(bits - DIGIT_BITS, 0);
  }

  get size(): number {
    return this.#buckets.reduce((sum, bucket) => sum + (bucket?.size ?? 0), 0);
  }

  async add(records: Uint8Array): Promise<void> {
    const parts = this.binding.split(records, this.#shift, this.bits - this.#shift);
    try {
      for (const [digit, part] of parts.entries()) {
        if (part.length === 0) continue;
        this.#buckets[digit] ??= await createBucket();
        const bucket = this.#buckets[digit];
        writeFileSync(bucket.file.fd, part); // too small to be worth a trip to another thread
        bucket.size += part.length;
      }
    } catch (cause) {
      const { code } = cause as NodeJS.ErrnoException;
      throw new Error(
        `cannot write the temporary files that sort the hashes to ${tmpdir()} (${code}): ` +
          'set TMPDIR to a folder with room for 16 bytes a line',
        { cause },
      );
    }
  }

  /** Gives all records in order, and frees each file as it goes. */
  async *drain(): AsyncGenerator<Uint8Array> {
    for (const bucket of this.#buckets) {
      if (!bucket) continue;
      if (bucket.size > MAX_SORT_SIZE && this.#shift > 0) yield* this.#respill(bucket);
      else yield* this.#sort(bucket);
      await bucket.file.close();
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#buckets.splice(0).map((bucket) => bucket?.file.close()));
  }

  /** Only a bucket of one prefix, which is in order already, can take more than one read. */
  async *#sort(bucket: Bucket): AsyncGenerator<Uint8Array> {
    for await (const records of readBucket(bucket, this.buffer)) {
      this.binding.sort(records, this.#shift);
      for (let at = 0; at < records.length; at += CHUNK_SIZE) {
        yield records.subarray(at, at + CHUNK_SIZE);
      }
    }
  }

  async *#respill(bucket: Bucket): AsyncGenerator<Uint8Array> {
    const finer = new Spill(this.binding, this.#shift, this.buffer);
    try {
      for await (const records of readBucket(bucket, this.buffer.subarray(0, CHUNK_SIZE))) {
        await finer.add(records);
      }
      yield* finer.drain();
    } finally {
      await finer.close();
    }
  }
}
