/** Prints core/estimate/alphabets/layouts.c. */
import { fold } from '../../js/fold.js';
import { KEY_ROWS, readLayout } from '../languages/sources/xkb.js';
import { GENERATED } from './c.js';

/** Characters, and their places as C. */
type Places = [string, string][];

/** Folded text has no capitals, and off QWERTY few shifted symbols are worth their bytes. */
function typewriter(name: string, shifted: RegExp): Places {
  const layout = readLayout(name);
  return KEY_ROWS.flatMap((keys, row) =>
    keys.flatMap((key, column) => {
      const [plain = '', upper = ''] = layout.get(key) ?? [];
      const places: Places = [];
      if (/[!-~]/.test(plain)) places.push([plain, `AT(${row}, ${column})`]);
      if (shifted.test(upper)) places.push([upper, `SHIFT(${row}, ${column})`]);
      return places;
    }),
  );
}

/** xkb names a keypad's keys for what they type, and so does not say where they are. */
const keypad: Places = ['  /*-', ' 789+', ' 456', ' 123', '  0.'].flatMap((keys, row) =>
  [...keys].flatMap((key, column): Places => (key === ' ' ? [] : [[key, `AT(${row}, ${column})`]])),
);

const layouts = {
  QWERTY: typewriter('us', /[!-@[-~]/),
  AZERTY: typewriter('fr', /\d/),
  QWERTZ: typewriter('de', /[\d!"$%&/()=]/),
  KEYPAD: keypad,
  DVORAK: typewriter('us(dvorak)', /\d/),
};

const entries = Object.entries(layouts).map(([name, places]) => {
  const items = places.map(([key, place]) => `['${key.replace(/['\\]/, '\\$&')}'] = ${place}`);
  return `[PWS_${name}] = {${items.join(', ')}},`;
});

/** The row of signs on the digits' keys. */
function digitKeys(name: string): string {
  const layout = readLayout(name);
  const sign = (key: string) => layout.get(key)?.find((typed) => !/\d/.test(typed)) ?? '';
  return fold((KEY_ROWS[0] ?? []).slice(1, 11).map(sign).join(''));
}

const rows = 'gb de es it se ch fr be ca ru ua tr cz sk hu jp'.split(' ').map(digitKeys);
const codes = Array.from(`\0${[...new Set(rows)].join('\0')}\0`, (sign) => sign.charCodeAt(0));

console.log(`${GENERATED}
#include "estimate/alphabets/layouts.h"

/* Two rows are left free, so that no key is next to place 0. */
#define AT(row, column) (((row) + 2) * PWS_ROW + (column))
#define SHIFT(row, column) (AT(row, column) + PWS_SHIFTED)

const uint8_t pws_layout_places[PWS_LAYOUTS][128] = {
${entries.join('\n')}
};

const uint16_t pws_digit_keys[] = {${codes.join(', ')}};
const uint16_t PWS_DIGIT_KEYS_SIZE = ${codes.length};`);
