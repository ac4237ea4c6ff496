const RANGE = 2 ** 32;

/** How often words are drawn in search of some that fit. That costs at most five bits. */
export const MAX_DRAWS = 32;

/** `count` of the choices, each drawn alone and with equal chances from the system's generator. */
export function draw(choices: ArrayLike<string>, count: number): string[] {
  // The values from here up would favour the first choices, and are thrown away.
  const limit = RANGE - (RANGE % choices.length);
  const drawn: string[] = [];
  while (drawn.length < count) {
    for (const value of crypto.getRandomValues(new Uint32Array(count - drawn.length))) {
      if (value < limit) drawn.push(choices[value % choices.length] as string);
    }
  }
  return drawn;
}
