/** Prints core/estimate/alphabets/tables.h. */
import { codeOf } from '../languages/sources/unicode.js';
import { blocks, zeros } from './blocks.js';
import { array, GENERATED, hex, string } from './c.js';
import { latin, type Row, typed } from './letters.js';

const groups = Object.entries({ ...typed, Latin: latin });
const rows = groups.flatMap(([, group]) => group);

const runs: { first: number; size: number }[] = [];
for (const code of rows.map(({ letter }) => codeOf(letter))) {
  const run = runs.at(-1);
  if (run && run.first + run.size === code) run.size++;
  else runs.push({ first: code, size: 1 });
}

const jumps = runs.map(({ first }, i) => hex((first - (runs[i - 1]?.first ?? 0)) & 0xffff));
const sizes = runs.map(({ size }) => size);
const starts = blocks.map(({ start }) => hex(start / 16));
const ids = blocks.map(({ id }) => id);
const costs = blocks.map(({ cost }) => cost);

const column = (name: string, cell: (row: Row) => string | number, from = groups) =>
  string(
    name,
    from.map(([script, group]) => [script, group.map(cell).join('')]),
  );

console.log(`${GENERATED}
#ifndef PWS_SCRIPTS_TABLES_H
#define PWS_SCRIPTS_TABLES_H

#include <stdint.h>

/* Tables are stored a column at a time, which compresses best. */

/* Stretches of one script: the first code over 16, the script's id and its cost. */
enum { BLOCKS = ${blocks.length} };
${array('uint16_t', 'BLOCK_STARTS', starts)}
${array('uint8_t', 'BLOCK_SCRIPTS', ids)}
${array('uint8_t', 'BLOCK_COSTS', costs)}

${array('uint16_t', 'ZEROS', zeros.map(hex))}

/* The table of letters has a row for each, in the order of their alphabets. Its rows are runs of
 * consecutive codes, each of which starts a jump, modulo 2^16, from where the last one started. */
enum { RUNS = ${runs.length}, LATIN_ROW = ${rows.length - latin.length}, ROWS = ${rows.length} };
${array('uint16_t', 'RUN_JUMPS', jumps)}
${array('uint8_t', 'RUN_SIZES', sizes)}

/* A letter's keys or, from LATIN_ROW on, its ASCII letters. A space is none. */
${column('FIRSTS', ({ ascii }) => ascii[0] ?? ' ')}
${column('SECONDS', ({ ascii }) => ascii[1] ?? ' ')}

/* How far a letter is along its alphabet from the row above. */
${column('STEPS', ({ step }) => step, Object.entries(typed))}

#endif`);
