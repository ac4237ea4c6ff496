import { hostOf } from '../form/tree.js';

/** The nearest `lang`, which a shadow tree inherits from its host. */
export function langOf(element: Element): string {
  const host = hostOf(element);
  return element.closest('[lang]')?.getAttribute('lang') ?? (host ? langOf(host) : '');
}

/** Older codes, and those of a macrolanguage's main member. WebKit's `Intl` does not map them. */
const ALIASES = new Map(Object.entries({ iw: 'he', in: 'id', cmn: 'zh', arb: 'ar', pes: 'fa' }));

/** `pt` for `pt_BR`, `he` for `iw`, `zh` for `cmn-Hans`. */
export function codeOf(tag: string): string {
  const code = tag.replace(/[-_].*/, '').toLowerCase();
  return ALIASES.get(code) ?? code;
}

/** The code of the messages. Chinese has them in both of its scripts. */
export function localeOf(tag: string): string {
  const code = codeOf(tag);
  return code === 'zh' && /^[a-z]+[-_](hant|tw|hk|mo)/i.test(tag) ? 'zh-Hant' : code;
}
