// Guards a field as its attributes say. The script tag and <pwsieve-field> share this.
import { LOCALES } from '#codes';
import type { Display } from '../form/display.js';
import { type Guard, type GuardOptions, guard } from '../form/guard.js';
import type { Messages } from '../form/messages.js';
import { type Report, tolerant } from '../form/tolerant.js';
import { rootsOf } from '../form/tree.js';
import { blame } from '../policy/parts.js';
import type { Download, PolicySource } from '../policy/types.js';
import type { Checker } from '../types.js';
import { createLoader } from './loader.js';
import { ATTRIBUTES, POLICY, readSettings, select } from './settings.js';

export interface Host<Texts> {
  download: Download;
  /** The folder of dist/web that has the texts, and the English ones. */
  folder: string;
  english: Texts;
  /** Whether the texts are fetched at once, and not with the checker. */
  isEager?: boolean;
  /** These two are the page's own, if it has set them. */
  load?(): GuardOptions['load'] | undefined;
  policy?(): PolicySource | undefined;
  /** Changes the texts of the language. */
  reword?(texts: Texts): Texts;
  /** More attributes, at whose change to render again. */
  attributes?: string[];
  render(shown: Display, texts: Texts): void;
}

/** A submit follows a `change`, and then waits for the download. */
const RETRY_AT = ['focus', 'change'];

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

export interface Enhanced extends Guard {
  /** Loads if that is due, and checks. Never rejects: there is no checker if loading has failed. */
  loaded(): Promise<Checker | undefined>;
  /** Reads the settings again, and loads again if they have changed. */
  reread(): void;
}

/** A field is loaded again at each change of its settings, and would repeat itself. */
function once(report: Report): Report {
  const told = new Set<string>();
  return (error) => {
    const text = `${error}`.replace(/\?retry=\d+/, ''); // Chromium names the URL of each try
    if (!told.has(text)) report(error);
    told.add(text);
  };
}

export function enhance<Texts extends Messages>(
  input: HTMLInputElement,
  host: Host<Texts>,
): Enhanced {
  const { download, english } = host;
  const onError = reporterOf(input);
  const report = once(onError);
  const loadSettings = createLoader(download, {
    report,
    onFailure,
    onLate: () => guarded.reload(),
  });
  let loading: Promise<Checker> | undefined;
  /** Whether a download has failed since the last load began. */
  let isIncomplete = false;
  let settings = readSettings(input, host.policy?.());
  let texts = english;
  let translation: { language: string; done: Promise<void> } | undefined;

  function onFailure(error: unknown): void {
    isIncomplete = true;
    report(error);
  }

  function retry(): void {
    if (isIncomplete) guarded.reload();
  }

  async function fetchTexts(language: string): Promise<void> {
    let fetched = english;
    if (language !== 'en' && LOCALES.includes(language)) {
      // For a submit that comes before the language does.
      if (texts === english) texts = { ...english, checking: '…' };
      await download<{ default: Texts }>(`${host.folder}/${language}`).then(
        (module) => (fetched = module.default),
        (error) => onFailure(blame('lang', error)),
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

  async function load(): Promise<Checker> {
    if (isIncomplete) translation = undefined;
    isIncomplete = false;
    const translated = translate();
    await null; // a page sets its own `load` just after the element has come to life
    const own = host.load?.();
    if (own && settings.source)
      report(new Error(`${POLICY}: cannot hold beside load, which may call loadPolicy`));
    return own ? own() : loadSettings(settings, translated);
  }

  const worded = (): Texts => host.reword?.(texts) ?? texts;
  const guarded = guard(
    input,
    {
      load: () => (loading = load()),
      context: () => select<HTMLInputElement>(input, 'context'),
      previous: () => select<HTMLInputElement>(input, 'previous')[0],
      get messages() {
        return worded();
      },
      onVerdict: (verdict) => emit(input, 'verdict', verdict),
      onError(error) {
        const { name, cause } = Object(error);
        // The lookup is the policy's, whose own error is safe to show.
        if (name === 'LookupError' && settings.source && !host.load?.())
          Object(error).message = `${POLICY}: breaches: ${cause?.message}`;
        onError(error);
      },
    },
    (shown) => host.render(shown, worded()),
  );
  if (host.isEager) translate();
  if (input.value) guarded.check();
  for (const type of RETRY_AT) input.addEventListener(type, retry);

  function reread(): void {
    const before = JSON.stringify(settings);
    settings = readSettings(input, host.policy?.());
    if (translation) translate();
    if (JSON.stringify(settings) !== before) guarded.reload();
    guarded.update();
  }

  const observer = new MutationObserver(reread);
  const attributeFilter = [...ATTRIBUTES, ...(host.attributes ?? [])];
  for (const root of rootsOf(input)) observer.observe(root, { attributeFilter, subtree: true });

  return {
    ...guarded,
    reread,
    async loaded() {
      guarded.check();
      return loading?.catch(() => undefined);
    },
    detach() {
      for (const type of RETRY_AT) input.removeEventListener(type, retry);
      observer.disconnect();
      guarded.detach();
    },
  };
}
