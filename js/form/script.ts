// The one script tag: attaches to each <input data-pwsieve>. docs/forms.md lists the attributes.
import type { Checker, LoadOptions } from '../types.js';
import { attach } from './attach.js';
import type { Messages } from './messages.js';
import * as translations from './translations.js';

const PRESETS = ['small', 'standard', 'large', 'core'];

// A classic script from another origin cannot import by a relative path. A module has no
// currentScript, and can.
const scriptUrl = (document.currentScript as HTMLScriptElement | null)?.src;
const attached = new WeakSet<Element>();

async function load(input: HTMLInputElement): Promise<Checker> {
  const { pwsieve, pwsieveFilters, pwsieveMinScore, pwsieveWords } = input.dataset;
  const preset = pwsieve || 'standard';
  if (!PRESETS.includes(preset)) {
    throw new RangeError(`data-pwsieve must be one of ${PRESETS.join(', ')}`);
  }
  const path = `./${preset}.js`;
  const entry: { load(options: LoadOptions): Promise<Checker> } = await import(
    scriptUrl ? new URL(path, scriptUrl).href : path
  );
  return entry.load({
    filters: pwsieveFilters?.match(/\S+/g) ?? [],
    minLength: input.minLength < 0 ? undefined : input.minLength,
    minScore: pwsieveMinScore ? Number(pwsieveMinScore) : undefined,
    context: pwsieveWords?.split(','),
  });
}

function select<Found extends Element>(selector: string | undefined): Found[] {
  return selector ? [...document.querySelectorAll<Found>(selector)] : [];
}

function enhance(field: HTMLInputElement): void {
  if (attached.has(field)) return;
  attached.add(field);
  const language = field.closest<HTMLElement>('[lang]')?.lang.toLowerCase().split('-')[0];
  const emit = (type: string, detail: unknown): boolean =>
    field.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, cancelable: true }));

  attach(field, {
    load: () => load(field),
    context: () => select<HTMLInputElement>(field.dataset.pwsieveContext),
    messages: (translations as Record<string, Messages>)[language ?? ''],
    status: select<HTMLElement>(field.dataset.pwsieveStatus)[0],
    meter: select<HTMLMeterElement>(field.dataset.pwsieveMeter)[0],
    onVerdict: (verdict) => emit('pwsieve:verdict', verdict),
    onError: (error) => emit('pwsieve:error', error) && console.error(error),
  });
}

function enhanceAll(): void {
  const sweep = (): void => select<HTMLInputElement>('input[data-pwsieve]').forEach(enhance);
  sweep();
  new MutationObserver(sweep).observe(document, { childList: true, subtree: true });
}

if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', enhanceAll);
else enhanceAll();
