/* Shapes that a password seldom has, and that every line of some other kind of file has. */
#ifndef PWS_SHAPES_H
#define PWS_SHAPES_H

#include "lists/line.h"

/* What parts the cells of a table. */
#define PWS_DELIMITERS ",;\t|"

/* Of any script. */
bool pws_has_letter(pws_span text);

/* It has a letter other than that of an exponent, as in `1.2e-05`. */
bool pws_is_text(pws_span text);

bool pws_has_hash(pws_span line);

/* `ann@example.org:sunflower` */
bool pws_is_login(pws_span line);

/* An address and a login: `https://a.example/:ann:sunflower`, in any order and with any delimiter.
 */
bool pws_has_account(pws_span line);

/* `sunflower,letmein,dragon12` */
bool pws_is_joined(pws_span line);

/* `ann:sunflower` or `password=sunflower` */
bool pws_is_pair(pws_span line);

/* `sunflower/MS`, as in a Hunspell dictionary. */
bool pws_has_flags(pws_span line);

/* A word with something beside or around it: `- sunflower`, `sunflower 2.3%`, `<li>sunflower</li>`.
 * Or a share alone, such as `2.3%`. */
bool pws_has_markup(pws_span line);

/* Whether a cut at its start, or else its end, left part of a number or a separator behind. */
bool pws_is_ragged(pws_span entry, bool at_start);

#endif
