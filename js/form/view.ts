// Writes the message and the score to the page, and takes them back.
import type { Screen } from './bind.js';
import type { Display } from './display.js';

export interface View extends Screen {
  remove(): void;
}

const METER_SCALE = { min: '0', max: '4', low: '1.5', high: '2.5', optimum: '4' };
const LIVE_REGION = { role: 'status', 'aria-live': 'polite', dir: 'auto' };
/** On a status that shows a message: the text that it had before. */
export const HINT = 'data-pwsieve-hint';

export function write(element: Element, name: string, value: string | null | undefined): void {
  if (value == null) element.removeAttribute(name);
  else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
}

/** A page that was cloned, as Turbo does for Back, still shows what the last view rendered. */
function wipe(input: HTMLInputElement, status: HTMLElement): void {
  if (!status.hasAttribute(HINT)) return;
  status.textContent = status.getAttribute(HINT);
  for (const name of [HINT, 'data-verdict', 'lang']) write(status, name, null);
  write(input, 'aria-invalid', null);
}

/** `traits` are the attributes that the status gets, where it has none of its own. */
export function createView(
  input: HTMLInputElement,
  givenStatus: HTMLElement | null | undefined,
  meter: HTMLMeterElement | null | undefined,
  traits: Record<string, string> = LIVE_REGION,
): View {
  const undo: (() => void)[] = [];

  /** Gives a setter for the attribute. Its present value comes back at `remove`, or for `undefined`. */
  function borrow(element: Element, name: string): (value?: string | null) => void {
    const before = element.getAttribute(name);
    const set = (value = before): void => write(element, name, value);
    undo.push(set);
    return set;
  }

  function supply(element: Element, defaults: Record<string, string>): void {
    for (const [name, value] of Object.entries(defaults)) {
      if (!element.hasAttribute(name)) borrow(element, name)(value);
    }
  }

  const describedBy = () => new Set(input.getAttribute('aria-describedby')?.match(/\S+/g));

  /** Or takes over the one that came with a clone. */
  function addStatus(): HTMLElement {
    // Inside a label, the message would become part of the field's name.
    const place = input.closest('label') ?? input;
    const next = place.nextElementSibling as HTMLElement | null;
    const isLeftOver = next?.matches('.pwsieve-status[id^=pwsieve-]') && describedBy().has(next.id);
    const added = (isLeftOver && next) || input.ownerDocument.createElement('div');
    added.className = 'pwsieve-status';
    place.after(added);
    undo.push(() => added.remove());
    return added;
  }

  const status = givenStatus ?? addStatus();
  wipe(input, status);
  const hint = [...status.childNodes];
  const hintText = status.textContent;
  supply(status, { id: `pwsieve-${Math.random().toString(36).slice(2)}`, ...traits });
  if (meter) supply(meter, METER_SCALE);

  const setDescribedBy = borrow(input, 'aria-describedby');
  const link = (): void => setDescribedBy([...describedBy().add(status.id)].join(' '));
  link();
  const setInvalid = borrow(input, 'aria-invalid');
  const setVerdict = borrow(status, 'data-verdict');
  const setLang = borrow(status, 'lang');
  const setHint = borrow(status, HINT);
  const setMeter = meter && borrow(meter, 'value');
  let said = '';
  let marked: Display['mark'];

  function say(text: string): void {
    if (text !== said) status.replaceChildren(...(text ? [text] : hint));
    said = text;
  }

  return {
    render({ score, text, lang, mark }) {
      link(); // a framework may have written the attribute anew
      setMeter?.(`${score}`);
      if (mark !== marked) setInvalid(mark && mark !== 'ok' ? 'true' : null);
      marked = mark;
      setVerdict(mark ?? null);
      setLang(lang);
      setHint(text ? hintText : null);
      say(text);
    },
    // A page may keep the message for screen readers, in a box of one pixel.
    isTold: () => status.offsetHeight > 1,
    remove() {
      say('');
      for (const step of undo.splice(0)) step();
    },
  };
}
