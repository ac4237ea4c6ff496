// The benchmarks' plots, as SVG. Each has a catch rate up the side.
import { writeFileSync } from 'node:fs';
import type { Curve } from './curve.js';
import { say } from './measure.js';

const [WIDTH, HEIGHT] = [720, 400];
const [LEFT, RIGHT, TOP, BOTTOM] = [64, 696, 44, 348];
const [BLUE, GREY, INK] = ['#0b62d6', '#57606a', '#1f2328'];

interface Axis {
  ticks: [value: number, text: string][];
  place(value: number): number;
}

/** From the first tick, at pixel `from`, to the last. */
function axis(ticks: Axis['ticks'], from: number, to: number): Axis {
  const [first, last] = [ticks[0]?.[0] ?? 0, ticks.at(-1)?.[0] ?? 1];
  return {
    ticks,
    place: (value) => Math.round(from + ((to - from) * (value - first)) / (last - first)),
  };
}

function percentTicks(first: number, last: number, step: number): Axis['ticks'] {
  const percents = Array.from({ length: (last - first) / step + 1 }, (_, i) => first + i * step);
  return percents.map((value) => [value / 100, `${value}%`]);
}

/** Up to 100%, from a round number below all the shares. */
function catchAxis(shares: number[]): Axis {
  const least = 100 * Math.min(...shares) - 1;
  const step = least > 88 ? 2 : least > 70 ? 5 : 10;
  return axis(percentTicks(step * Math.floor(least / step), 100, step), BOTTOM, TOP);
}

function label(x: number, y: number, text: string, anchor = 'middle', fill = GREY): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}" fill="${fill}">${text}</text>`;
}

const dot = (x: number, y: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="5" fill="${fill}"/>`;

const line = (points: string[], stroke: string, dashes = 'none'): string =>
  `<polyline points="${points.join(' ')}" fill="none" stroke="${stroke}" stroke-width="2" stroke-dasharray="${dashes}"/>`;

function frame(title: string, across: string, x: Axis, y: Axis, marks: string[]): string {
  const grid = (path: string): string => `<path d="${path}" stroke="#e3e6ea"/>`;
  const parts = [
    label(LEFT, 24, title, 'start', INK),
    label((LEFT + RIGHT) / 2, HEIGHT - 12, across),
    ...y.ticks.flatMap(([value, text]) => [
      grid(`M${LEFT} ${y.place(value)}H${RIGHT}`),
      label(LEFT - 8, y.place(value) + 4, text, 'end'),
    ]),
    ...x.ticks.flatMap(([value, text]) => [
      grid(`M${x.place(value)} ${TOP}V${BOTTOM}`),
      label(x.place(value), BOTTOM + 18, text),
    ]),
    ...marks,
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="13">
<title>${title}</title>
<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>
${parts.join('\n')}
</svg>
`;
}

/** Saves a plot beside the run's text, and refers to it there. */
export function show(name: string, description: string, svg: string): void {
  writeFileSync(`build/bench/${name}.svg`, svg);
  say(`![${description}](${name}.svg)`);
}

const STROKES: Record<string, [colour: string, dashes?: string]> = {
  small: ['#79b1f2'],
  standard: [BLUE],
  large: ['#062f6b'],
  zxcvbn: ['#bc4c00'],
  'zxcvbn-ts': [GREY, '5 4'],
};

export function plotCurves(title: string, across: string, curves: Curve[]): string {
  const x = axis(percentTicks(0, 25, 5), LEFT, RIGHT);
  const y = catchAxis(curves.map(({ atDefault: [, weak] }) => weak));
  const legendX = RIGHT - 170;
  const legendY = (row: number): number => BOTTOM - 18 * (curves.length + 1 - row);
  const marks = curves.flatMap(({ name, points, atDefault }, row) => {
    const [colour, dashes] = STROKES[name] ?? [INK];
    const isSeen = (_: unknown, i: number): boolean =>
      y.place(points[i + 1]?.[1] ?? 1) <= BOTTOM && x.place(points[i - 1]?.[0] ?? 0) <= RIGHT;
    const pixels = new Set(
      points.filter(isSeen).map(([strong, weak]) => `${x.place(strong)},${y.place(weak)}`),
    );
    return [
      `<g clip-path="url(#area)">${line([...pixels], colour, dashes)}</g>`,
      dot(x.place(atDefault[0]), y.place(atDefault[1]), colour),
      line([`${legendX},${legendY(row)}`, `${legendX + 24},${legendY(row)}`], colour, dashes),
      label(legendX + 32, legendY(row) + 4, name, 'start'),
    ];
  });
  return frame(title, across, x, y, [
    `<clipPath id="area"><path d="M${LEFT - 1} 0H${RIGHT}V${BOTTOM}H${LEFT - 1}z"/></clipPath>`,
    ...marks,
    dot(legendX + 12, legendY(curves.length), GREY),
    label(legendX + 32, legendY(curves.length) + 4, 'the usual threshold', 'start'),
  ]);
}
