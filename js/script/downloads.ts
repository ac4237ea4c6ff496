// Fetches modules from the folder that the script tag came from.
import { PRESETS } from '../policy/parts.js';
import type { Download, Preset } from '../policy/types.js';

// A classic script from another origin cannot import by a relative path. A module has no
// currentScript, and can.
const scriptUrl = (document.currentScript as HTMLScriptElement | null)?.src;

const begun = new Map<string, Promise<unknown>>();
/** A browser may remember that an import failed, so each new try needs new URLs. */
let failures = 0;

function importAnew(name: string): Promise<unknown> {
  if (failures && PRESETS.includes(name)) return joinPreset(name);
  const path = `./${name}.js${failures ? `?retry=${failures}` : ''}`;
  return import(scriptUrl ? new URL(path, scriptUrl).href : path);
}

/** The preset's own entry would ask for its list by the URL that may have failed. */
async function joinPreset(name: string): Promise<Preset> {
  const [core, list] = await Promise.all([
    download<Preset>('core'),
    download<{ default: string; decode(text: string): Uint8Array }>(`presets/${name}`),
  ]);
  return {
    load: (options) =>
      core.load({ ...options, filters: [list.decode(list.default), ...(options.filters ?? [])] }),
  };
}

export const download: Download = (name) => {
  const module =
    begun.get(name) ??
    importAnew(name).catch((error) => {
      failures++;
      begun.delete(name);
      throw error;
    });
  begun.set(name, module);
  return module as Promise<never>;
};
