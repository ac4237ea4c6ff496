// Everything that `attach` writes to the page, and the way back.
import type { Verdict } from '../types.js';

export interface View {
  /** Without a verdict, the field is neither valid nor invalid. */
  show(text: string, verdict?: Verdict): void;
  remove(): void;
}

const METER_SCALE = { min: '0', max: '4', low: '1.5', high: '2.5', optimum: '4' };

function write(element: Element, name: string, value: string | null): void {
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

export function createView(
  input: HTMLInputElement,
  givenStatus: HTMLElement | null | undefined,
  meter: HTMLMeterElement | null | undefined,
): View {
  const undo: (() => void)[] = [];

  /** Gives a setter for the attribute, whose present value comes back at `remove`. */
  function borrow(element: Element, name: string): (value: string | null) => void {
    const before = element.getAttribute(name);
    undo.push(() => write(element, name, before));
    return (value) => write(element, name, value);
  }

  function supply(element: Element, defaults: Record<string, string>): void {
    for (const [name, value] of Object.entries(defaults)) {
      if (!element.hasAttribute(name)) borrow(element, name)(value);
    }
  }

  const status = givenStatus ?? input.ownerDocument.createElement('div');
  const hint = [...status.childNodes];
  if (!givenStatus) {
    status.className = 'pwsieve-status';
    // Inside a label, the message would become part of the field's name.
    (input.closest('label') ?? input).after(status);
    undo.push(() => status.remove());
  }
  supply(status, {
    id: `pwsieve-${Math.random().toString(36).slice(2)}`,
    role: 'status',
    'aria-live': 'polite',
  });
  if (meter) supply(meter, METER_SCALE);

  const describedBy = new Set(input.getAttribute('aria-describedby')?.split(/\s+/));
  borrow(input, 'aria-describedby')([...describedBy.add(status.id)].join(' '));
  const setInvalid = borrow(input, 'aria-invalid');
  const setVerdict = borrow(status, 'data-verdict');
  const setScore = meter && borrow(meter, 'value');
  let shown = '';

  function show(text: string, verdict?: Verdict): void {
    const rejected = verdict?.ok === false;
    // An empty message would make the field valid.
    input.setCustomValidity(rejected ? text || ' ' : '');
    setInvalid(rejected ? 'true' : null);
    setVerdict(verdict ? (verdict.reason ?? 'ok') : null);
    // A password can be hard to guess and still too short.
    setScore?.(`${Math.min(verdict?.score ?? 0, rejected ? 2 : 4)}`);
    // A screen reader would repeat the same words at each key.
    if (text !== shown) status.replaceChildren(...(text ? [text] : hint));
    shown = text;
  }

  return {
    show,
    remove() {
      show('');
      for (const step of undo.splice(0)) step();
    },
  };
}
