import { buildFile } from '../build/build.js';
import { LIST_FORMATS } from '../lists/options.js';
import { command } from './command.js';
import { LIST_FLAGS, listOptions, listSources } from './list-flags.js';
import { aligned, asJson, print, printable, warn } from './output.js';
import { withProgress } from './progress.js';
import { filterRows, summaryRows } from './report.js';
import { oneOf, probability, size, text, whole } from './values.js';

export default command({
  name: 'build',
  usage: 'LIST... -o FILE [options]',
  about: `Builds a filter from lists of passwords, the most common first. A LIST may be gzipped,
and - is standard input. With --format sha1 it may be a folder of PREFIX.txt files.
FILE is replaced only when the build has succeeded.`,
  flags: {
    output: { short: 'o', value: ['FILE', text], help: 'The filter to write, such as banned.pwsf' },
    ...LIST_FLAGS,
    format: {
      value: oneOf(...LIST_FORMATS, 'sha1'),
      help: 'plain (default), counts, numbered, hunspell, csv or sha1',
    },
    'min-length': { value: ['N', whole], help: 'Leave out entries of under N characters' },
    'max-size': { value: ['SIZE', size], help: 'Keep the most common entries that fit, as 100kB' },
    fpr: {
      value: ['P', probability],
      help: 'One false-positive rate in place of the weighted one',
    },
    kind: { value: oneOf('ribbon', 'bloom'), help: 'ribbon (default), or bloom to add to later' },
    capacity: { value: ['N', whole], help: 'Entries that a Bloom filter has room for' },
    json: { help: 'Print the report as JSON' },
  },
  async run(values, operands) {
    const { output } = values;
    const lists = listSources(operands);
    if (!output || output === '-') throw new Error('give the file to write with -o FILE');
    const report = await withProgress((onProgress) =>
      buildFile(lists, output, {
        ...listOptions(values),
        format: values.format,
        minLength: values['min-length'],
        maxSize: values['max-size'],
        fpr: values.fpr,
        kind: values.kind,
        capacity: values.capacity,
        onProgress,
      }),
    );
    await warn(report.warnings);
    const rows = [...summaryRows(report), ['wrote', printable(output)], ...filterRows(report)];
    await print(values.json ? asJson(report) : aligned(rows));
    return 0;
  },
});
