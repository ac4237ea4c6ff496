// zxcvbn names the word behind `P@ssw0rd` or `nogard`. A filter cannot, as it holds only hashes, so
// this reads a token each way and asks which is cheapest. It describes a match, and decides nothing.

export interface Reading {
  word: string;
  reversed: boolean;
  /** The letter that each l33t sign stands for. */
  letters: Map<string, string>;
}

const SIGNS = '4@8(3691!|0$57+%2';
/** The second has `l` for 1 and |. */
const LETTERS = ['aabceggiiiossttxz', 'aabcegglilossttxz'];
/** What a reading must save, as a power of ten. Many a short word is also one backwards. */
const SAVING = { l33t: 0.3, reversed: 1 };
const SHORTEST_REVERSED = 4;

function undoLeet(text: string, end: number, alphabet: string): Reading {
  const letters = new Map<string, string>();
  const start = text.slice(0, end).replace(/[^a-z]/g, (sign) => {
    const letter = alphabet[SIGNS.indexOf(sign)];
    if (letter) letters.set(sign, letter);
    return letter ?? sign;
  });
  return { word: start + text.slice(end), reversed: false, letters };
}

/** The other ways to read the text, in lower case. The 1 of `p@ssw0rd1` may be only a digit. */
export function readingsOf(text: string): Reading[] {
  const lower = text.toLowerCase();
  const all: Reading[] = [];
  if (lower.length >= SHORTEST_REVERSED)
    all.push({ word: [...lower].reverse().join(''), reversed: true, letters: new Map() });
  if (/[a-z]/.test(lower) && /[^a-z]/.test(lower)) {
    for (const end of [lower.search(/[^a-z]*$/), lower.length]) {
      all.push(...LETTERS.map((alphabet) => undoLeet(lower, end, alphabet)));
    }
  }
  return all.filter(
    ({ word }, at) => word !== lower && all.findIndex((other) => other.word === word) === at,
  );
}

export function cheapestReading(token: string, costOf: (word: string) => number): Reading {
  let best: Reading = { word: token.toLowerCase(), reversed: false, letters: new Map() };
  let least = costOf(best.word);
  for (const reading of readingsOf(token)) {
    const cost = costOf(reading.word) + SAVING[reading.reversed ? 'reversed' : 'l33t'];
    if (cost < least) [best, least] = [reading, cost];
  }
  return best;
}
