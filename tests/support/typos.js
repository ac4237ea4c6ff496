/** At each place: a swap of neighbours, and a letter dropped, doubled, changed and added. */
export function typosOf(word) {
  const typos = [...word].flatMap((letter, at, letters) => {
    const [before, after] = [letters.slice(0, at).join(''), letters.slice(at + 1)];
    return [
      [...after.slice(0, 1), letter, ...after.slice(1)],
      after,
      [letter, letter, ...after],
      ['q', ...after],
      ['q', letter, ...after],
    ].map((rest) => before + rest.join(''));
  });
  return [...typos, `${word}q`];
}
