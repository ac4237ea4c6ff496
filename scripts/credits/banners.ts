// The notice that travels with each piece of data. Minifiers keep a comment of this form, so a page
// that bundles pwsieve gives the credit that it owes.
import { type Part, sourcesOf } from './sources.js';

function names(part: Part): string {
  const all = sourcesOf(part).map(({ banner }) => banner);
  return all.filter(Boolean).join(', ') + (all.every(Boolean) ? '' : ' and others');
}

/** By the file's path. The first that fits is taken. */
const BANNERS: [RegExp, string][] = [
  [/wasm.checker\./, `pwsieve, MIT. ${names('modules')}. Data: ${names('checker')}`],
  [/\.(wasm|plain\.js)$/, `pwsieve, MIT. ${names('modules')}`],
  [/presets.\w+\.pwsf$/, `Data: ${names('presets')}; see pwsieve's NOTICE.md`],
  [
    /languages.\w+\.pwsf$/,
    `pwsieve language pack, CC-BY-SA-4.0: ${names('languages')}. See filters/languages/NOTICE.md`,
  ],
  [/diceware\.json$/, `Word list: ${names('suggest')}`],
  [/original.texts\.ts$/, `Texts: ${names('zxcvbn')}`],
  [/translations\.mjs$/, `Texts: ${names('zxcvbn-ts')}`],
];

export function banner(path: string): string {
  const [, credit] = BANNERS.find(([pattern]) => pattern.test(path)) ?? [];
  if (!credit) throw new Error(`${path} has no credit in scripts/credits/banners.ts`);
  return `/*! @license ${credit} */`;
}
