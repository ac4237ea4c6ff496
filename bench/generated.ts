// Generated passwords, the same ones in every run.
import { type Generator, seededRandom } from '../filters/generators.js';

/** As many of a kind as a peer has time for. */
export const PEERS_SAMPLE = 1000;

export function* generated({ generate }: Generator, count: number): Iterable<string> {
  const random = seededRandom(2026);
  for (let i = 0; i < count; i++) yield generate(random);
}
