// One input inside the element: what its buttons do, and what the panel shows of it.

import { type Enhanced, enhance } from '../attributes/enhance.js';
import { reporterOf } from '../attributes/events.js';
import { limitOf } from '../form/attributes.js';
import type { Display } from '../form/display.js';
import { tolerant } from '../form/tolerant.js';
import { hasFocus } from '../form/tree.js';
import type { Download } from '../policy/types.js';
import { createDescription } from './description.js';
import type { PwsieveField } from './element.js';
import type { Filling } from './generate/fill.js';
import type { Action } from './generate/make.js';
import { english, reword, type Texts } from './labels.js';
import { createOffers } from './offers.js';
import type { Panel } from './panel.js';
import { createReveal } from './reveal.js';

export interface Wrapped extends Enhanced<Texts> {
  input: HTMLInputElement;
}

/** Call `update` on the result to begin. */
export function wrap(
  host: PwsieveField,
  input: HTMLInputElement,
  panel: Panel,
  download: Download,
): Wrapped {
  const report = reporterOf(input);
  const description = createDescription(host, input);
  const reveal = createReveal(input, () => {
    isSent = true;
    field.update();
  });
  /** The password that was last generated, until it is replaced. */
  let filling: Filling | undefined;
  let isSent = false;
  /** Whether what the user had typed before it was hidden. */
  let wasHidden = false;
  let fillings = 0;
  /** The value and the message that were last rendered. */
  let moment = '';
  /** A failure to generate is told until that moment has passed. */
  let failedAt: string | undefined;
  let busyWith: Action | undefined;
  let wasEmpty = true;
  let isDetached = false;

  const has = (feature: string): boolean => !host.matches(`[without*=${feature}]`);

  const isFilled = (): boolean => !isSent && !!filling?.isHeld();
  const isWhole = (): boolean =>
    isFilled() && (input.type !== 'password' || !(has('show') || input.matches(':disabled')));

  function render(shown: Display): void {
    const { value } = input;
    const texts = { ...field.texts(), ...host.messages };
    const isDisabled = input.matches(':disabled');
    // The page has emptied it for the next password, or has left no way to hide it.
    if ((!value && !wasEmpty && !hasFocus(input)) || isDisabled) reveal.hide();
    wasEmpty = !value;
    moment = JSON.stringify([value, shown.text]);
    if (failedAt !== moment) failedAt = undefined;
    description.render(shown);
    panel.render({
      ...shown,
      ...(failedAt && { text: texts['suggest-failed'], lang: undefined, mark: undefined }),
      texts,
      input,
      isRevealed: input.type !== 'password',
      isWhole: isWhole(),
      fillings: isFilled() ? fillings : 0,
      busyWith,
      isDisabled,
      offered: {
        suggest: offers.canSuggest(),
        strengthen: !isFilled() && offers.canStrengthen(shown.told),
        undo: isFilled(),
      },
    });
  }

  const field = enhance(input, {
    download,
    folder: 'field',
    english,
    element: host,
    reword: (texts) => reword(texts, limitOf(input)),
    render: tolerant(render, report),
    isTold: () => has('message') || description.isTold(),
    onSettled() {
      const last = filling;
      if (last && !last.isHeld()) {
        filling = undefined;
        if (wasHidden) reveal.hide(); // what the user types is their own again
      }
      last?.follow(isWhole());
    },
  });
  const offers = createOffers(input, field, download, report);

  async function offer(action: Action): Promise<void> {
    if (busyWith) return;
    busyWith = action;
    failedAt = undefined;
    const fill = await offers.make(action).catch((error) => {
      failedAt = moment;
      report(error);
    });
    busyWith = undefined;
    if (fill && !isDetached) {
      const last = isSent ? undefined : filling;
      filling = undefined;
      isSent = false;
      if (!last) wasHidden = input.type === 'password';
      if (action === 'strengthen') input.focus(); // its button is about to go
      if (has('show')) reveal.set(true);
      filling = fill(last);
      fillings++;
    }
    field.update();
  }

  function undo(): void {
    const last = filling;
    filling = undefined;
    input.focus(); // its button is about to go
    if (wasHidden) reveal.hide();
    last?.undo();
  }

  panel.listen({
    show: () => reveal.set(input.type === 'password'),
    suggest: () => offer('suggest'),
    strengthen: () => offer('strengthen'),
    undo,
  });
  field.translate();

  return {
    ...field,
    input,
    detach() {
      isDetached = true;
      field.detach();
      reveal.remove();
      panel.clear();
      description.remove();
    },
  };
}
