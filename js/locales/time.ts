/**
 * Each unit, its seconds, and how many of it make the next. A year has 365.25 days. They are plain
 * numbers, as a bundler keeps a product even where nothing uses it.
 */
const UNITS = [
  ['second', 1, 60],
  ['minute', 60, 60],
  ['hour', 3600, 24],
  ['day', 86_400, 30],
  ['month', 2_629_800, 12],
  ['year', 31_557_600, 101],
] as const;

function isTag(text: string): boolean {
  try {
    return Intl.getCanonicalLocales(text).length > 0;
  } catch {
    return false;
  }
}

/**
 * Words one of `attack.seconds`, from "< 1 second" to "> 100 years", in any language that `Intl`
 * knows. `language` is a tag such as `'pt-BR'` or `'pt_BR'`. Anything else, such as the empty
 * `lang` of a page that has none, means English.
 */
export function describeTime(seconds: number, language: string | readonly string[] = 'en'): string {
  if (typeof seconds !== 'number') throw new TypeError('seconds must be a number');
  if (!(seconds >= 0)) throw new RangeError('seconds must be 0 or more');
  const tags = [language, 'en']
    .flat()
    .map((tag) => `${tag}`.replaceAll('_', '-'))
    .filter(isTag);
  const format = (count: number, unit: string): string =>
    new Intl.NumberFormat(tags, { style: 'unit', unit, unitDisplay: 'long' }).format(count);

  // Right-to-left text mirrors these signs, so they hold there too.
  if (seconds < 1) return `< ${format(1, 'second')}`;
  for (const [unit, size, limit] of UNITS) {
    const count = Math.round(seconds / size);
    if (count < limit) return format(count, unit);
  }
  return `> ${format(100, 'year')}`;
}
