/* The warning that the pieces call for, and the suggestions that go with a warning. */
#include "estimate/explain/explain.h"

enum {
  SHORTEST_WORD = 3,
  SHORTEST_DISGUISED = 5, /* ItIs is not in odd capitals, and short l33t is often chance */
  LONGEST_IN_PARTS = 12,  /* in letters, of the words that are often found as three: Not-ting-ham */
  LONGEST_WORD = 16,      /* and of nearly all words */
  FEWEST_BREAKS = 3,      /* in a phrase, as any three words may have been listed together */
};

/* For the kinds of piece that can be blamed. */
static const uint8_t WARNINGS[] = {
    [PWS_PIECE_WORD] = PWS_WARN_WORD,         [PWS_PIECE_REPEAT] = PWS_WARN_REPEAT,
    [PWS_PIECE_DATE] = PWS_WARN_DATE,         [PWS_PIECE_PHONE] = PWS_WARN_PHONE,
    [PWS_PIECE_SEQUENCE] = PWS_WARN_SEQUENCE, [PWS_PIECE_KEYBOARD] = PWS_WARN_KEYBOARD,
};

/* What the pieces that are words have between them. */
typedef struct {
  uint32_t count;
  uint32_t starts;     /* of words, where a symbol or a capital shows them */
  uint32_t breaks;     /* between the words of listed phrases */
  pws_advice disguise; /* the warning for l33t or for capitals, if one has them */
} word_tally;

PWS_INLINE bool is_letter_at(const pws_text *text, uint32_t at) {
  return pws_letters_in(text, at, at + 1) > 0;
}

/* What an entry shows after its first character. */
typedef struct {
  uint32_t breaks;     /* before a word, by a separator or a capital */
  bool has_symbol;     /* or a digit, before a letter */
  bool is_in_capitals; /* all, or at least every other one. ILoveYou has only the usual ones */
} inside;

static inside look_inside(const pws_text *text, uint32_t from, uint32_t to) {
  inside found = {.is_in_capitals = true};
  for (uint32_t at = from + 1; at < to; at++) {
    if (!is_letter_at(text, at)) continue;
    if (is_letter_at(text, at - 1)) {
      if (pws_is_word_edge(text, at)) found.breaks++;
    } else if (pws_is_separator(pws_code_at(text, at - 1))) {
      found.breaks++;
    } else {
      found.has_symbol = true;
    }
    if (!text->positions[at].is_capital && !text->positions[at - 1].is_capital)
      found.is_in_capitals = false;
  }
  return found;
}

/* The breaks that make an entry a phrase. */
static uint32_t word_breaks_in(uint32_t size, uint32_t visible_breaks) {
  bool is_run_together = visible_breaks == 0 && size > LONGEST_WORD;
  if (is_run_together) return FEWEST_BREAKS;
  bool is_spelt_out = size <= SHORTEST_WORD * visible_breaks; /* as p.a.s.s is */
  return is_spelt_out ? 0 : visible_breaks;
}

static void tally_word(word_tally *words, const pws_scan *scan, uint32_t from, uint32_t to) {
  const pws_text *text = &scan->text;
  uint32_t size = to - from, letters = pws_letters_in(text, from, to);
  inside found = look_inside(text, from, to);
  /* The 1 of 1truelove is no letter. */
  bool is_in_leet = size >= SHORTEST_DISGUISED && pws_saw_leet_word(scan, from, to) &&
                    !pws_saw_plain_word(scan, from + 1, to);
  if (found.has_symbol && is_in_leet) {
    words->disguise = PWS_WARN_SUBSTITUTIONS;
  } else if (letters >= SHORTEST_DISGUISED && found.is_in_capitals && !words->disguise) {
    words->disguise = PWS_WARN_CAPITALS;
  }
  words->breaks += word_breaks_in(size, found.breaks);
  if (letters < SHORTEST_WORD || !is_letter_at(text, from)) return; /* as .com is */
  words->count++;
  if (pws_is_word_edge(text, from)) words->starts++;
}

/* A phrase is a well-known one if most of its breaks lie within entries. */
static pws_advice blame_words(const word_tally *words, uint32_t letters) {
  if (words->disguise) return words->disguise;
  if (words->breaks >= FEWEST_BREAKS && words->breaks >= words->count) return PWS_WARN_PHRASE;
  uint32_t count = words->breaks + (letters > LONGEST_IN_PARTS ? words->count : words->starts);
  bool are_several = count > 2 || letters > LONGEST_WORD;
  return are_several ? PWS_WARN_WORDS : PWS_WARN_WORD;
}

