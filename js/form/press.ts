// Whether a mouse button or a finger is down. Text that grew or shrank then would move what is being
// pressed, and the click would miss it.
import type { Listeners } from './events.js';
import { PAUSE } from './store.js';
import { hasFocus } from './tree.js';

export interface Press extends Pick<Listeners, 'onPress' | 'onRelease' | 'onActivity'> {
  isDown(): boolean;
}

/** Until it is known where the focus goes, a press in a frame may be taking it. */
const LEAVING = {};

export function watchPress(input: HTMLInputElement, onEnd: () => void): Press {
  let press: object | undefined;

  function endAfter(delay: number): void {
    const ending = press;
    if (!ending) return;
    setTimeout(() => {
      if (press === ending) press = undefined;
      onEnd();
    }, delay);
  }

  return {
    isDown: () => !!press,
    onPress(event) {
      press = event;
    },
    // In case no click follows.
    onRelease: () => endAfter(PAUSE),
    onActivity({ type, isTrusted, relatedTarget }: Partial<FocusEvent>) {
      if (!isTrusted) return;
      if (type === 'click' || type === 'input') press = undefined;
      const isLeaving = (type === 'change' || type === 'focusout') && !hasFocus(input);
      if (!isLeaving || (press ?? LEAVING) !== LEAVING) return;
      press = relatedTarget ? undefined : LEAVING;
      endAfter(0);
    },
  };
}
