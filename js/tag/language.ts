import { hostOf } from '../form/tree.js';

/** The nearest `lang`, which a shadow tree inherits from its host. */
export function langOf(element: Element): string {
  const host = hostOf(element);
  return element.closest('[lang]')?.getAttribute('lang') ?? (host ? langOf(host) : '');
}

/** `pt` for `pt_BR`, `he` for `iw`, `zh` for `cmn-Hans`. What is no tag stays as it is. */
export function codeOf(tag: string): string {
  try {
    return new Intl.Locale(tag.replace(/[-_].*/, '')).language;
  } catch {
    return tag;
  }
}
