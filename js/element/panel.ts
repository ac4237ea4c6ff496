// The element's shadow tree, and the one function that brings it up to date.
import type { Display } from '../form/display.js';
import { languageOf } from '../form/messages.js';
import { write } from '../form/view.js';
import { create } from './create.js';
import type { Texts } from './labels.js';
import { directionOf, drawStretch, stretchesOf } from './pieces.js';
import { refusals } from './room.js';
import css from './style.css';

export interface Scene extends Display {
  texts: Texts;
  value: string;
  isRevealed: boolean;
  /** Whether the value was generated, and is to be shown in full. */
  isWhole: boolean;
  /** Which child of the element, from 1, is the input or holds it. */
  place: number;
  /** The button that waits for a download. */
  busyWith: Button | undefined;
  isDisabled: boolean;
  canSuggest: boolean;
  canStrengthen: boolean;
}

type Button = 'show' | 'suggest' | 'strengthen';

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
  const below = create(
    'div',
    { id: 'panel' },
    create('div', { id: 'strip' }, hint, pieces, password),
    bar,
    create('div', { id: 'advice' }, tip, message, room),
    create('div', { id: 'offers' }, buttons.suggest, buttons.strengthen),
  );
  const entry = create('div', { id: 'entry' }, create('slot', {}), buttons.show);
  const frame = create('div', { id: 'frame' }, entry, below);
  const root = host.attachShadow({ mode: 'open' });
  root.append(frame);
  // The keyboard of a phone stays open, and the user has not finished.
  buttons.show.onmousedown = (event) => event.preventDefault();

  let reservedFor: unknown[] = [];
  /** Wording every refusal takes longer than a check, so it waits until a text has changed. */
  function reserve(texts: Texts): void {
    const now = Object.entries(texts).flat();
    if (now.length === reservedFor.length && now.every((item, at) => item === reservedFor[at]))
      return;
    reservedFor = now;
    const all = [...refusals(texts), texts['suggest-failed'], texts.tip ?? ''];
    room.replaceChildren(...all.map((text) => create('p', { 'data-text': text, dir: 'auto' })));
  }

  let styledFor: number | undefined;
  /** Not a <style>, which a Content Security Policy may forbid. */
  function style(place: number): void {
    if (place === styledFor) return;
    styledFor = place;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css.replaceAll('.holder', `:nth-child(${place})`));
    root.adoptedStyleSheets = [sheet];
  }

  function render(scene: Scene): void {
    const { texts, value, verdict, told, isRevealed, isWhole } = scene;
    write(frame, 'lang', languageOf(`${texts.typing}`, texts));
    write(frame, 'data-told', told && `${told.ok}`);
    below.hidden = buttons.show.hidden = false;

    const [label, other] = isRevealed ? [texts.hide, texts.show] : [texts.show, texts.hide];
    setText(buttons.show, label);
    write(buttons.show, 'data-text', other);
    setText(buttons.suggest, texts.suggest);
    setText(buttons.strengthen, texts.strengthen);
    buttons.suggest.hidden = !scene.canSuggest;
    buttons.strengthen.hidden = !scene.canStrengthen;
    for (const [name, button] of Object.entries(buttons)) {
      button.disabled = scene.isDisabled;
      button.ariaBusy = name === scene.busyWith ? 'true' : null;
    }

    setText(hint, value ? '' : (texts.hint ?? ''));
    setText(password, isWhole ? value : '');
    const stretches = value && !isWhole ? stretchesOf(value, isRevealed, verdict, texts) : [];
    pieces.dir = password.dir = directionOf(value);
    pieces.replaceChildren(...stretches.map(drawStretch));

    // The weakest password fills one of the five steps, and an empty field none.
    const level = `${verdict ? scene.score + 1 : 0}`;
    write(bar, 'aria-label', texts.strength);
    write(bar, 'aria-valuenow', level);
    bar.style.setProperty('--level', level);

    write(message, 'lang', scene.lang);
    write(message, 'data-verdict', told && (told.reason ?? 'ok'));
    setText(message, scene.text);
    setText(tip, scene.text ? '' : (texts.tip ?? ''));
    reserve(texts);
    style(scene.place);
  }

  function clear(): void {
    below.hidden = buttons.show.hidden = true;
    for (const element of [pieces, password, message]) element.replaceChildren();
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
