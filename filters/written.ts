// Reads the model-written lists in presets/written/ and languages/written/.
//
//     # A comment.
//
//     ## a section's name
//     an entry, another entry
//     a third
//
// A comma and a space, or the end of a line, separates entries.
import { readFileSync } from 'node:fs';

/** The entries of each section, by its name and in the file's order. */
export function readWritten(file: URL): Map<string, string[]> {
  const sections = new Map<string, string[]>();
  let entries: string[] | undefined;
  for (const line of readFileSync(file, 'utf8').split(/\r?\n/)) {
    if (line.startsWith('## ')) {
      const name = line.slice(3);
      entries = sections.get(name) ?? [];
      sections.set(name, entries);
    } else if (line && !line.startsWith('#')) {
      if (!entries) throw new Error(`${file.pathname} has an entry before its first "## section"`);
      entries.push(...line.split(', '));
    }
  }
  return sections;
}
