// The network as core/filter/FORMAT.md describes it, sharing nothing with core/.
const TREE =
  '((((((?*)(!@))((._)(- )))((0(12))(((34)(56))((78)9))))$)(((ae)((io)(uy)))((((nm)(rl))((s(zx))(h(wj))))(((td)((ck)(gq)))((pb)(fv))))))';

/** For each leaf, from the left: its character, and the forks and ways that lead to it. */
const leaves = [];
const rest = [...TREE];
let forks = 0;
(function descend(path) {
  const character = rest.shift();
  if (character !== '(') return leaves.push({ character, path });
  const fork = forks++;
  for (const right of [false, true]) descend([...path, { fork, right }]);
  rest.shift();
})([]);

const END = leaves.findIndex(({ character }) => character === '$');
const symbolOf = (c) =>
  c === '$'
    ? 0
    : Math.max(
        0,
        leaves.findIndex((l) => l.character === c),
      );
const classOf = (c) => (/[a-z]/.test(c) ? 2 : /\d/.test(c) ? 1 : 0);

function rowsAfter(before) {
  const classes = [...before].map(classOf);
  const last = classes.at(-1);
  const run = classes.length - 1 - classes.findLastIndex((c) => c !== last);
  return [
    ...[0, 1, 2, 3].map(
      (k) => 44 + 45 * k + (k < before.length ? symbolOf(before.at(-1 - k)) : END),
    ),
    224 + Math.min(before.length, 15),
    before ? 240 + 8 * last + Math.min(run - 1, 7) : 240,
    264 + classes.reduce((mask, c) => mask | (1 << c), 0),
  ];
}

/** Gives a function from a text to its cost in eighths of a bit, or to Infinity. */
export function readNetwork(body) {
  const width = body[0] | (body[1] << 8);
  const weights = [...body.subarray(2)].flatMap((byte) => [(byte & 15) - 8, (byte >> 4) - 8]);
  const rows = Array.from({ length: 272 }, (_, r) => weights.slice(r * width, (r + 1) * width));

  function symbolCost(before, symbol) {
    const inputs = rowsAfter(before).map((r) => rows[r]);
    const hidden = rows[0].map((_, u) =>
      Math.max(
        0,
        inputs.reduce((sum, row) => sum + row[u], 0),
      ),
    );
    let cost = symbol === 0 ? 1204 : 0;
    for (const { fork, right } of leaves[symbol].path) {
      const [z] = Int16Array.of(hidden.reduce((sum, unit, u) => sum + unit * rows[fork][u], 0));
      const x = (Math.floor(z / 16) + 1 / 2) / 4;
      cost += Math.max(2, Math.ceil(256 * Math.log2(1 + 2 ** -Math.abs(x))));
      if (x > 0 !== right) cost += 256 * Math.abs(x);
    }
    return cost;
  }

  return (text) => {
    if (/[^ -@[-~]/.test(text)) return Number.POSITIVE_INFINITY;
    const symbols = [...[...text].map(symbolOf), END];
    return Math.ceil(symbols.reduce((sum, s, i) => sum + symbolCost(text.slice(0, i), s), 0) / 32);
  };
}
