/* Alphabets, keyboards and Latin spellings. */
#include <string.h>
#include <uchar.h>

#include "estimate/alphabets/alphabets.h"
#include "estimate/alphabets/layouts.h"
#include "filter/spellings/spellings.h"
#include "test.h"

enum { CODES = 0x110000 };

static bool converts(uint32_t (*convert)(uint32_t, uint8_t *), const char32_t *text,
                     const char *want) {
  uint8_t ascii[64];
  size_t size = 0;
  for (; *text; text++) size += convert(*text, ascii + size);
  return size == strlen(want) && memcmp(ascii, want, size) == 0;
}

static bool rises_by(const char32_t *text, uint32_t least, uint32_t most) {
  for (; text[1]; text++) {
    uint32_t step = pws_alphabet_place(text[1]) - pws_alphabet_place(text[0]);
    if (step < least || step > most) return false;
  }
  return true;
}

static void test_digits(void) {
  for (const char32_t *seven = U"٧۷७৭௭๗໗၇៧"; *seven; seven++)
    EXPECT(pws_plain_digit(*seven) == '7');
  EXPECT(pws_plain_digit(U'٠' - 1) == U'٠' - 1 && pws_plain_digit(U'٩' + 1) == U'٩' + 1);
}

static void test_alphabet_of_a_letter(void) {
  for (const char32_t *c = U"éßșệ\u0307"; *c; c++)
    EXPECT(pws_alphabet_of(*c).id == PWS_ALPHABET_LATIN);
  for (const char32_t *c = U"§€♥😀"; *c; c++) EXPECT(pws_alphabet_of(*c).id == PWS_ALPHABET_SYMBOLS);
  EXPECT(pws_alphabet_of(U'а').id == pws_alphabet_of(U'ґ').id);
  EXPECT(pws_alphabet_of(U'а').id != pws_alphabet_of(U'α').id);
  EXPECT(pws_alphabet_of(U'я').cost == 40 && pws_alphabet_of(U'密').cost == 92);
}

static void test_order_of_letters(void) {
  static const char32_t *const learned[] = {
      U"абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
      U"αβγδεζηθικλμνξοπρστυφχψω",
      U"אבגדהוזחטיכלמנסעפצקרשת",
      U"ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
      U"अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह",
      U"กขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรลวศษสหฬอฮ",
      U"あいうえおかきくけこさしすせそたちつてとなにぬねの",
      U"のはひふへほまみむめもやゆよらりるれろわをん",
      U"アイウエオガギグゲゴ",
      U"가나다라마바사아자차카타파하",
      U"\u1100\u1102\u1103\u1105\u1106\u1107\u1109\u110b\u110c\u110e",
      U"일이삼사오육칠팔구십",
      U"〇一二三四五六七八九十",
      U"ㄅㄆㄇㄈㄉㄊㄋㄌ",
      U"աբգդեզէը",
  };
  for (size_t i = 0; i < sizeof learned / sizeof *learned; i++) EXPECT(rises_by(learned[i], 1, 1));
  EXPECT(rises_by(U"абвгґдеєжзиіїйк", 0, 1) && rises_by(U"ابپتثجچحخدذرزژسش", 0, 1));
  EXPECT(pws_alphabet_place(U'ñ') == 'n');
}

static void test_keys(void) {
  EXPECT(converts(pws_keys_for, U"парольїжак", "gfhjkm];fr"));
  EXPECT(converts(pws_keys_for, U"κωδικόσ", "kvdikos"));
  EXPECT(converts(pws_keys_for, U"ضصثقفغگچ", "qwerty']"));
  EXPECT(converts(pws_keys_for, U"שלום", "akuo"));
  EXPECT(converts(pws_keys_for, U"भारत", "yejl"));
  EXPECT(converts(pws_keys_for, U"ฟหกด", "asdf"));
  EXPECT(converts(pws_keys_for, U"비밀번호괜찮뷁", "qlalfqjsghrhoscksgqnpfr"));
  EXPECT(converts(pws_keys_for, U"たていすパスワード", "qwerf]r0-s["));
  EXPECT(converts(pws_keys_for, U"é密一😀", ""));
}

static void test_accents(void) {
  EXPECT(converts(pws_unaccented, U"éßæøđłıþșœệữơ", "essaeodlithsoeeuo"));
  EXPECT(converts(pws_unaccented, U"÷я\u0301", ""));
}

static void test_every_code_keeps_to_its_room(void) {
  for (uint32_t code = 0x80; code < CODES; code += code < 0x10000 ? 1 : 257) {
    uint8_t keys[5], letters[2];
    uint32_t key_count = pws_keys_for(code, keys), letter_count = pws_unaccented(code, letters);
    EXPECT(key_count == 0 || letter_count == 0);
    for (uint32_t i = 0; i < key_count; i++) {
      uint32_t place = pws_layout_place(PWS_QWERTY, keys[i]);
      EXPECT(place > 0 && place < PWS_SHIFTED);
    }
    for (uint32_t i = 0; i < letter_count; i++) EXPECT(letters[i] >= 'a' && letters[i] <= 'z');
  }
}

static void test_layouts(void) {
  uint32_t q = pws_layout_place(PWS_QWERTY, 'q');
  EXPECT(pws_layout_place(PWS_AZERTY, 'a') == q &&
         pws_layout_place(PWS_DVORAK, 'a') == q + PWS_ROW);
  EXPECT(pws_layout_place(PWS_QWERTZ, 'z') == pws_layout_place(PWS_QWERTY, 'y'));
  EXPECT(pws_layout_place(PWS_QWERTY, '!') == q - PWS_ROW + PWS_SHIFTED);
}

/* й has the spellings "j|y|", and я "ya". */
static const uint8_t BODY[] = "\2\0\1\0"
                              "\x39\4\0\0"
                              "\x4f\4\5\0"
                              "j|y|\0ya";

static void test_spellings(void) {
  pws_spellings spellings;
  EXPECT(pws_spellings_open(&spellings, &(pws_cursor){BODY, sizeof BODY}) &&
         spellings.omits_vowels);
  EXPECT(strcmp(pws_spellings_of(&spellings, U'й'), "j|y|") == 0);
  EXPECT(strcmp(pws_spellings_of(&spellings, U'я'), "ya") == 0);
  EXPECT(!pws_spellings_of(&spellings, U'к') && !pws_spellings_of(&spellings, 0x10000 + U'й'));
  EXPECT(!pws_spellings_open(&spellings, &(pws_cursor){BODY, sizeof BODY - 1}));
}

static void test_damaged_spellings_stay_in_bounds(void) {
  for (uint32_t trial = 0; trial < 20000; trial++) {
    size_t size = 1 + test_random() % sizeof BODY;
    uint8_t *body = malloc(size);
    EXPECT(body);
    memcpy(body, BODY, size);
    body[test_random() % size] = (uint8_t)(test_random() % 16);
    pws_spellings spellings;
    if (pws_spellings_open(&spellings, &(pws_cursor){body, size})) {
      const char *found = pws_spellings_of(&spellings, trial % 2 ? U'й' : U'я');
      EXPECT(!found || (const uint8_t *)found + strlen(found) < body + size);
    }
    free(body);
  }
}

int main(void) {
  test_digits();
  test_alphabet_of_a_letter();
  test_order_of_letters();
  test_keys();
  test_accents();
  test_every_code_keeps_to_its_room();
  test_layouts();
  test_spellings();
  test_damaged_spellings_stay_in_bounds();
  return 0;
}