/* Words are blamed only if they are over a third of the password, and a pattern if it is most. */
static bool covers_enough(pws_piece_kind kind, uint32_t covered, uint32_t size) {
  return covered > size / (kind == PWS_PIECE_WORD ? 3 : 2);
}

pws_advice pws_blame(const pws_explanation *explanation, const pws_scan *scan) {
  pws_advice warning = PWS_WARN_GUESSABLE;
  word_tally words = {0};
  int32_t most_saved = INT32_MIN;
  uint32_t in_sequences = 0;
  for (pws_piece_kind kind = 0; kind < sizeof WARNINGS; kind++) {
    if (WARNINGS[kind] == PWS_NO_ADVICE) continue;
    uint32_t size = 0, cost = 0, also_covered = 0;
    for (uint32_t i = 0; i < explanation->piece_count; i++) {
      const pws_piece *piece = &explanation->pieces[i];
      if (piece->kind != kind) continue;
      if (kind == PWS_PIECE_WORD) tally_word(&words, scan, piece->start, piece->end);
      size += piece->end - piece->start;
      cost += piece->cost;
      /* A repeat stands for what it copies too, where that is a piece of its own. */
      if (kind == PWS_PIECE_REPEAT && scan->notes[piece->start].chosen.kind == PWS_MATCH_REPEAT)
        also_covered += piece->end - piece->start;
    }
    /* The 1234 of asdf1234 is a run of keys too. Sequences are counted before those. */
    if (kind == PWS_PIECE_SEQUENCE) in_sequences = size;
    if (kind == PWS_PIECE_KEYBOARD && size >= in_sequences) also_covered = in_sequences;
    int32_t saved = (int32_t)(size * PWS_RANDOM_CHARACTER_GUESSES - cost);
    if (saved <= most_saved || !covers_enough(kind, size + also_covered, scan->text.size)) continue;
    most_saved = saved;
    warning = WARNINGS[kind];
  }
  if (warning != PWS_WARN_WORD) return warning;
  return blame_words(&words, pws_letters_in(&scan->text, 0, scan->text.size));
}

static void suggest(pws_explanation *explanation, pws_advice suggestion) {
  if (suggestion) explanation->suggestions[explanation->suggestion_count++] = suggestion;
}

/* The first suggestion is always enough by itself. Adding words would be too, but it is not
 * suggested for a listed or personal password, which would remain at the heart of the new one. */
void pws_suggest(pws_explanation *explanation, pws_reason reason) {
  static const uint8_t REMEDIES[PWS_WARN_WORDS + 1] = {
      [PWS_WARN_CONTEXT] = PWS_SUGGEST_AVOID_PERSONAL,
      [PWS_WARN_PREVIOUS] = PWS_SUGGEST_AVOID_PREVIOUS,
      [PWS_WARN_DATE] = PWS_SUGGEST_AVOID_DATES,
      [PWS_WARN_PHONE] = PWS_SUGGEST_AVOID_PERSONAL,
      [PWS_WARN_SEQUENCE] = PWS_SUGGEST_AVOID_PATTERNS,
      [PWS_WARN_REPEAT] = PWS_SUGGEST_AVOID_PATTERNS,
      [PWS_WARN_KEYBOARD] = PWS_SUGGEST_AVOID_PATTERNS,
      [PWS_WARN_PHRASE] = PWS_SUGGEST_AVOID_PHRASES,
      [PWS_WARN_SUBSTITUTIONS] = PWS_SUGGEST_SKIP_DISGUISES,
      [PWS_WARN_CAPITALS] = PWS_SUGGEST_SKIP_DISGUISES,
  };
  explanation->suggestion_count = 0;
  if (reason == PWS_TOO_LONG) {
    suggest(explanation, PWS_SUGGEST_SHORTEN);
  } else if (reason != PWS_ACCEPTED) {
    bool can_be_kept = reason == PWS_GUESSABLE || reason == PWS_TOO_SHORT;
    suggest(explanation, can_be_kept ? PWS_SUGGEST_ADD_WORDS : PWS_SUGGEST_USE_WORDS);
    suggest(explanation, REMEDIES[explanation->warning]);
    suggest(explanation, PWS_SUGGEST_USE_MANAGER);
  }
}
