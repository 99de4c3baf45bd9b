#include "render/review_pgn.h"

#include <string.h>

#include "chess/pgn_writer.h"
#include "render/preparation.h"
#include "render/review_words.h"

enum {
    LAST_MOVE_NAG = 6, // those up to here judge a move, and it should have only one
};

static void *copy_memory(const void *bytes, size_t size) {
    void *copy = calloc(size + 1, 1);
    return copy && size > 0 ? memcpy(copy, bytes, size) : copy;
}

static void copy_game(PgnGame *copy, const PgnGame *game) {
    *copy = *game;
    copy->tags = copy_memory(game->tags, (size_t)game->tag_count * sizeof *game->tags);
    copy->nodes = copy_memory(game->nodes, (size_t)game->node_count * sizeof *game->nodes);
    copy->tag_capacity = game->tag_count;
    copy->node_capacity = game->node_count;
    copy->text = (Buffer){.failed = !copy->tags || !copy->nodes};
    buffer_append(&copy->text, game->text.data, game->text.length);
}

// Adds a remark, unless an earlier review has left the same one.
static void add_remark(Buffer *comment, const Buffer *remark) {
    if (!strstr(buffer_text(comment), buffer_text(remark))) {
        buffer_printf(comment, "%s%s", comment->length > 0 ? " " : "", buffer_text(remark));
    }
    comment->failed |= remark->failed;
}

static void append_without_scores(Buffer *comment, const char *text) {
    for (const char *score; (score = strstr(text, "[%eval ")) && strchr(score, ']');) {
        buffer_append(comment, text, (size_t)(score - text));
        text = strchr(score, ']') + 1;
        text += strspn(text, " ");
    }
    buffer_append_text(comment, text);
    while (comment->length > 0 && comment->data[comment->length - 1] == ' ') {
        buffer_truncate(comment, comment->length - 1);
    }
}

static void append_score(Buffer *text, Score score) {
    if (score.kind == SCORE_CENTIPAWNS) {
        buffer_printf(text, "[%%eval %s%d.%02d]", score.amount < 0 ? "-" : "",
                      abs(score.amount) / 100, abs(score.amount) % 100);
    } else if (score.amount != 0) {
        buffer_printf(text, "[%%eval #%d]", score.amount);
    }
}

static void append_arrow(Buffer *text, const char *color, Move move) {
    buffer_printf(text, "%s%s%s", color, square_name(move_from(move)),
                  square_name(move_destination(move)));
}

// Green for the better move, and red for the reply that punishes this one.
static void append_arrows(Buffer *text, const ReviewedMove *move) {
    buffer_append_text(text, "[%cal ");
    append_arrow(text, "G", move->best.line.moves[0]);
    if (move->label >= LABEL_MISTAKE && move->played.line.length > 1) {
        append_arrow(text, ",R", move->played.line.moves[1]);
    }
    buffer_append_char(text, ']');
}

static void set_comment(PgnGame *game, PgnNodeId node, const Buffer *comment) {
    game->nodes[node].comment = 0;
    pgn_game_add_comment(game, &game->nodes[node].comment, comment->data, comment->length);
    game->text.failed |= comment->failed;
}

static void comment_on_move(PgnGame *game, const ReviewedMove *move) {
    Buffer comment = {0};
    Buffer remark = {0};
    append_without_scores(&comment, pgn_game_text(game, game->nodes[move->node].comment));
    if (reviewed_move_is_notable(move)) {
        reviewed_move_append_text(move, &remark);
        add_remark(&comment, &remark);
    }
    if (move_label_is_error(move->label)) {
        buffer_truncate(&remark, 0);
        append_arrows(&remark, move);
        add_remark(&comment, &remark);
    }
    buffer_truncate(&remark, 0);
    append_score(&remark, move->score);
    add_remark(&comment, &remark);
    set_comment(game, move->node, &comment);
    buffer_free(&comment);
    buffer_free(&remark);
}

