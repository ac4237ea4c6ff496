// Fails, before anything is run, if docs/benchmarks.md would lose figures that it has now.
import { readFileSync } from 'node:fs';
import { missingFrom } from './command.js';
import { variable } from './lists.js';

const losses = [
  ...missingFrom(readFileSync('docs/benchmarks.md', 'utf8')),
  ...['ONLY', 'METERS'].filter((name) => variable(name).length > 0).map((name) => `${name} is set`),
];
if (losses.length > 0 && process.env.DROP !== 'yes') {
  console.error(`docs/benchmarks.md would lose figures: ${losses.join('; ')}.`);
  console.error('Run it as its opening says. DROP=yes lets it do without HASHES or RELEASES.');
  process.exitCode = 2;
}
