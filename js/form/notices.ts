// What a user cannot see behind the dots: that Caps Lock is on, or that text did not fit.
import { en, type Messages } from '../locales/describe.js';
import { limitOf } from './attributes.js';
import type { Listeners } from './events.js';

export interface Notices extends Pick<Listeners, 'onKeyboard' | 'onInsert'> {
  /** Each is '' unless it is so. */
  read(messages: Partial<Messages> | undefined): { capsLock: string; cut: string };
}

export function watchTyping(input: HTMLInputElement, onChange: () => void): Notices {
  let isCapsLockOn = false;
  /** What was left of the last text that did not fit. */
  let cutTo: string | undefined;

  return {
    onKeyboard(event) {
      const wasOn = isCapsLockOn;
      // A `blur` has no such method, and nor have the keys that autofill feigns.
      isCapsLockOn = !!event.getModifierState?.('CapsLock');
      if (isCapsLockOn !== wasOn) setTimeout(onChange);
    },

    onInsert({ data, isComposing }) {
      if (data == null || isComposing) return;
      const kept = input.value.length - (input.selectionEnd ?? 0) + (input.selectionStart ?? 0);
      // A copied line's end is dropped anyway. For a key that does not fit, WebKit gives no text.
      if (kept + (data.replace(/[\r\n]+$/, '').length || 1) <= limitOf(input)) return;
      setTimeout(() => {
        cutTo = input.value;
        onChange();
      });
    },

    read(messages) {
      const { value, maxLength } = input;
      if (cutTo !== value) cutTo = undefined;
      const word = (key: 'caps-lock' | 'cut'): string => messages?.[key] ?? `${en[key]}`;
      return {
        capsLock: isCapsLockOn ? word('caps-lock') : '',
        cut: cutTo ? word('cut').replace('{maxLength}', `${maxLength}`) : '',
      };
    },
  };
}
