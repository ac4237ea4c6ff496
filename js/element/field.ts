// One input inside the element: its guard, its buttons, and what the panel shows of it.
import type { Display } from '../form/display.js';
import type { Guard } from '../form/guard.js';
import { tolerant } from '../form/tolerant.js';
import { enhance, reporterOf } from '../tag/enhance.js';
import type { Download } from '../tag/modules.js';
import { createDescription } from './description.js';
import type { PwsieveField } from './element.js';
import { createFill } from './fill.js';
import { type Action, canGenerate, generate } from './generate.js';
import { english, reword, type Texts } from './labels.js';
import type { Panel } from './panel.js';
import { createReveal } from './reveal.js';

export interface Field extends Guard {
  input: HTMLInputElement;
}

export function wrap(
  host: PwsieveField,
  input: HTMLInputElement,
  panel: Panel,
  download: Download,
): Field {
  const report = reporterOf(input);
  const description = createDescription(host, input);
  const fill = createFill(input);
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

  const canShow = (): boolean => !host.matches('[without~=show]');

  function render(shown: Display, texts: Texts): void {
    const { value } = input;
    moment = JSON.stringify([value, shown.text]);
    if (generated !== value) generated = undefined;
    if (failedAt !== moment) failedAt = undefined;
    const isRevealed = input.type !== 'password';
    const isRefused = shown.told?.ok === false;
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
      isNested: input.parentNode !== host,
      isDisabled: input.matches(':disabled'),
      canSuggest: canGenerate('suggest', input),
      canStrengthen:
        isRefused && shown.told?.reason !== 'too-long' && canGenerate('strengthen', input),
    });
  }

  const guarded = enhance(input, {
    download,
    folder: 'field',
    english,
    isEager: true,
    load: () => host.load,
    reword: (texts) => reword(texts, host.messages),
    attributes: ['type', 'maxlength', 'disabled', 'readonly', 'without'],
    render: tolerant(render, report),
  });

  async function offer(action: Action): Promise<void> {
    const { value } = input;
    failedAt = undefined;
    guarded.update();
    const made = await generate(action, input, guarded, download).catch(
      (error) => void report(error),
    );
    // What the user has typed meanwhile stays.
    if (input.value !== value || !host.contains(input)) return;
    if (made) {
      if (action === 'strengthen') input.focus(); // its button is about to go
      if (canShow()) reveal.set(true);
      fill(made);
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
  tolerant(panel.adoptStyle, report)();
  guarded.update();
  if (input.value) guarded.check();

  return {
    ...guarded,
    input,
    detach() {
      guarded.detach();
      reveal.remove();
      description.remove();
    },
  };
}
