// A scatter plot of catch rate against bytes, as SVG.

export interface Point {
  name: string;
  bytes: number;
  percent: number;
  ours: boolean;
}

const [WIDTH, HEIGHT] = [720, 400];
const [LEFT, RIGHT, TOP, BOTTOM] = [64, 696, 44, 348];
const SIZES = {
  '10 kB': 1e4,
  '30 kB': 3e4,
  '100 kB': 1e5,
  '300 kB': 3e5,
  '1 MB': 1e6,
  '3 MB': 3e6,
};
const OURS = '#0b62d6';
const GREY = '#57606a';

const x = (bytes: number): number =>
  Math.round(LEFT + ((RIGHT - LEFT) * Math.log(bytes / 1e4)) / Math.log(300));

function label(atX: number, atY: number, text: string, anchor = 'middle', fill = GREY): string {
  return `<text x="${atX}" y="${atY}" text-anchor="${anchor}" fill="${fill}">${text}</text>`;
}

export function plot(title: string, points: readonly Point[]): string {
  const lowest = 10 * Math.floor(Math.min(...points.map((point) => point.percent)) / 10);
  const y = (percent: number): number =>
    Math.round(TOP + ((BOTTOM - TOP) * (100 - percent)) / (100 - lowest));
  const grid = (path: string): string => `<path d="${path}" stroke="#e3e6ea"/>`;
  const parts = [label(LEFT, 24, title, 'start', '#1f2328')];
  for (let percent = lowest; percent <= 100; percent += 10) {
    parts.push(
      grid(`M${LEFT} ${y(percent)}H${RIGHT}`),
      label(LEFT - 8, y(percent) + 4, `${percent}%`, 'end'),
    );
  }
  for (const [name, bytes] of Object.entries(SIZES)) {
    parts.push(grid(`M${x(bytes)} ${TOP}V${BOTTOM}`), label(x(bytes), BOTTOM + 18, name));
  }
  parts.push(
    label((LEFT + RIGHT) / 2, HEIGHT - 12, 'What a page loads, minified and brotli-compressed'),
  );

  const line = points
    .filter((point) => point.ours)
    .map((point) => `${x(point.bytes)},${y(point.percent)}`);
  parts.push(
    `<polyline points="${line.join(' ')}" fill="none" stroke="${OURS}" stroke-width="2"/>`,
  );
  for (const { name, bytes, percent, ours } of points) {
    const fill = ours ? OURS : GREY;
    const below = y(percent) < (TOP + BOTTOM) / 2;
    parts.push(
      `<circle cx="${x(bytes)}" cy="${y(percent)}" r="5" fill="${fill}"/>`,
      label(x(bytes), y(percent) + (below ? 22 : -28), name, 'middle', fill),
      label(x(bytes), y(percent) + (below ? 38 : -12), `${percent.toFixed(1)}%`, 'middle', fill),
    );
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="13">
<title>${title}</title>
<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>
${parts.join('\n')}
</svg>
`;
}
