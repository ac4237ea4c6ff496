// Reads every text, and turns its lines into records.
import { FileError, namingEach } from '../../files/errors.js';
import { countProgress } from '../../lists/sources.js';
import { encodingNamed, openText } from '../../lists/text.js';
import type { ListOptions, ListReading } from '../../lists/types.js';
import type { Binding, Tally } from './binding.js';
import type { Inputs, Text } from './inputs.js';

export type Reading = Tally & { lists: ListReading[] };

const LINE_FEED = Uint8Array.of(10);

/** Gives `take` each run of records in turn, for as long as it returns true. */
export async function readRecords(
  binding: Binding,
  inputs: Inputs,
  { encoding, onProgress }: Pick<ListOptions, 'encoding' | 'onProgress'>,
  take: (records: Uint8Array) => Promise<boolean>,
): Promise<Reading> {
  const label = encodingNamed(encoding);
  const tally: Tally = { lines: 0, blank: 0, comment: 0, padding: 0 };
  const lists: ListReading[] = [];
  const counted = countProgress(inputs.size, onProgress);

  async function* parse({ name, list, prefix, bytes }: Text): AsyncIterable<Uint8Array> {
    const linesBefore = tally.lines;
    let rest = new Uint8Array(0);
    function parseChunk(chunk: Uint8Array): Uint8Array {
      const parsed = binding.parse([rest, chunk], prefix);
      for (const key of Object.keys(tally) as (keyof Tally)[]) tally[key] += parsed[key];
      if (parsed.problem) throw new FileError(name, parsed.problem, tally.lines - linesBefore + 1);
      rest = parsed.rest;
      return parsed.records;
    }
    const chunks = await openText(counted(bytes), label);
    if (list !== undefined) {
      lists.push({
        name: list,
        format: 'sha1',
        encoding: chunks.encoding,
        columns: [],
        delimiter: null,
      });
    }
    for await (const chunk of chunks) yield parseChunk(chunk);
    if (rest.length > 0) yield parseChunk(LINE_FEED);
  }

  for (const text of inputs.texts) {
    for await (const records of namingEach(text.name, parse(text))) {
      if (!(await take(records))) return { ...tally, lists };
    }
  }
  return { ...tally, lists };
}
