/* The warning that the pieces call for, and the suggestions that go with a warning. */
#include "estimate/explain/explain.h"

enum {
  SHORTEST_WORD = 3,
  SHORTEST_DISGUISED = 5, /* ItIs is not in odd capitals, and short l33t is often chance */
  LONGEST_IN_PARTS = 12,  /* in letters, of the words that are often found as three: Not-ting-ham */
  LONGEST_WORD = 16,      /* and of nearly all words */
  FEWEST_BREAKS = 3,      /* in a phrase, as any three words may have been listed together */
};

/* A random character's share of the guesses, near the pass mark. */
#define RANDOM_COST PWS_BITS(5)

static const uint8_t WARNINGS[] = {
    [PWS_PIECE_WORD] = PWS_WARN_WORD,         [PWS_PIECE_REPEAT] = PWS_WARN_REPEAT,
    [PWS_PIECE_DATE] = PWS_WARN_DATE,         [PWS_PIECE_PHONE] = PWS_WARN_PHONE,
    [PWS_PIECE_SEQUENCE] = PWS_WARN_SEQUENCE, [PWS_PIECE_KEYBOARD] = PWS_WARN_KEYBOARD,
};

/* What the pieces that are words have between them. */
typedef struct {
  uint32_t count;
  uint32_t starts;     /* of words, where a sign or a capital shows them */
  uint32_t breaks;     /* between the words of listed phrases */
  pws_advice disguise; /* the warning for l33t or for capitals, if one has them */
} wording;

static void count_word(wording *words, const pws_scan *scan, uint32_t from, uint32_t to) {
  const pws_text *text = &scan->text;
  uint32_t size = to - from, letters = pws_letters_in(text, from, to), breaks = 0;
  bool has_inner_sign = false, is_in_capitals = true;
  for (uint32_t at = from + 1; at < to; at++) {
    if (pws_letters_in(text, at, at + 1) == 0) continue;
    bool follows_letter = pws_letters_in(text, at - 1, at) > 0;
    bool follows_joiner = pws_is_joiner(text->readings->letters[at - 1].code);
    has_inner_sign |= !follows_letter && !follows_joiner;
    breaks += follows_letter ? pws_is_word_edge(text, at) : follows_joiner;
    /* All capitals, or at least every other one. ILoveYou has only the usual ones. */
    is_in_capitals &= text->positions[at].is_capital || text->positions[at - 1].is_capital;
  }
  /* The 1 of 1truelove is no letter. */
  bool is_in_leet = size >= SHORTEST_DISGUISED && pws_saw_word(scan, from, to, true) &&
                    !pws_saw_word(scan, from + 1, to, false);
  if (has_inner_sign && is_in_leet) {
    words->disguise = PWS_WARN_SUBSTITUTIONS;
  } else if (letters >= SHORTEST_DISGUISED && is_in_capitals && !words->disguise) {
    words->disguise = PWS_WARN_CAPITALS;
  }
  if (size > SHORTEST_WORD * breaks) words->breaks += breaks;
  if (breaks == 0 && size > LONGEST_WORD) words->breaks += FEWEST_BREAKS;
  if (letters < SHORTEST_WORD || pws_letters_in(text, from, from + 1) == 0) return; /* as .com is */
  words->count++;
  words->starts += pws_is_word_edge(text, from);
}

/* A phrase is a well-known one if most of its breaks lie within entries. */
static pws_advice blame_words(const wording *words, uint32_t letters) {
  if (words->disguise) return words->disguise;
  if (words->breaks >= FEWEST_BREAKS && words->breaks >= words->count) return PWS_WARN_PHRASE;
  uint32_t count = words->breaks + (letters > LONGEST_IN_PARTS ? words->count : words->starts);
  bool are_several = count > 2 || letters > LONGEST_WORD;
  return are_several ? PWS_WARN_WORDS : PWS_WARN_WORD;
}

/* Words are blamed only if they are over a third of the password, and a pattern if it is most. */
pws_advice pws_blame(const pws_explanation *explanation, const pws_scan *scan) {
  pws_advice warning = PWS_WARN_GUESSABLE;
  wording words = {0};
  int32_t most = INT32_MIN;
  uint32_t in_sequences = 0;
  for (pws_piece_kind kind = 0; kind < sizeof WARNINGS; kind++) {
    uint32_t size = 0, cost = 0, more = 0;
    for (uint32_t i = 0; i < explanation->piece_count && WARNINGS[kind]; i++) {
      const pws_piece *piece = &explanation->pieces[i];
      if (piece->kind != kind) continue;
      if (kind == PWS_PIECE_WORD) count_word(&words, scan, piece->start, piece->end);
      size += piece->end - piece->start;
      cost += piece->cost;
      /* A repeat stands for what it copies too, where that is a piece of its own. */
      if (kind == PWS_PIECE_REPEAT && scan->sights[piece->start].chosen.kind == PWS_MATCH_REPEAT)
        more += piece->end - piece->start;
    }
    /* The 1234 of asdf1234 is a run of keys too. */
    if (kind == PWS_PIECE_SEQUENCE) in_sequences = size;
    if (kind == PWS_PIECE_KEYBOARD && size >= in_sequences) more = in_sequences;
    int32_t saving = (int32_t)(size * RANDOM_COST - cost);
    if ((kind == PWS_PIECE_WORD ? 3 * size : 2 * (size + more)) > scan->text.size && saving > most)
      most = saving, warning = WARNINGS[kind];
  }
  return warning == PWS_WARN_WORD
             ? blame_words(&words, pws_letters_in(&scan->text, 0, scan->text.size))
             : warning;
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
