// Generated passwords, the same ones in every run.
import { GENERATORS, type Generator, seededRandom } from '../filters/generators.js';

/** As many of a kind as a peer has time for. */
export const PEERS_SAMPLE = 1000;

const LIMITS: [name: RegExp, share: number][] = [
  [/^8 letters/, 0.1],
  [/^10 letters/, 0.003],
  [/^12 /, 1e-4],
  [/^15 |^32 hex/, 0],
  [/^3 diceware/, 0.005],
  [/^4 diceware/, 2e-5],
];

/** The largest share of a generator's passwords that a preset may refuse. */
export const limitFor = ({ name }: Generator): number | undefined =>
  LIMITS.find(([pattern]) => pattern.test(name))?.[1];

/** The kinds whose false rejects stand beside a catch rate. */
export const BESIDE_CATCH = GENERATORS.filter(({ name }) =>
  [
    '8 letters and digits',
    '10 letters and digits',
    '12 lower-case letters',
    '3 diceware words, spaces',
  ].includes(name),
);

export function* generated({ generate }: Generator, count: number): Iterable<string> {
  const random = seededRandom(2026);
  for (let i = 0; i < count; i++) yield generate(random);
}
