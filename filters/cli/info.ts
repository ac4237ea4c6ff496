import { readFile } from 'node:fs/promises';
import { naming } from '../errors.js';
import { startModule } from '../lists/module.js';
import { describeRibbon, type RibbonInfo } from '../ribbon.js';
import { command } from './command.js';
import { aligned, asJson, print } from './output.js';
import { filterRows } from './report.js';

async function describe(path: string): Promise<RibbonInfo> {
  const [module, bytes] = await Promise.all([startModule(), readFile(path)]);
  const address = module.allocate(bytes.length);
  module.view(address, bytes.length).set(bytes);
  return describeRibbon(module, address, bytes.length);
}

export default command({
  name: 'info',
  usage: 'FILE [--json]',
  about: 'Verifies a filter, and shows its entries, its size and its false-positive rates.',
  flags: { json: { help: 'Print JSON' } },
  async run({ json }, [path, ...more]) {
    if (path === undefined || more.length > 0) throw new Error('give one filter file');
    const info = await naming(path, () => describe(path));
    await print(json ? asJson(info) : aligned(filterRows(info)));
    return 0;
  },
});
