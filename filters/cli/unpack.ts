import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { LANGUAGES } from '#codes';
import { naming } from '../builder/errors.js';
import { replaceFile, writeDraft } from '../builder/replace.js';
import { command } from './command.js';
import { aligned, asJson, grouped, print, printable } from './output.js';
import { languageCodes, PRESETS, presetName, readLanguage, readPreset } from './shipped.js';

export default command({
  name: 'unpack',
  usage: 'FOLDER [--preset NAME]... [--language CODE]...',
  about: `Writes this version's presets and language packs into FOLDER as NAME.pwsf and CODE.pwsf, for
a server that is not Node. With neither option, it writes them all.`,
  flags: {
    preset: {
      value: presetName,
      multiple: true,
      help: 'small, standard or large; may be repeated',
    },
    language: {
      value: ['CODE', languageCodes],
      multiple: true,
      help: 'Such as ru, or all; may be repeated',
    },
    json: { help: 'Print the report as JSON' },
  },
  async run({ preset, language, json }, [folder, ...more]) {
    if (!folder || more.length > 0) throw new Error('give one folder to write to');
    const [presets, codes] =
      preset || language ? [preset ?? [], language?.flat() ?? []] : [PRESETS, LANGUAGES];
    await naming(folder, () => mkdir(folder, { recursive: true }));

    const files: { path: string; bytes: number }[] = [];
    async function save(name: string, file: Uint8Array): Promise<void> {
      const path = join(folder as string, `${name}.pwsf`);
      await replaceFile(path, (temporary) => writeDraft(temporary, file));
      files.push({ path, bytes: file.length });
    }
    for (const name of new Set(presets)) await save(name, await readPreset(name));
    for (const code of new Set(codes)) await save(code, await readLanguage(code));

    const rows = files.map(({ path, bytes }) => [printable(path), `${grouped(bytes)} bytes`]);
    await print(json ? asJson({ files }) : aligned(rows, { figures: true }));
    return 0;
  },
});
