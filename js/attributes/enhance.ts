// Binds an input as its attributes say. The script tag and <pwsieve-field> share this.
import { LOCALES } from '#codes';
import { blame } from '../blame.js';
import type { Checker } from '../checker/types.js';
import { holdersOf, select } from '../form/attributes.js';
import { type Binding, bind, type Screen } from '../form/bind.js';
import { createHooks } from '../form/hooks.js';
import type { Load } from '../form/judge.js';
import { createReader } from '../form/reader.js';
import { tolerant } from '../form/tolerant.js';
import { rootsOf } from '../form/tree.js';
import type { Messages } from '../locales/describe.js';
import type { Download, PolicySource, Preset } from '../policy/types.js';
import { emit, once, reporterOf } from './events.js';
import { localeOf } from './language.js';
import type * as Loader from './loader.js';
import { POLICY, readSettings } from './read.js';

export interface Host<Texts> extends Screen {
  download: Download;
  /** The folder of dist/web that has the texts, and the English ones. */
  folder: string;
  english: Texts;
  /** The element, whose properties the page may have set. */
  element?: {
    load: Load | undefined;
    policy: PolicySource | undefined;
    messages: Partial<Texts> | undefined;
  };
  /** Changes the texts of the language. */
  reword?(texts: Texts): Texts;
}

/** The page's own status and meter, if the attributes name them. */
export function outputsOf(input: Element): [HTMLElement | undefined, HTMLMeterElement | undefined] {
  const find = (role: 'status' | 'meter') =>
    tolerant(select<HTMLMeterElement>, reporterOf(input))(input, role)?.[0];
  return [find('status'), find('meter')];
}

export interface Enhanced<Texts> extends Binding {
  /** Those of the page's language. */
  texts(): Texts;
  /** Fetches the texts now, and not with the checker. */
  translate(): void;
  /** Calls `load` again, unless it has yet to be called. The old checker serves meanwhile. */
  reload(): void;
  /** Reads the settings again, and loads again if they have changed. */
  reread(): void;
}

/** Call `update` on the result to begin. */
export function enhance<Texts extends Messages>(
  input: HTMLInputElement,
  host: Host<Texts>,
): Enhanced<Texts> {
  const { download, english, element } = host;
  const onError = reporterOf(input);
  const report = once(onError);
  let loadSettings: ReturnType<typeof Loader.createLoader> | undefined;
  /** Whether a download has failed since the last load began. */
  let isIncomplete = false;
  let settings = readSettings(input, element?.policy);
  let translated = english;
  let translation: { code: string; done: Promise<void> } | undefined;

  const language = (): string => localeOf(settings.tag);

  function onFailure(error: unknown): void {
    isIncomplete = true;
    report(error);
  }

  async function fetchTexts(code: string): Promise<void> {
    let fetched = english;
    if (code !== 'en' && LOCALES.includes(code)) {
      // For a submit that comes before the language does.
      if (translated === english) translated = { ...english, checking: '…' };
      await download<{ default: Texts }>(`${host.folder}/${code}`).then(
        (module) => (fetched = module.default),
        (error) => onFailure(blame('lang', error)),
      );
    }
    if (code !== language()) return;
    translated = fetched;
    binding.update();
  }

  function translate(): Promise<void> {
    const code = language();
    if (translation?.code !== code) translation = { code, done: fetchTexts(code) };
    return translation.done;
  }

  async function load(): Promise<Checker> {
    if (isIncomplete) translation = undefined;
    isIncomplete = false;
    await null; // a page sets its own `load` just after the element has come to life
    const texts = translate();
    const own = element?.load;
    const names = settings.attributes.flatMap(([name, text]) => (text ? name : []));
    if (settings.source) names.push(POLICY);
    if (own) {
      // The input's length holds with any checker.
      for (const name of names.filter((each) => each !== 'minlength'))
        report(new Error(`${name}: cannot hold beside load, which may call loadPolicy`));
      return own();
    }
    if (names.length === 0 && ['', 'en'].includes(language()))
      return (await download<Preset>('standard')).load({});
    const { createLoader } = await download<typeof Loader>('field-settings');
    loadSettings ??= createLoader(download, { report, onFailure, onLate: reload });
    return loadSettings(settings, texts);
  }

  function reload(): void {
    const { loading } = binding.store.judge;
    if (loading.stage === 'due') return;
    loading.reset();
    loading.start();
  }

  function reread(): void {
    const before = JSON.stringify(settings);
    settings = readSettings(input, element?.policy);
    if (translation) translate();
    if (JSON.stringify(settings) !== before) reload();
    binding.update();
  }

  const texts = (): Texts => host.reword?.(translated) ?? translated;
  const binding = bind(
    input,
    {
      load,
      get messages() {
        return element?.messages;
      },
      get base() {
        return texts();
      },
      onVerdict: (verdict) => emit(input, 'verdict', verdict),
      onError,
    },
    createReader(input, onError),
    host,
  );

  // A submit follows a `change`, and then waits for the download.
  const hooks = createHooks();
  hooks.listen(input, ['focus', 'change'], () => isIncomplete && reload());
  const observer = new MutationObserver(reread);
  for (const holder of holdersOf(input)) observer.observe(holder, { attributes: true });
  for (const root of rootsOf(input))
    observer.observe(root, { attributeFilter: ['lang', 'disabled'], subtree: true });

  return {
    ...binding,
    texts,
    translate,
    reload,
    reread,
    detach() {
      hooks.remove();
      observer.disconnect();
      binding.detach();
    },
  };
}
