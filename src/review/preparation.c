#include "review/preparation.h"

#include <string.h>

#include "explain/known_moves.h"
#include "explain/wording.h"

static Claim claim_at(const Review *review, int ply, ClaimKind kind, const char *variant) {
    const ReviewedMove *move = &review->moves[ply];
    return known_move_claim(kind, variant, &move->position, move->move);
}

static void tell(Review *review, int ply, Claim claim) {
    Preparation *preparation = review->preparation;
    const Position *root = &review->moves[ply].position;
    if (claim_check(&claim, root) && wording_speak(&claim, root, review->level)) {
        claim.id = preparation->claim_count + 1;
        preparation->claims[preparation->claim_count++] = (StoryClaim){ply, claim};
    }
}

static void list_prepared(Claim *claim, const PreparedMoves *prepared, int count) {
    for (int i = 0; i < int_min(count, CLAIM_MAX_ALTERNATIVES); i++) {
        claim_add_alternative(claim, prepared->moves[i].move);
    }
    if (count > CLAIM_MAX_ALTERNATIVES) {
        claim_add_amount(claim, "moves", count);
    }
}

static void tell_event(Review *review, const CourseEvent *event) {
    const Repertoire *repertoire = review->preparation->repertoire;
    const RepertoireCourse *course = &review->preparation->course;
    PreparedMoves prepared;
    repertoire_moves(repertoire, &event->position, &prepared);
    Claim claim = claim_at(review, event->ply, CLAIM_REPERTOIRE, course_event_name(event->kind));
    const bool is_for_good = event == course_last_departure(course);
    const bool only_traps = event->kind == COURSE_LEFT && prepared.advised_count == 0;
    if (only_traps) {
        claim.details.variant = "left_traps";
    } else if (event == course_first_departure(course) && !is_for_good) {
        claim.details.variant = "left_first";
    }
    list_prepared(&claim, &prepared, only_traps ? 1 : prepared.advised_count);
    tell(review, event->ply, claim);
    if (is_for_good && !only_traps) {
        claim = claim_at(review, event->ply, CLAIM_REPERTOIRE, "line");
        claim.line = repertoire_line(repertoire, &event->position, prepared.moves[0].move);
        if (claim.line.length > 1) {
            tell(review, event->ply, claim);
        }
    }
}

static void tell_course(Review *review) {
    const RepertoireCourse *course = &review->preparation->course;
    for (int i = 0; i < course->event_count; i++) {
        tell_event(review, &course->events[i]);
    }
    if (course->outcome == OUTCOME_NEVER_REACHED || course->outcome == OUTCOME_FOLLOWED) {
        const int ply = course->outcome == OUTCOME_FOLLOWED ? review->move_count - 1 : 0;
        tell(review, ply,
             claim_at(review, ply, CLAIM_REPERTOIRE, course_outcome_name(course->outcome)));
    }
}

static void tell_frontier(Review *review, KnownSource source) {
    static const struct {
        const char *followed, *left, *left_wide;
    } VARIANTS[] = {
        [KNOWN_FROM_DATABASE] = {"database_followed", "left_database", "left_wide_database"},
        [KNOWN_FROM_BOOK] = {"book_followed", "left_book", "left_wide_book"},
    };
    const KnownFrontier *frontier = &review->preparation->frontiers[source];
    const KnownMove *played = known_moves_find(&frontier->moves, review->moves[frontier->ply].move);
    Claim claim = claim_at(review, frontier->ply, CLAIM_KNOWN_PLAY_END, VARIANTS[source].followed);
    if (!played) {
        const bool all_listed = claim_list_known_moves(&claim, &frontier->moves);
        claim.details.variant = all_listed ? VARIANTS[source].left : VARIANTS[source].left_wide;
    }
    if (source == KNOWN_FROM_DATABASE) {
        claim_add_amount(&claim, "games", played ? played->weight : 0);
        claim_add_amount(&claim, "total", frontier->moves.total_weight);
    }
    tell(review, frontier->ply, claim);
}

// The story's "left the opening book" goes by the list of opening names, and beside the reader's
// own book or database it would seem to contradict them.
static void drop_named_theory(Review *review) {
    int kept = 0;
    for (int i = 0; i < review->story_count; i++) {
        const Claim *claim = &review->story[i].claim;
        if (claim->kind != CLAIM_GAME_START || !claim_is_variant(claim, "left_book")) {
            memmove(&review->story[kept], &review->story[i], sizeof review->story[i]);
            review->story[kept].claim.id = kept + 1;
            kept++;
        }
    }
    review->story_count = kept;
}

bool review_check_preparation(Review *review, const ReviewSettings *settings, Error *error) {
    const KnownPlay *known = settings->known;
    if (!settings->repertoire && !known_play_has(known, KNOWN_FROM_DATABASE) &&
        !known_play_has(known, KNOWN_FROM_BOOK)) {
        return true;
    }
    Preparation *preparation = calloc(1, sizeof *preparation);
    if (!preparation) {
        return error_out_of_memory(error);
    }
    review->preparation = preparation;
    preparation->repertoire = settings->repertoire;
    if (settings->repertoire) {
        repertoire_follow(settings->repertoire, review->game, &preparation->course);
    }
    if (settings->repertoire && review->move_count > 0) {
        tell_course(review);
    }
    for (KnownSource source = 0; source < KNOWN_SOURCE_COUNT; source++) {
        preparation->consulted[source] = known_play_has(known, source);
        if (!known_play_frontier(known, source, review->game, &preparation->frontiers[source],
                                 error)) {
            return false;
        }
        if (preparation->frontiers[source].ply >= 0) {
            tell_frontier(review, source);
            drop_named_theory(review);
        }
    }
    return true;
}

void preparation_append_text(const Preparation *preparation, int ply, Buffer *text) {
    const char *separator = "";
    for (int i = 0; preparation && i < preparation->claim_count; i++) {
        if (preparation->claims[i].ply == ply) {
            buffer_printf(text, "%s%s", separator, preparation->claims[i].claim.text);
            separator = " ";
        }
    }
}
