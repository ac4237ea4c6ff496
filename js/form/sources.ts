// The context and the previous password that `attach` is given, over those of the form.

import { requireType } from '../arguments.js';
import { textsOf } from '../checker/context.js';
import { MAX_CONTEXT } from '../checker/options.js';
import type { Context } from '../checker/types.js';
import type { Control } from './neighbours.js';
import { createReader, isPrivate, type Reader } from './reader.js';
import { type OnError, tolerant } from './tolerant.js';

/** Text, or a field whose value it is. */
type Text = string | { value: string } | null | undefined;

/** A field, or whatever a check's context may hold. */
export type ContextItem = Text | Context[number];

export interface Sources {
  /** More context, beside the form's own fields. An empty list turns those off. Read at each check. */
  context?: Iterable<ContextItem> | (() => Iterable<ContextItem>) | undefined;
  /** The password that is being replaced, in place of the form's own field. Read at each check. */
  previous?: Text | (() => Text) | undefined;
}

const contentOf = <Item>(item: Item | { value: Item }): Item => Object(item).value ?? item;

/** What cannot be read is reported, and left out. */
export function readSources(
  input: HTMLInputElement,
  { context, previous }: Sources,
  onError: OnError,
): Reader {
  const isList = typeof context === 'object' && Symbol.iterator in Object(context);
  const isContext = isList || context === undefined || typeof context === 'function';
  requireType(isContext, 'context', 'a list, or a function that gives one');
  const form = createReader(input, onError);
  const isOff = Array.isArray(context) && context.length === 0;

  const readContext = tolerant(() => {
    const items = Array.from((typeof context === 'function' ? context() : context) ?? [])
      .flat()
      .filter((item) => !(Object(item).nodeType && isPrivate(item as Control, input)));
    return textsOf(items.map(contentOf), MAX_CONTEXT);
  }, onError);

  const readPrevious = tolerant(() => {
    const text = contentOf(typeof previous === 'function' ? previous() : previous) ?? '';
    requireType(typeof text === 'string', 'previous', 'text or a field');
    return text;
  }, onError);

  return {
    context: () => [...new Set([...(readContext() ?? []), ...(isOff ? [] : form.context())])],
    previous: previous === undefined ? form.previous : readPrevious,
  };
}
