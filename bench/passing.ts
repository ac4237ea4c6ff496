// How much of a kind of weak password each meter lets through.
import { atMost, percent, shareOf, sized, spread } from './measure.js';
import type { Meter } from './meters.js';

export interface Kind {
  label: string;
  /** The share that the standard preset may pass. */
  most?: number;
  passwords: string[];
}

/** A peer is slow, so it is given only a sample. */
export const passRate = ({ ours, read }: Meter, passwords: string[], peersSample: number): number =>
  shareOf(ours ? passwords : spread(passwords, peersSample), (password) => !read(password).refused);

/** The label, the target, and each meter's rate. */
export function passingRow(
  { label, most, passwords }: Kind,
  meters: Meter[],
  peersSample: number,
): string[] {
  const rates = meters.map((meter) => {
    const target = meter.name === 'standard' ? most : undefined;
    return atMost(target, passRate(meter, passwords, peersSample), percent);
  });
  return [sized(label, passwords), most === undefined ? '' : percent(most), ...rates];
}
