#include "explain/check/evidence.h"

#include <string.h>

#include "explain/check/restatement.h"
#include "explain/wording.h"

enum {
    WORDING_LIMIT = EVIDENCE_MAX_WORDINGS - 2, // leaves room for the motif and the chances
    USUAL_PERCENT = 51,
    NEARLY_ALWAYS_PERCENT = 95,
};

static const ClaimKind UNDERSTOOD_KINDS[] = {
#include "explain/check/understood_kinds.def"
};

static bool is_understood(const Claim *claim) {
    const ClaimKind kind = claim->kind;
    if (kind == CLAIM_RISK) {
        // The others compare two moves in words that the reader would take for a verdict.
        return claim_is_variant(claim, "worse") || claim_is_variant(claim, "still_wins");
    }
    if (kind == CLAIM_PRACTICAL_CHOICE) {
        return claim_is_variant(claim, "forced") || claim_is_variant(claim, "mates") ||
               claim_is_variant(claim, "forces_mate");
    }
    if (claim_is_variant(claim, "kingside_only") || claim_is_variant(claim, "queenside_only")) {
        return false; // "hard to play for a win" advises no such thing
    }
    for (size_t i = 0; i < ARRAY_LENGTH(UNDERSTOOD_KINDS); i++) {
        if (UNDERSTOOD_KINDS[i] == kind) {
            return true;
        }
    }
    return false;
}

static void add_step(Evidence *evidence, const Position *position, Move move) {
    if (evidence->step_count < EVIDENCE_MAX_STEPS) {
        evidence->steps[evidence->step_count++] = (Step){*position, move};
    }
}

static void add_line(Evidence *evidence, Position *position, const Line *line) {
    for (int i = 0; i < line->length; i++) {
        add_step(evidence, position, line->moves[i]);
        position_play(position, line->moves[i], position);
    }
}

static void find_steps(Evidence *evidence, const Position *root) {
    const Claim *claim = evidence->claim;
    Position position = *root;
    add_line(evidence, &position, &claim->after);
    evidence->position = position;
    add_line(evidence, &position, &claim->line);
    evidence->path_length = evidence->step_count;
    for (int i = 0; i < claim->details.alternative_count; i++) {
        add_step(evidence, &evidence->position, claim->details.alternatives[i]);
    }
}

static StepSet steps_of(const Evidence *evidence, const TextTerm *term) {
    StepSet steps = 0;
    for (int i = 0; (term->kind == TERM_MOVE || term->may_be_move) && i < evidence->step_count;
         i++) {
        const Step *step = &evidence->steps[i];
        steps |=
            written_move_is(&term->token.move, &step->position, step->move) ? bitboard_of(i) : 0;
    }
    return steps;
}

// The colour of the claim's men that the term can mean, if they have but one.
static int color_among_men(const Claim *claim, const TextTerm *term) {
    unsigned colors = 0;
    for (int i = 0; i < claim->man_count; i++) {
        const Man *man = &claim->men[i];
        if (term_means_man(term, COLOR_UNKNOWN, man->piece, man->square)) {
            colors |= 1U << piece_color(man->piece);
        }
    }
    if (colors == 1U << WHITE || colors == 1U << BLACK) {
        return colors == 1U << WHITE ? WHITE : BLACK;
    }
    return COLOR_UNKNOWN;
}

static int color_of(const Evidence *evidence, const Binding *binding, int at) {
    const TextTerm *term = &binding->reading->terms[at];
    if (term->color != COLOR_UNKNOWN) {
        return term->color;
    }
    if (term->color_from != NO_TERM && term->color_from < at &&
        binding->colors[term->color_from] != COLOR_UNKNOWN) {
        return binding->colors[term->color_from] ^ (term->enemy ? 1 : 0);
    }
    if (term->enemy && term->kind == TERM_MAN) {
        return (int)color_opponent(evidence->claim->side);
    }
    if (binding->steps[at]) {
        return (int)evidence->steps[bitboard_first(binding->steps[at])].position.side_to_move;
    }
    const bool names_man = term->kind == TERM_SQUARE ||
                           (term->kind == TERM_MAN && (term->squares || !term->indefinite));
    return names_man ? color_among_men(evidence->claim, term) : COLOR_UNKNOWN;
}

void evidence_bind(const Evidence *evidence, const Reading *reading, Binding *binding) {
    *binding = (Binding){.reading = reading};
    for (int i = 0; i < reading->term_count; i++) {
        binding->steps[i] = steps_of(evidence, &reading->terms[i]);
        if (reading->terms[i].run != i) {
            // A row may list one side's moves alone.
            binding->steps[i] &= binding->steps[i - 1] << 1 | binding->steps[i - 1] << 2;
        }
        binding->colors[i] = color_of(evidence, binding, i);
    }
}

StepSet evidence_path(const Evidence *evidence) {
    return bitboard_of(int_min(evidence->path_length, EVIDENCE_MAX_STEPS - 1)) - 1;
}

StepSet binding_steps(const Binding *binding) {
    StepSet steps = 0;
    for (int i = 0; i < binding->reading->term_count; i++) {
        steps |= binding->steps[i];
    }
    return steps;
}

StepSet binding_row(const Binding *binding, int move) {
    StepSet steps = 0;
    for (TermSet row = reading_run(binding->reading, move); row;) {
        steps |= binding->steps[bitboard_pop(&row)];
    }
    return steps;
}

