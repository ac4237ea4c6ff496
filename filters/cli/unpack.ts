// Writes what `make install` puts in share/pwsieve, in the same layout: see mk/native.mk.
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { LANGUAGES } from '#codes';
import { download } from '../../js/policy/load.js';
import { downloadPack } from '../../js/policy/parts.js';
import { FileError, naming } from '../files/errors.js';
import { replaceFile } from '../files/replace.js';
import { command } from './command.js';
import { aligned, asJson, grouped, print, printable } from './output.js';
import { languageCodes, oneOf } from './values.js';

const PRESETS = {
  small: () => import('../presets/small.pwsf'),
  standard: () => import('../presets/standard.pwsf'),
  large: () => import('../presets/large.pwsf'),
};
const NAMES = Object.keys(PRESETS) as (keyof typeof PRESETS)[];

const PACKAGE = dirname(createRequire(import.meta.url).resolve('pwsieve/package.json'));

type Files = AsyncIterable<[name: string, bytes: Uint8Array]>;

async function* copyOf(from: string, to: string, names?: string[]): Files {
  for (const name of names ?? (await readdir(join(PACKAGE, from)))) {
    yield [join(to, name), await readFile(join(PACKAGE, from, name))];
  }
}

/** The terms that travel with the data. */
async function* noticesOf(from: string, to: string): Files {
  yield* copyOf(from, to, ['NOTICE.md']);
  yield* copyOf(join(from, 'licenses'), join(to, 'licenses'));
}

async function* filesFor(
  presets: typeof NAMES | undefined,
  codes: readonly string[] | undefined,
): Files {
  if (!presets && !codes) {
    yield* copyOf('filters/presets', '', ['network.pwsf']);
    return yield* filesFor(NAMES, LANGUAGES);
  }
  for (const name of new Set(presets)) yield [`${name}.pwsf`, (await PRESETS[name]()).default()];
  for (const code of new Set(codes))
    yield [`languages/${code}.pwsf`, await downloadPack(code, download)];
  yield* copyOf('js/locales/messages', 'messages');
  if (presets) yield* noticesOf('filters/presets', '');
  if (codes) yield* noticesOf('filters/languages', 'languages');
}

/** How any version's file of each kind reads. An app may have a messages/en.json of its own. */
const OURS: Record<string, RegExp> = { '.pwsf': /^PWSF/, '.json': /"top-1000"/, '.md': /pwsieve/ };

async function requireOurs(path: string): Promise<void> {
  const old = await readFile(path, 'latin1').catch(() => '');
  if (!old || OURS[extname(path)]?.test(old) !== false) return;
  throw new FileError(path, "is not pwsieve's, and would be overwritten: choose another folder");
}

export default command({
  name: 'unpack',
  usage: 'FOLDER [--preset NAME]... [--language CODE]...',
  about: `Writes this version's data into FOLDER, for a server that is not Node: NAME.pwsf for a preset,
languages/CODE.pwsf for a pack, messages/CODE.json for every language, and the licences.
With neither option, it writes every preset and pack.`,
  flags: {
    preset: {
      value: oneOf(...NAMES),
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
    const wanted = new Map<string, Uint8Array>();
    for await (const [name, bytes] of filesFor(preset, language?.flat())) {
      await requireOurs(join(folder, name));
      wanted.set(join(folder, name), bytes);
    }
    const files: { path: string; bytes: number }[] = [];
    for (const [path, bytes] of wanted) {
      await naming(dirname(path), () => mkdir(dirname(path), { recursive: true }));
      await replaceFile(path, (draft) => draft.writeFile(bytes));
      files.push({ path, bytes: bytes.length });
    }
    const rows = files.map(({ path, bytes }) => [printable(path), `${grouped(bytes)} bytes`]);
    await print(json ? asJson({ files }) : aligned(rows, { figures: true }));
    return 0;
  },
});
