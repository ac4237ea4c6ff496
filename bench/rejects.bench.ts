// How many generated passwords each meter refuses, beside the limits that the presets are held to.
import { GENERATORS, type Generator } from '../filters/generators.js';
import { generated, limitFor, PEERS_SAMPLE } from './generated.js';
import { atMost, count, say, table } from './measure.js';
import { loadMeters } from './meters.js';

const meters = await loadMeters();
const [presets, peers] = [meters.filter((m) => m.ours), meters.filter((m) => !m.ours)];

function row(generator: Generator): string[] {
  const limit = limitFor(generator);
  // Enough for ten to be refused at the limit, within what there is time for.
  const size =
    limit === 0 ? 1e6 : Math.min(250_000, Math.max(50_000, Math.round(10 / (limit ?? 1))));
  const most = Math.round((limit ?? 1) * size);
  const tallies = presets.map(({ read }) => ({ read, refused: 0 }));
  for (const password of generated(generator, size)) {
    for (const tally of tallies) tally.refused += Number(tally.read(password).refused);
  }
  const sample = [...generated(generator, PEERS_SAMPLE)];
  return [
    generator.name,
    count(size),
    limit === undefined ? '' : count(most),
    ...tallies.map(({ refused }) => atMost(most, refused, count)),
    ...peers.map(({ read }) =>
      [3, 4].map((least) => count(sample.filter((p) => read(p).score < least).length)).join(' / '),
    ),
  ];
}

say('## False rejects');
say(`How many generated passwords are wrongly refused with default options? The limit applies to every preset.
Peers are given only ${count(PEERS_SAMPLE)} of each kind.`);
table(
  ['generator', 'tested', 'limit', ...[...presets, ...peers].map(({ name }) => name)],
  GENERATORS.map(row),
);
