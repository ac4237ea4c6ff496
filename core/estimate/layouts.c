#include "estimate/layouts.h"

#define AT(row, column) (((row) + 2) * PWS_ROW + (column))
#define THREE(at, a, b, c) [a] = (at), [b] = (at) + 1, [c] = (at) + 2
#define TEN(at, a, b, c, d, e, f, g, h, i, j)                                                      \
  THREE(at, a, b, c), THREE((at) + 3, d, e, f), THREE((at) + 6, g, h, i), [j] = (at) + 9
#define DIGITS TEN(AT(0, 1), '1', '2', '3', '4', '5', '6', '7', '8', '9', '0')
#define SHIFT(row, column) (AT(row, column) + PWS_SHIFTED)

/* clang-format off */
const uint8_t pws_layouts[PWS_LAYOUTS][128] = {
    [PWS_QWERTY] = {
        ['`'] = AT(0, 0), DIGITS, ['-'] = AT(0, 11), ['='] = AT(0, 12),
        TEN(AT(1, 1), 'q', 'w', 'e', 'r', 't', 'y', 'u', 'i', 'o', 'p'), THREE(AT(1, 11), '[', ']', '\\'),
        TEN(AT(2, 1), 'a', 's', 'd', 'f', 'g', 'h', 'j', 'k', 'l', ';'), ['\''] = AT(2, 11),
        TEN(AT(3, 1), 'z', 'x', 'c', 'v', 'b', 'n', 'm', ',', '.', '/'),
        TEN(SHIFT(0, 0), '~', '!', '@', '#', '$', '%', '^', '&', '*', '('), THREE(SHIFT(0, 10), ')', '_', '+'),
        THREE(SHIFT(1, 11), '{', '}', '|'),
        [':'] = SHIFT(2, 10), ['"'] = SHIFT(2, 11),
        THREE(SHIFT(3, 8), '<', '>', '?'),
    },
    [PWS_AZERTY] = {
        DIGITS,
        TEN(AT(1, 1), 'a', 'z', 'e', 'r', 't', 'y', 'u', 'i', 'o', 'p'),
        TEN(AT(2, 1), 'q', 's', 'd', 'f', 'g', 'h', 'j', 'k', 'l', 'm'),
        TEN(AT(3, 1), 'w', 'x', 'c', 'v', 'b', 'n', ',', ';', ':', '!'),
    },
    [PWS_QWERTZ] = {
        DIGITS,
        TEN(AT(1, 1), 'q', 'w', 'e', 'r', 't', 'z', 'u', 'i', 'o', 'p'),
        THREE(AT(2, 1), 'a', 's', 'd'), THREE(AT(2, 4), 'f', 'g', 'h'), THREE(AT(2, 7), 'j', 'k', 'l'),
        TEN(AT(3, 1), 'y', 'x', 'c', 'v', 'b', 'n', 'm', ',', '.', '-'),
    },
    [PWS_KEYPAD] = {
        THREE(AT(0, 2), '/', '*', '-'),
        THREE(AT(1, 1), '7', '8', '9'), ['+'] = AT(1, 4),
        THREE(AT(2, 1), '4', '5', '6'),
        THREE(AT(3, 1), '1', '2', '3'),
        ['0'] = AT(4, 2), ['.'] = AT(4, 3),
    },
};
/* clang-format on */
