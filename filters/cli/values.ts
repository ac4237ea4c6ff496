// Readers of flags' values, as people type them.
import { LANGUAGES } from '#codes';
import { requireOneOf } from '../lists/options.js';

export const text = (value: string): string => value;

/** 100000, 100,000, 100_000 or 1e5. */
export function whole(value: string, flag: string): number {
  if (/^(\d+(e\d+)?|\d{1,3}([,_]\d{3})+)$/.test(value)) return Number(value.replace(/[,_]/g, ''));
  throw new Error(`${flag} must be a whole number`);
}

/** 0.001, 1e-3, 0.1% or 2^-10. */
export function probability(value: string, flag: string): number {
  const [, exponent] = /^2\^(-\d+)$/.exec(value) ?? [];
  const decimal = value.endsWith('%') ? Number(value.slice(0, -1)) / 100 : Number(value);
  const read = exponent ? 2 ** Number(exponent) : decimal;
  if (read > 0 && read < 1) return read;
  throw new Error(`${flag} must be between 0 and 1, such as 0.001 or 1e-9`);
}

/** Bytes, or 100kB, 1.5MB or 64KiB. */
export function size(value: string, flag: string): number {
  const [, number, prefix = '', binary] =
    /^(\d+(?:\.\d+)?) ?(?:([kmg])(i)?)?b?$/i.exec(value) ?? [];
  if (!number) throw new Error(`${flag} must be a size, such as 100kB, 1.5MB or 64KiB`);
  const power = ['', 'k', 'm', 'g'].indexOf(prefix.toLowerCase());
  return Math.round(Number(number) * (binary ? 1024 : 1000) ** power);
}

export const titleOrNumber = (value: string): string | number =>
  /^\d+$/.test(value) ? Number(value) : value;

/** The packs for `ru`, `RU` or `ru_RU`, or for `all`. */
export function languageCodes(value: string, flag: string): readonly string[] {
  if (value === 'all') return LANGUAGES;
  const code = value.toLowerCase().replace(/[-_][\w.@-]*$/, '');
  if (LANGUAGES.includes(code)) return [code];
  throw new Error(
    `${flag} must be all, or one of ${LANGUAGES.join(' ')}; the presets have English`,
  );
}

export function oneOf<const Choice extends string>(...choices: Choice[]) {
  const read = (value: string, flag: string): Choice => {
    requireOneOf(value, flag, choices);
    return value as Choice;
  };
  return ['NAME', read] as const;
}
