// One input inside the element: its guard, its buttons, and what the panel shows of it.
import type { Display } from '../form/display.js';
import type { Feedback } from '../form/messages.js';
import { tolerant } from '../form/tolerant.js';
import { hasFocus } from '../form/tree.js';
import type { Download } from '../policy/types.js';
import { type Enhanced, enhance, reporterOf } from '../tag/enhance.js';
import { createDescription } from './description.js';
import type { PwsieveField } from './element.js';
import { confirmationFinder, enter } from './fill.js';
import { type Action, canGenerate, generate, limitOf } from './generate.js';
import { english, reword, type Texts } from './labels.js';
import type { Panel } from './panel.js';
import { createReveal } from './reveal.js';

export interface Field extends Enhanced {
  input: HTMLInputElement;
}

/** Not the previous password or a breached one, which the message says to leave. */
const isWorthKeeping = (told: Feedback | undefined): boolean =>
  told?.ok === false &&
  told.reason !== 'too-long' &&
  told.reason !== 'breached' &&
  told.warning !== 'previous';

export function wrap(
  host: PwsieveField,
  input: HTMLInputElement,
  panel: Panel,
  download: Download,
): Field {
  const report = reporterOf(input);
  const description = createDescription(host, input);
  const findConfirmation = tolerant(confirmationFinder(input), report);
  const reveal = createReveal(input, () => {
    generated = undefined;
    guarded.update();
  });
  /** The password that was last generated, until it is edited or submitted. */
  let generated: string | undefined;
  /** The value and the message that were last rendered. */
  let moment = '';
  /** A failure to generate is told until that moment has passed. */
  let failedAt: string | undefined;
  let busyWith: Action | undefined;
  let wasEmpty = true;
  let isDetached = false;

  const canShow = (): boolean => !host.matches('[without*=show]');

  function render(shown: Display, texts: Texts): void {
    const { value } = input;
    // The page has emptied it, for the next password.
    if (!value && !wasEmpty && !hasFocus(input)) reveal.hide();
    wasEmpty = !value;
    moment = JSON.stringify([value, shown.text]);
    if (generated !== value) generated = undefined;
    if (failedAt !== moment) failedAt = undefined;
    const isRevealed = input.type !== 'password';
    description.render(shown);
    panel.render({
      ...shown,
      ...(failedAt && {
        text: texts['suggest-failed'],
        lang: undefined,
        told: undefined,
      }),
      texts,
      value,
      isRevealed,
      isWhole: !!generated && (isRevealed || !canShow()),
      place: [...host.children].findIndex((child) => child.contains(input)) + 1,
      busyWith,
      isDisabled: input.matches(':disabled'),
      canSuggest: canGenerate('suggest', input),
      canStrengthen: isWorthKeeping(shown.told) && canGenerate('strengthen', input),
    });
  }

  const guarded = enhance(input, {
    download,
    folder: 'field',
    english,
    isEager: true,
    load: () => host.load,
    policy: () => host.policy,
    reword: (texts) => reword(texts, host.messages, limitOf(input)),
    attributes: ['type', 'maxlength', 'disabled', 'readonly', 'without'],
    render: tolerant(render, report),
  });

  async function offer(action: Action): Promise<void> {
    if (busyWith) return;
    const { value } = input;
    busyWith = action;
    failedAt = undefined;
    guarded.update();
    const made = await generate(action, input, guarded, download).catch(
      (error) => void report(error),
    );
    busyWith = undefined;
    // What the user has typed meanwhile stays.
    if (input.value !== value || isDetached) return guarded.update();
    if (made) {
      if (action === 'strengthen') input.focus(); // its button is about to go
      if (canShow()) reveal.set(true);
      enter(input, made);
      // Only now, as a page may enable it when there is a password.
      const confirmation = findConfirmation(made);
      if (confirmation) enter(confirmation, made);
      generated = made;
    } else {
      failedAt = moment;
    }
    guarded.update();
  }

  panel.listen({
    show: () => reveal.set(input.type === 'password'),
    suggest: () => offer('suggest'),
    strengthen: () => offer('strengthen'),
  });
  guarded.update();

  return {
    ...guarded,
    input,
    detach() {
      isDetached = true;
      guarded.detach();
      reveal.remove();
      panel.clear();
      description.remove();
    },
  };
}
