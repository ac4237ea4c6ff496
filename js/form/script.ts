// The one script tag: attaches to each <input data-pwsieve>. docs/forms.md lists the attributes.
import { LANGUAGES, LOCALES } from '#codes';
import type { Checker, LoadOptions } from '../types.js';
import { attach } from './attach.js';
import { downloadData, downloadPreset } from './downloads.js';
import { en, type Locale, type Messages } from './messages.js';

type Report = (error: unknown) => void;

const PRESETS = ['small', 'standard', 'large', 'core'];
/** Milliseconds for which a preset that has arrived waits for packs and messages. */
const GRACE = 3000;

const attached = new WeakSet<Element>();

function select<Found extends Element>(selector: string | undefined): Found[] {
  return selector ? [...document.querySelectorAll<Found>(selector)] : [];
}

/** `pt` for `pt-BR`. */
const codeOf = (tag: string): string => tag.toLowerCase().replace(/[-_].*/, '');

function readOptions({ dataset, minLength }: HTMLInputElement): LoadOptions {
  return {
    filters: dataset.pwsieveFilters?.match(/\S+/g) ?? [],
    banned: dataset.pwsieveBanned?.match(/\S+/g) ?? [],
    minLength: minLength < 0 ? undefined : minLength,
    minScore: dataset.pwsieveMinScore ? Number(dataset.pwsieveMinScore) : undefined,
    minGuesses: dataset.pwsieveMinGuesses ? Number(dataset.pwsieveMinGuesses) : undefined,
    terms: dataset.pwsieveTerms?.split(','),
    context: dataset.pwsieveWords?.split(','),
  };
}

/** The codes of the packs that the field names, or else of the page's language if it has a pack. */
function readPacks({ dataset }: HTMLInputElement, language: string): string[] {
  if (dataset.pwsieveLanguages === undefined) return LANGUAGES.filter((code) => code === language);
  const named = new Set(dataset.pwsieveLanguages.match(/[^\s,]+/g)?.map(codeOf));
  named.delete('en'); // which the presets know
  return [...named];
}

async function downloadPack(code: string): Promise<Uint8Array> {
  if (LANGUAGES.includes(code)) return downloadData(`languages/${code}`);
  throw new RangeError(`data-pwsieve-languages must be among ${LANGUAGES.join(', ')}`);
}

/** Replaces the messages with the language's or, if those cannot be had, with the English ones. */
async function translate(messages: Partial<Messages>, language: string): Promise<void> {
  Object.assign(messages, en);
  if (language === 'en' || !LOCALES.includes(language)) return;
  messages.checking = '…'; // for a submit that comes before the language does
  Object.assign(messages, await downloadData<Locale>(`locales/${language}`));
}

/** Only the preset must arrive. The failure of a pack or of the messages is reported, and no more. */
async function load(
  field: HTMLInputElement,
  messages: Partial<Messages>,
  report: Report,
): Promise<Checker> {
  const preset = field.dataset.pwsieve || 'standard';
  if (!PRESETS.includes(preset)) {
    throw new RangeError(`data-pwsieve must be one of ${PRESETS.join(', ')}`);
  }
  const language = codeOf(field.closest<HTMLElement>('[lang]')?.lang ?? '');
  const languages: Uint8Array[] = [];
  const extras = [
    translate(messages, language),
    ...readPacks(field, language).map(async (code) => languages.push(await downloadPack(code))),
  ].map((extra) => extra.catch(report));

  const start = await downloadPreset(preset);
  await new Promise((resolve, reject) => {
    Promise.all(extras).then(resolve);
    setTimeout(() => reject(new Error('a language took too long to download')), GRACE);
  }).catch(report);

  const options = readOptions(field);
  return start({ ...options, languages: [...languages] }).catch(async (error) => {
    if (languages.length === 0) throw error;
    const checker = await start(options); // so a pack was damaged
    report(error);
    return checker;
  });
}

function enhance(field: HTMLInputElement): void {
  if (attached.has(field)) return;
  attached.add(field);
  const { dataset } = field;
  const messages: Partial<Messages> = {};
  const emit = (type: string, detail: unknown): boolean =>
    field.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, cancelable: true }));
  const onError: Report = (error) => emit('pwsieve:error', error) && console.error(error);

  attach(field, {
    load: () => load(field, messages, onError),
    context: () => select<HTMLInputElement>(dataset.pwsieveContext),
    previous: () => select<HTMLInputElement>(dataset.pwsievePrevious)[0],
    messages,
    status: select<HTMLElement>(dataset.pwsieveStatus)[0],
    meter: select<HTMLMeterElement>(dataset.pwsieveMeter)[0],
    onVerdict: (verdict) => emit('pwsieve:verdict', verdict),
    onError,
  });
}

function enhanceAll(): void {
  const sweep = (): void => select<HTMLInputElement>('input[data-pwsieve]').forEach(enhance);
  sweep();
  new MutationObserver(sweep).observe(document, { childList: true, subtree: true });
}

if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', enhanceAll);
else enhanceAll();
