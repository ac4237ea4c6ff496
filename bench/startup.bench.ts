// What it takes to get to the first verdict.
import { execFileSync } from 'node:child_process';
import { figure, median, multiple, say, table } from './measure.js';

const starts = { pwsieve: [] as number[][], zxcvbn: [] as number[][] };
for (let round = 0; round < 15; round++) {
  for (const [name, runs] of Object.entries(starts)) {
    const flags = ['--expose-gc', 'build/bench/first-verdict.js', name];
    runs.push(JSON.parse(execFileSync(process.execPath, flags, { encoding: 'utf8' })));
  }
}
const [ours, theirs] = Object.values(starts).map((runs) => ({
  time: median(runs.map(([time = 0]) => time)),
  memory: median(runs.map(([, memory = 0]) => memory)) / 1e6,
}));
say('## Start-up and memory');
say(`How long is it from import to first verdict, and how much memory (heap, buffers and WebAssembly) stays in use?
Figures are medians of 15 new processes, with the standard preset and a warm module loader.`);
if (ours && theirs) {
  table(
    ['', 'pwsieve', 'zxcvbn', 'ratio'],
    [
      [
        'time',
        `${figure(ours.time)} ms`,
        `${figure(theirs.time)} ms`,
        multiple(theirs.time / ours.time),
      ],
      [
        'memory',
        `${figure(ours.memory)} MB`,
        `${figure(theirs.memory)} MB`,
        multiple(theirs.memory / ours.memory),
      ],
    ],
  );
}