int binding_owner(const Binding *binding, const Assertion *assertion) {
    const int color =
        assertion->owner == NO_TERM ? COLOR_UNKNOWN : binding->colors[assertion->owner];
    return color == COLOR_UNKNOWN ? color : color ^ (assertion->flipped ? 1 : 0);
}

unsigned binding_scopes(const Binding *binding) {
    const Reading *reading = binding->reading;
    unsigned scopes = reading->scopes;
    for (int i = 0; i < reading->term_count; i++) {
        if (binding->steps[i] || reading_is_word(reading, i, C_WILL) ||
            reading_is_word(reading, i, C_WOULD)) {
            scopes |= SCOPE_AFTER;
        }
        // Advice to play a move can stand for a plan, or for there being no other.
        if (reading_is_word(reading, i, C_SHOULD)) {
            scopes |= SCOPE_PLAN | SCOPE_ONLY_MOVE;
        }
    }
    return scopes;
}

bool evidence_has_rating(const Evidence *evidence, const TextTerm *term) {
    const Amount *rating = claim_find_amount(evidence->claim, "rating");
    return rating && term->kind == TERM_NUMBER && !term->percent &&
           term->token.value == rating->value * NUMBER_UNIT;
}

bool evidence_looks_back(const Evidence *evidence) {
    const Reading *wording = &evidence->readings[0];
    return reading_words(wording, C_WAS) || reading_words(wording, C_DATABASE) ||
           reading_is_word(wording, 0, C_ALTERNATIVE);
}

static Reading *add_wording(Evidence *evidence, const Lexicon *lexicon, const char *text) {
    const int index = evidence->wording_count++;
    reading_make(lexicon, text, &evidence->readings[index]);
    evidence_bind(evidence, &evidence->readings[index], &evidence->wordings[index]);
    return &evidence->readings[index];
}

static void add_restatements(Evidence *evidence, const Lexicon *lexicon, const char *text) {
    for (int rule = 0; rule < restatement_rule_count() && evidence->wording_count < WORDING_LIMIT;
         rule++) {
        Buffer restated = {0};
        if (restatement_apply(rule, evidence->claim->kind, text, &restated) && !restated.failed &&
            add_wording(evidence, lexicon, buffer_text(&restated))->overflowed) {
            evidence->wording_count--;
        }
        buffer_free(&restated);
    }
}

// A claim that was worded elsewhere, and quoted, may not read the same from here.
static void add_other_levels(Evidence *evidence, const Lexicon *lexicon, const Position *root) {
    Claim versions[LEVEL_EXPERT - LEVEL_BEGINNER + 1];
    bool found = false;
    for (size_t i = 0; i < ARRAY_LENGTH(versions); i++) {
        versions[i] = *evidence->claim;
        if (!wording_speak(&versions[i], root, (Level)(LEVEL_BEGINNER + (int)i))) {
            return;
        }
        found |= strcmp(versions[i].text, evidence->claim->text) == 0;
    }
    for (size_t i = 0; found && i < ARRAY_LENGTH(versions); i++) {
        if (strcmp(versions[i].text, evidence->claim->text) != 0 &&
            evidence->wording_count < WORDING_LIMIT) {
            add_wording(evidence, lexicon, versions[i].text);
            add_restatements(evidence, lexicon, versions[i].text);
        }
    }
}

// "The knight hits both" may be called a fork if the claim is one.
static void add_motif(Evidence *evidence, const Lexicon *lexicon) {
    Buffer text = {0};
    buffer_printf(&text, "%s %s", color_name(evidence->claim->side),
                  claim_kind_name(evidence->claim->kind));
    Reading *reading = add_wording(evidence, lexicon, buffer_text(&text));
    buffer_free(&text);
    Assertion *motif = &reading->assertions[0];
    bool said = false;
    for (int i = 0; i < evidence->readings[0].assertion_count; i++) {
        said |= evidence->readings[0].assertions[i].concept == motif->concept;
    }
    if (said || reading->term_count != 2 || !concept_has(motif->concept, TRAIT_MOTIF)) {
        evidence->wording_count--;
    }
    motif->scope = evidence->readings[0].scopes;
}

static void add_chances(Evidence *evidence, const Lexicon *lexicon) {
    static const char *const RESULTS[][2] = {
        {"win_percent", "wins"}, {"draw_percent", "draws"}, {"loss_percent", "loses"}};
    Buffer text = {0};
    const char *side = color_name(evidence->claim->side);
    for (size_t i = 0; i < ARRAY_LENGTH(RESULTS); i++) {
        const Amount *amount = claim_find_amount(evidence->claim, RESULTS[i][0]);
        if (amount) {
            buffer_printf(&text, "%s %s %d%%; ", side, RESULTS[i][1], amount->value);
        }
        if (amount && amount->value >= USUAL_PERCENT) {
            buffer_printf(&text, "%s %s %s; ", side,
                          amount->value >= NEARLY_ALWAYS_PERCENT ? "nearly always" : "usually",
                          RESULTS[i][1]);
        }
    }
    if (text.length > 0) {
        add_wording(evidence, lexicon, buffer_text(&text));
    }
    buffer_free(&text);
}

void evidence_init(Evidence *evidence, const Lexicon *lexicon, const Claim *claim,
                   const Position *root) {
    evidence->claim = claim;
    evidence->is_understood = is_understood(claim);
    evidence->step_count = 0;
    evidence->wording_count = 0;
    find_steps(evidence, root);
    add_wording(evidence, lexicon, claim->text);
    add_restatements(evidence, lexicon, claim->text);
    add_other_levels(evidence, lexicon, root);
    add_motif(evidence, lexicon);
    add_chances(evidence, lexicon);
}
