// The estimator prices a password in bits, and callers see guesses. This undoes that conversion, to
// within an eighth of a bit, so that tests can speak of costs.

/** log2 of the guesses for a cost of 0, 8, 16... bits. Past the last, they rise together. */
const GUESSES = [0, 8, 13.5, 17.5, 23.5, 30, 36.5, 42.5, 50.5];

export function costOf({ guessesLog10 }) {
  const guesses = guessesLog10 / Math.log10(2);
  const row = Math.min(
    GUESSES.findLastIndex((least) => least <= guesses),
    GUESSES.length - 2,
  );
  return 8 * (row + (guesses - GUESSES[row]) / (GUESSES[row + 1] - GUESSES[row]));
}
