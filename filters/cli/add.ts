import { addToBloom } from '../build/bloom.js';
import { describeFile } from '../build/describe.js';
import { FileError } from '../files/errors.js';
import { readEntries } from '../lists/entries.js';
import { command } from './command.js';
import { LIST_FLAGS, listOptions } from './list-flags.js';
import { aligned, asJson, grouped, print, warn } from './output.js';
import { STDIN, standardInput } from './passwords.js';
import { capacityWarnings, filterRows, summaryRows } from './report.js';

export default command({
  name: 'add',
  usage: 'FILE [options] < PASSWORDS',
  about: `Adds the passwords on standard input, read as by build, to a filter that was built with
--kind bloom. FILE is replaced in one step. Warns when it is past its capacity.`,
  flags: { ...LIST_FLAGS, json: { help: 'Print the report as JSON' } },
  async run(values, [path, ...more]) {
    if (path === undefined || more.length > 0) {
      throw new Error('add takes one filter file, and passwords on standard input only');
    }
    const { kind } = await describeFile(path);
    if (kind !== 'bloom' && kind !== 'counting-bloom') {
      throw new FileError(path, `a ${kind} file cannot be added to: build one with --kind bloom`);
    }
    const entries = await readEntries(
      [{ name: STDIN, data: standardInput() }],
      { ...listOptions(values), format: values.format },
      { exact: true, mayBeEmpty: true },
    );
    const report = { ...(await addToBloom(path, entries)), ...entries.summary };
    report.warnings.push(...capacityWarnings(path, report));
    await warn(report.warnings);
    const rows = [
      ...summaryRows(report),
      ['already listed', grouped(entries.count - report.added)],
      ['added', grouped(report.added)],
      ...filterRows(report),
    ];
    await print(values.json ? asJson(report) : aligned(rows));
    return 0;
  },
});
