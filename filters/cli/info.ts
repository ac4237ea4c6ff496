import { describeFile } from '../build/describe.js';
import { command } from './command.js';
import { aligned, asJson, print, warn } from './output.js';
import { capacityWarnings, filterRows } from './report.js';

export default command({
  name: 'info',
  usage: 'FILE [options]',
  about:
    'Verifies a filter, a preset or a pack, and shows what it holds and its false-positive rates.',
  flags: {
    verify: { help: 'Read the whole of a SHA-1 filter, however large' },
    json: { help: 'Print JSON' },
  },
  async run({ json, verify }, [path, ...more]) {
    if (path === undefined || more.length > 0) throw new Error('give one filter file');
    const info = await describeFile(path, verify);
    await warn(capacityWarnings(path, info));
    await print(json ? asJson(info) : aligned(filterRows(info)));
    return 0;
  },
});
