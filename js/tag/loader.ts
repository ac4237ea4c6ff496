// Makes a checker of a preset and of those settings that work. The others are reported.
import { PATIENCE } from '../form/guard.js';
import type { Report } from '../form/tolerant.js';
import type { Checker, LoadOptions } from '../types.js';
import { type Download, PRESETS, type Preset } from './modules.js';
import { blame, isFile, optionsOf, type Setting, type Settings } from './settings.js';

/** Milliseconds for which a preset that has arrived waits for packs and messages. */
const GRACE = 3000;
/** The site's own files are its policy, so they get nearly all the time that a submit waits. */
const DEADLINE = PATIENCE - 1000;

const over = (delay: number) => new Promise((resolve) => setTimeout(resolve, delay, 'over'));

export interface Listeners {
  report: Report;
  /** A download has failed, and the next load will ask for it again. */
  onFailure: Report;
  /** A part has come after all, so that it is worth loading again. */
  onLate(): void;
}

/** A setting's options, from when they are asked for. */
interface Part {
  name: string;
  /** Never rejects. */
  arrival: Promise<unknown>;
  options?: LoadOptions;
  /** Whether a checker has been made without it. */
  isLate?: boolean;
}

function merge(parts: Part[]): LoadOptions {
  const merged: Record<string, unknown> = {};
  for (const [key, value] of parts.flatMap(({ options }) => Object.entries(options ?? {}))) {
    merged[key] = Array.isArray(value) ? [merged[key] ?? [], value].flat() : value;
  }
  return merged;
}

/** If they fail together, it adds one at a time, to find those that are at fault. */
async function assemble({ load }: Preset, parts: Part[], report: Report): Promise<Checker> {
  let checker = await load(merge(parts)).catch(() => undefined);
  if (checker) return checker;
  const kept: Part[] = [];
  for (const part of parts) {
    try {
      checker = await load(merge([...kept, part]));
      kept.push(part);
    } catch (error) {
      report(blame(part.name, error));
    }
  }
  return checker ?? load({});
}

export function createLoader(download: Download, { report, onFailure, onLate }: Listeners) {
  const known = new Map<string, Part>();

  function request(setting: Setting): Part {
    const key = `${setting}`;
    const part: Part = known.get(key) ?? {
      name: setting[0],
      arrival: optionsOf(setting, download).then(
        (options) => {
          part.options = options;
          if (part.isLate) onLate();
        },
        (error) => {
          known.delete(key);
          onFailure(blame(part.name, error));
        },
      ),
    };
    known.set(key, part);
    return part;
  }

  /** `messages` settles when those have come or failed. */
  return async ({ preset, list }: Settings, messages: Promise<unknown>): Promise<Checker> => {
    const isKnown = PRESETS.includes(preset);
    if (!isKnown) report(new RangeError(`data-pwsieve must be one of ${PRESETS.join(', ')}`));
    const parts = list.map(request);
    const deadline = over(DEADLINE);
    const entry = await download<Preset>(isKnown ? preset : 'standard');

    const grace = over(GRACE);
    async function waitFor(part: Part): Promise<void> {
      const limit = isFile(part.name) ? deadline : grace;
      if (part.isLate || (await Promise.race([part.arrival, limit])) !== 'over') return;
      part.isLate = true;
      report(new Error(`${part.name}: took too long to download`));
    }
    await Promise.all([{ name: 'lang', arrival: messages }, ...parts].map(waitFor));
    return assemble(
      entry,
      parts.filter(({ options }) => options),
      report,
    );
  };
}
