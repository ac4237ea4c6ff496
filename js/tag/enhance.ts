// Guards a field as its attributes say. The script tag and <pwsieve-field> share this.
import { LOCALES } from '#codes';
import type { Display } from '../form/display.js';
import { type Guard, type GuardOptions, guard } from '../form/guard.js';
import type { Messages } from '../form/messages.js';
import { type Report, tolerant } from '../form/tolerant.js';
import { rootsOf } from '../form/tree.js';
import { createLoader } from './loader.js';
import type { Download } from './modules.js';
import { ATTRIBUTES, blame, readSettings, select } from './settings.js';

export interface Host<Texts> {
  download: Download;
  /** The folder of dist/web that has the texts, and the English ones. */
  folder: string;
  english: Texts;
  /** Whether the texts are fetched at once, and not with the checker. */
  isEager?: boolean;
  /** The page's own, if it has set one. */
  load?(): GuardOptions['load'] | undefined;
  /** Changes the texts of the language. */
  reword?(texts: Texts): Texts;
  /** More attributes, at whose change to render again. */
  attributes?: string[];
  render(shown: Display, texts: Texts): void;
}

const emit = (input: Element, type: string, detail: unknown): boolean =>
  input.dispatchEvent(
    new CustomEvent(`pwsieve:${type}`, { detail, bubbles: true, cancelable: true }),
  );

export const reporterOf =
  (input: Element): Report =>
  (error) =>
    emit(input, 'error', error) && console.error(error);

/** The page's own status and meter, if the attributes name them. */
export function outputsOf(input: Element): [HTMLElement | undefined, HTMLMeterElement | undefined] {
  const find = (role: 'status' | 'meter') =>
    tolerant(select<HTMLMeterElement>, reporterOf(input))(input, role)?.[0];
  return [find('status'), find('meter')];
}

export function enhance<Texts extends Messages>(input: HTMLInputElement, host: Host<Texts>): Guard {
  const { download, english } = host;
  const onError = reporterOf(input);
  const load = createLoader(download, onError, () => guarded.reload());
  let settings = readSettings(input);
  let texts = english;
  let translation: { language: string; done: Promise<void> } | undefined;

  async function fetchTexts(language: string): Promise<void> {
    let fetched = english;
    if (language !== 'en' && LOCALES.includes(language)) {
      // For a submit that comes before the language does.
      if (texts === english) texts = { ...english, checking: '…' };
      await download<{ default: Texts }>(`${host.folder}/${language}`).then(
        (module) => (fetched = module.default),
        (error) => onError(blame('lang', error)),
      );
    }
    if (language !== settings.language) return;
    texts = fetched;
    guarded.update();
  }

  function translate(): Promise<void> {
    const { language } = settings;
    if (translation?.language !== language) translation = { language, done: fetchTexts(language) };
    return translation.done;
  }

  const worded = (): Texts => host.reword?.(texts) ?? texts;
  const guarded = guard(
    input,
    {
      async load() {
        await null; // a page sets its own `load` just after the element has come to life
        const own = host.load?.();
        return own ? own() : load(settings, translate());
      },
      context: () => select<HTMLInputElement>(input, 'context'),
      previous: () => select<HTMLInputElement>(input, 'previous')[0],
      get messages() {
        return worded();
      },
      onVerdict: (verdict) => emit(input, 'verdict', verdict),
      onError,
    },
    (shown) => host.render(shown, worded()),
  );
  if (host.isEager) translate();

  const observer = new MutationObserver(() => {
    const before = JSON.stringify(settings);
    settings = readSettings(input);
    if (translation) translate();
    if (JSON.stringify(settings) !== before) guarded.reload();
    guarded.update();
  });
  const attributeFilter = [...ATTRIBUTES, ...(host.attributes ?? [])];
  for (const root of rootsOf(input)) observer.observe(root, { attributeFilter, subtree: true });

  return {
    ...guarded,
    detach() {
      observer.disconnect();
      guarded.detach();
    },
  };
}
