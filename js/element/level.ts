// Keeps Show level with the input and as tall, whatever the page puts around it. CSS cannot, as the
// two are in different trees.

/** Gives a function that names the input to follow, if there is one. `row` holds both. */
export function keepLevel(button: HTMLElement, row: HTMLElement): (input?: HTMLElement) => void {
  let followed: HTMLElement | undefined;

  function level(): void {
    const box = followed?.getBoundingClientRect();
    if (!box?.height) return;
    // A dialog may be growing as it opens. `offsetHeight` is rounded, so it serves only then.
    const ratio = box.height / (followed as HTMLElement).offsetHeight;
    const scale = Math.abs(ratio - 1) < 0.03 ? 1 : ratio;
    const top = Number.parseFloat(button.style.top || '0');
    button.style.top = `${top + (box.top - button.getBoundingClientRect().top) / scale}px`;
    button.style.height = `${box.height / scale}px`;
  }

  const observer = new ResizeObserver(level);
  return (input) => {
    observer.disconnect();
    followed = input;
    if (input) for (const part of [input, row]) observer.observe(part, { box: 'border-box' });
    level();
  };
}
