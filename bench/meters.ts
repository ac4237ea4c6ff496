// The presets and their peers, behind one interface. METERS='standard zxcvbn' picks some of them.
import type { Checker, LoadOptions } from 'pwsieve';
import zxcvbn from 'zxcvbn';
import { variable } from './lists.js';
import { loadZxcvbnTs } from './peers.js';

export interface Reading {
  /** With default options; for a peer, at a score under 3. */
  refused: boolean;
  score: number;
  guessesLog10: number;
  /** Refused wherever the threshold is put. */
  listed: boolean;
}

export interface Meter {
  name: string;
  ours: boolean;
  /** What a page imports to have it. */
  imports: string[];
  read(password: string): Reading;
}

export const PRESETS = { small: 'pwsieve/small', standard: 'pwsieve', large: 'pwsieve/large' };

export async function loadPreset(entry: string, options?: LoadOptions): Promise<Checker> {
  return ((await import(entry)) as typeof import('pwsieve')).load(options);
}

async function preset(name: string, entry: string): Promise<Meter> {
  const checker = await loadPreset(entry);
  return {
    name,
    ours: true,
    imports: [entry],
    read(password) {
      const { ok, score, guessesLog10, reason } = checker.check(password);
      return { refused: !ok, score, guessesLog10, listed: reason === 'common' };
    },
  };
}

/** A peer is slow, so it is asked about each password once. */
function peer(
  name: string,
  imports: string[],
  estimate: (password: string) => { score: number; guesses: number },
): Meter {
  const readings = new Map<string, Reading>();
  function read(password: string): Reading {
    const known = readings.get(password);
    if (known) return known;
    const { score, guesses } = estimate(password);
    const reading = { refused: score < 3, score, guessesLog10: Math.log10(guesses), listed: false };
    readings.set(password, reading);
    return reading;
  }
  return { name, ours: false, imports, read };
}

const LOADERS: Record<string, (name: string) => Meter | Promise<Meter>> = {
  small: (name) => preset(name, PRESETS.small),
  standard: (name) => preset(name, PRESETS.standard),
  large: (name) => preset(name, PRESETS.large),
  zxcvbn: (name) => peer(name, ['zxcvbn'], zxcvbn),
  'zxcvbn-ts': async (name) =>
    peer(
      name,
      ['@zxcvbn-ts/core', '@zxcvbn-ts/language-common', '@zxcvbn-ts/language-en'],
      await loadZxcvbnTs(),
    ),
};

export function loadMeters(): Promise<Meter[]> {
  const [picked, all] = [variable('METERS'), Object.keys(LOADERS)];
  return Promise.all(
    (picked.length > 0 ? picked : all).map((name) => {
      const load = LOADERS[name];
      if (!load) throw new Error(`METERS has ${name}, which is none of ${all.join(', ')}`);
      return load(name);
    }),
  );
}
