// The element's shadow tree, and the one function that brings it up to date.

import type { Score } from '../checker/types.js';
import { limitOf } from '../form/attributes.js';
import type { Display } from '../form/display.js';
import { write } from '../form/view.js';
import { join, languageOf } from '../locales/describe.js';
import { create, sheetOf } from './create.js';
import type { Texts } from './labels.js';
import { keepLevel } from './level.js';
import { directionOf, drawStretch, stretchesOf } from './pieces.js';
import { refusals } from './room.js';
import css from './style.css';

export interface Scene extends Display {
  texts: Texts;
  input: HTMLInputElement;
  isRevealed: boolean;
  /** Whether the value was generated, and is to be shown in full. */
  isWhole: boolean;
  /** How many passwords have been generated, if the value is the last of them. */
  fillings: number;
  /** The button that waits for a download. */
  busyWith: Button | undefined;
  isDisabled: boolean;
  offered: Record<Exclude<Button, 'show'>, boolean>;
}

type Button = 'show' | 'suggest' | 'strengthen' | 'undo';

export interface Panel {
  listen(actions: Record<Button, () => unknown>): void;
  render(scene: Scene): void;
  /** Until there is an input again. Nothing of the password stays. */
  clear(): void;
}

/** A live region speaks again if it is given the same text. */
function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function createPanel(host: HTMLElement): Panel {
  const buttons = {
    show: create('button', { part: 'button show' }),
    suggest: create('button', { part: 'button suggest' }),
    strengthen: create('button', { part: 'button strengthen' }),
    undo: create('button', { part: 'button undo' }),
  };
  const hint = create('p', { part: 'hint', dir: 'auto' });
  const pieces = create('div', {
    part: 'pieces',
    'aria-hidden': 'true',
    translate: 'no',
  });
  const password = create('samp', { part: 'password', translate: 'no' });
  const bar = create(
    'div',
    { part: 'bar', role: 'meter', 'aria-valuemin': '0', 'aria-valuemax': '5' },
    create('div', { part: 'fill' }),
  );
  const message = create('p', {
    part: 'message',
    role: 'status',
    'aria-live': 'polite',
    dir: 'auto',
  });
  const tip = create('p', { part: 'tip', dir: 'auto' });
  const room = create('div', { id: 'room', 'aria-hidden': 'true' });
  const spoken = create('p', { id: 'spoken', 'aria-live': 'polite' });
  const below = create(
    'div',
    { id: 'panel' },
    create('div', { id: 'strip' }, hint, pieces, password),
    bar,
    create('div', { id: 'advice' }, tip, message, room),
    create('div', { id: 'offers' }, buttons.suggest, buttons.strengthen, buttons.undo),
    spoken,
  );
  const entry = create('div', { id: 'entry' }, create('slot', {}), buttons.show);
  const frame = create('div', { id: 'frame' }, entry, below);
  const root = host.attachShadow({ mode: 'open' });
  root.append(frame);
  // The keyboard of a phone stays open, and the user has not finished.
  buttons.show.onmousedown = (event) => event.preventDefault();

  let reservedFor: unknown[] = [];
  /** The longest text that came from a server. Its room stays, so that nothing moves when it goes. */
  let served = '';
  /** Wording every refusal takes longer than a check, so it waits until a text has changed. */
  function reserve({ texts, input, text, mark, told }: Scene): void {
    if (mark && !told && text.length > served.length) served = text;
    const maxLength = limitOf(input);
    const now = [served, maxLength, ...Object.entries(texts).flat()];
    if (now.length === reservedFor.length && now.every((item, at) => item === reservedFor[at]))
      return;
    reservedFor = now;
    const { cut = '', 'caps-lock': capsLock = '', 'suggest-failed': failure, tip = '' } = texts;
    const all = [...refusals(texts, maxLength), cut, served].map((text) => join([capsLock, text]));
    room.replaceChildren(
      ...[...all, failure, tip].map((text) => create('p', { 'data-text': text, dir: 'auto' })),
    );
  }

  const follow = keepLevel(buttons.show, entry);
  let placed: [input: Element, place: number] | undefined;
  /** Puts Show beside the child that is the input or holds it. */
  function place(input: HTMLInputElement): void {
    const at = [...host.children].findIndex((child) => child.contains(input)) + 1;
    if (input === placed?.[0] && at === placed[1]) return;
    placed = [input, at];
    root.adoptedStyleSheets = [sheetOf(css.replaceAll('.holder', `:nth-child(${at})`))];
    follow(input);
  }

  function renderButtons({ texts, isRevealed, offered, isDisabled, busyWith }: Scene): void {
    const [action, other] = isRevealed ? (['hide', 'show'] as const) : (['show', 'hide'] as const);
    const name = texts[`${action}-password`];
    // Those who work it by voice say what they see, so the name must have a page's own label in it.
    const hasLabel = name.toLowerCase().includes(texts[action].toLowerCase());
    write(buttons.show, 'aria-label', hasLabel ? name : null);
    write(buttons.show, 'data-text', texts[other]);
    for (const [key, button] of Object.entries(buttons) as [Button, HTMLButtonElement][]) {
      setText(button, texts[key === 'show' ? action : key]);
      button.hidden = key !== 'show' && !offered[key];
      button.disabled = isDisabled;
      button.ariaBusy = key === busyWith ? 'true' : null;
    }
  }

  function render(scene: Scene): void {
    const { texts, input, verdict, mark, isRevealed, isWhole, fillings } = scene;
    const { value } = input;
    write(frame, 'lang', languageOf(`${texts.typing}`, texts));
    write(frame, 'data-told', mark && `${mark === 'ok'}`);
    below.hidden = false;
    renderButtons(scene);

    // A server's refusal comes with an empty input, and may give the same advice.
    const advice = texts.hint ?? '';
    setText(hint, value || scene.text.includes(advice) ? '' : advice);
    setText(password, isWhole ? value : '');
    const stretches = value && !isWhole ? stretchesOf(value, isRevealed, verdict, texts) : [];
    pieces.dir = password.dir = directionOf(value);
    pieces.replaceChildren(...stretches.map(drawStretch));

    // The weakest password fills one of the five steps, and an empty field none.
    const isRated = value && (verdict || mark);
    const level = `${isRated ? scene.score + 1 : 0}`;
    write(bar, 'aria-label', texts.strength);
    write(bar, 'aria-valuenow', level);
    write(bar, 'aria-valuetext', texts[`score-${isRated ? (scene.score as Score) : 'none'}`]);
    bar.style.setProperty('--level', level);

    write(message, 'lang', scene.lang);
    write(message, 'data-verdict', mark);
    setText(message, scene.text);
    setText(tip, scene.text ? '' : (texts.tip ?? ''));
    // The number makes each one news, as the message after a second suggestion is the same.
    setText(spoken, fillings ? `${texts.suggested}${fillings > 1 ? ` (${fillings})` : ''}` : '');
    reserve(scene);
    place(input);
  }

  function clear(): void {
    below.hidden = buttons.show.hidden = true;
    for (const element of [pieces, password, message, spoken]) element.replaceChildren();
    placed = undefined;
    follow();
  }

  clear();
  return {
    listen(actions) {
      for (const [name, button] of Object.entries(buttons))
        button.onclick = actions[name as Button];
    },
    render,
    clear,
  };
}
