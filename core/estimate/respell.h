/* The plainer text that a password may be a respelling of. Lists hold fussball, gfhjkm and letmein;
 * people also type fußball, пароль (the same keys, on a Russian layout) and let me in. */
#ifndef PWS_RESPELL_H
#define PWS_RESPELL_H

#include <stddef.h>
#include <stdint.h>

/* Anything longer is rarely weak, and is not worth a second estimate. */
enum { PWS_LONGEST_RESPELLING = 20 };

typedef struct {
  uint8_t text[PWS_LONGEST_RESPELLING + 1];
  size_t size;   /* no more than the original's; 0 if there is no plainer text */
  uint32_t cost; /* of the changes that lead back to the original */
} pws_respelling;

/* The ASCII character for the two-byte letter at the start of the text, or 0 if there is none. */
uint8_t pws_plain_letter(const uint8_t *text, size_t size);

/* `plain` holds a password afterwards, and is the caller's to wipe. */
void pws_respell(pws_respelling *plain, const uint8_t *text, size_t size);

#endif
