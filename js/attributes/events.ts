// How a field that has no options tells the page: by events.
import type { OnError } from '../form/tolerant.js';

export const emit = (target: Element, type: string, detail: unknown): boolean =>
  target.dispatchEvent(
    new CustomEvent(`pwsieve:${type}`, { detail, bubbles: true, cancelable: true }),
  );

export const reporterOf =
  (target: Element): OnError =>
  (error) =>
    emit(target, 'error', error) && console.error(error);

/** A field is loaded again at each change of its settings, and would repeat itself. */
export function once(report: OnError): OnError {
  const told = new Set<string>();
  return (error) => {
    const text = `${error}`.replace(/\?retry=\d+/, ''); // Chromium names the URL of each try
    if (!told.has(text)) report(error);
    told.add(text);
  };
}