static void add_glyph(PgnNode *node, uint8_t nag) {
    for (int i = 0; i < node->nag_count; i++) {
        if (node->nags[i] >= 1 && node->nags[i] <= LAST_MOVE_NAG) {
            return;
        }
    }
    if (nag != 0) {
        pgn_node_add_nag(node, nag);
    }
}

static bool has_move(const PgnGame *game, PgnNodeId first, Move move) {
    for (PgnNodeId node = first; node != PGN_NO_NODE; node = game->nodes[node].alternative) {
        if (game->nodes[node].move == move) {
            return true;
        }
    }
    return false;
}

// Adds the line from ply `first` on as a variation, unless one of `rivals` begins it already.
static void add_variation(PgnGame *game, PgnNodeId parent, PgnNodeId rivals, const Line *line,
                          int first) {
    if (line->length <= first || has_move(game, rivals, line->moves[first])) {
        return;
    }
    for (int ply = first; ply < int_min(line->length, REVIEW_SHOWN_PLIES); ply++) {
        parent = pgn_game_add_move(game, parent, line->moves[ply]);
        if (parent == PGN_NO_NODE) {
            return;
        }
    }
}

static void add_variations(PgnGame *game, const ReviewedMove *move) {
    const PgnNodeId parent = game->nodes[move->node].parent;
    add_variation(game, parent, move->node, &move->best.line, 0);
    if (move->label < LABEL_MISTAKE || move->played.line.length < 2) {
        return;
    }
    // After the last move, the refutation would pass for a part of the game.
    if (move->node == game->last) {
        add_variation(game, parent, game->nodes[move->node].alternative, &move->played.line, 0);
    } else {
        add_variation(game, move->node, game->nodes[move->node].next, &move->played.line, 1);
    }
}

static void add_missing_tag(PgnGame *game, const char *name, const char *value) {
    const char *present = pgn_game_tag(game, name);
    if (value && (!present || strcmp(present, "?") == 0)) {
        pgn_game_set_tag(game, name, value);
    }
}

static void add_preparation(PgnGame *game, const Review *review, int ply) {
    const PgnNodeId node = review->moves[ply].node;
    Buffer remark = {0};
    preparation_append_text(review->preparation, ply, &remark);
    if (remark.length > 0) {
        Buffer comment = {0};
        buffer_append_text(&comment, pgn_game_text(game, game->nodes[node].comment));
        add_remark(&comment, &remark);
        set_comment(game, node, &comment);
        buffer_free(&comment);
    }
    buffer_free(&remark);
    PreparedMove advice;
    const CourseEvent *left = preparation_advice(review, &advice);
    if (left && left->ply == ply) {
        const Line line =
            repertoire_line(review->preparation->repertoire, &left->position, advice.move);
        add_variation(game, game->nodes[node].parent, node, &line, 0);
    }
}

static void annotate(PgnGame *game, const Review *review) {
    add_missing_tag(game, "ECO", review->opening.eco);
    add_missing_tag(game, "Opening", review->opening.name);
    add_missing_tag(game, "Annotator", "kibitz");
    Buffer comment = {0};
    Buffer story = {0};
    buffer_append_text(&comment, pgn_game_text(game, game->nodes[PGN_ROOT].comment));
    review_append_story(review, &story);
    add_remark(&comment, &story);
    set_comment(game, PGN_ROOT, &comment);
    buffer_free(&comment);
    buffer_free(&story);
    for (int ply = 0; ply < review->move_count && !pgn_game_failed(game); ply++) {
        const ReviewedMove *move = &review->moves[ply];
        add_preparation(game, review, ply);
        comment_on_move(game, move);
        add_glyph(&game->nodes[move->node], review_badge(move).nag);
        if (move_label_is_error(move->label)) {
            add_variations(game, move);
        }
    }
}

void render_review_pgn(Buffer *output, const Review *review) {
    PgnGame game;
    copy_game(&game, review->game);
    if (!pgn_game_failed(&game)) {
        annotate(&game, review);
    }
    if (pgn_game_failed(&game)) {
        output->failed = true;
    } else {
        pgn_write(output, &game);
    }
    pgn_game_free(&game);
}
