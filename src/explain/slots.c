#include "explain/slots.h"

#include <string.h>

#include "chess/san.h"
#include "explain/lines.h"
#include "explain/phrases/words.h"

enum {
    SLOT_SIZE = 160,
};

// A slot that is being filled.
typedef struct Slot {
    const Claim *claim;
    const Position *root;
    Level level;
    const char *argument; // what follows the colon; "" if nothing does
    Buffer *text;
} Slot;

typedef struct Range {
    int first;
    int count; // 0 if the list has nothing there
} Range;

// Reads "", "N" or "N-M", and keeps what a list of `length` has of it.
static Range read_range(const char *argument, int length) {
    char *rest;
    const int first = (int)strtol(argument, &rest, 10);
    const int end = *rest == '-' ? int_min((int)strtol(rest + 1, NULL, 10) + 1, length) : length;
    return first >= 0 && first < end ? (Range){first, end - first} : (Range){0, 0};
}

static Range read_index(const char *argument, int length) {
    const Range range = read_range(argument, length);
    return (Range){range.first, int_min(range.count, 1)};
}

static void fill_side(const Slot *slot) {
    buffer_append_text(slot->text, words_side(slot->claim->side));
}

static void fill_opponent(const Slot *slot) {
    buffer_append_text(slot->text, words_side(color_opponent(slot->claim->side)));
}

static void append_men(const Slot *slot, Range range, bool owned) {
    words_men(slot->text, slot->claim->men + range.first, range.count, owned);
}

static void fill_man(const Slot *slot) {
    append_men(slot, read_index(slot->argument, slot->claim->man_count), false);
}

static void fill_owned_man(const Slot *slot) {
    append_men(slot, read_index(slot->argument, slot->claim->man_count), true);
}

static void fill_men(const Slot *slot) {
    append_men(slot, read_range(slot->argument, slot->claim->man_count), false);
}

static void fill_owned_men(const Slot *slot) {
    append_men(slot, read_range(slot->argument, slot->claim->man_count), true);
}

static void fill_piece(const Slot *slot) {
    const Range range = read_index(slot->argument, slot->claim->man_count);
    if (range.count > 0) {
        const Piece piece = slot->claim->men[range.first].piece;
        buffer_append_text(slot->text, words_piece(piece_type(piece)));
    }
}

static void append_squares_of_men(const Slot *slot, Range range) {
    for (int i = 0; i < range.count; i++) {
        buffer_printf(slot->text, "%s%s", words_list_separator(i, range.count),
                      square_name(slot->claim->men[range.first + i].square));
    }
}

static void fill_at(const Slot *slot) {
    append_squares_of_men(slot, read_index(slot->argument, slot->claim->man_count));
}

static void fill_men_at(const Slot *slot) {
    append_squares_of_men(slot, read_range(slot->argument, slot->claim->man_count));
}

static void append_squares(const Slot *slot, Range range) {
    for (int i = 0; i < range.count; i++) {
        buffer_printf(slot->text, "%s%s", words_list_separator(i, range.count),
                      square_name(slot->claim->squares[range.first + i]));
    }
}

static void fill_square(const Slot *slot) {
    append_squares(slot, read_index(slot->argument, slot->claim->square_count));
}

static void fill_squares(const Slot *slot) {
    append_squares(slot, read_range(slot->argument, slot->claim->square_count));
}

static void fill_doubled(const Slot *slot) {
    const Range range = read_range(slot->argument, slot->claim->square_count);
    const Square *pawns = slot->claim->squares + range.first;
    int on_first_file = 0;
    for (int i = 0; i < range.count; i++) {
        on_first_file += square_file(pawns[i]) == square_file(pawns[0]);
    }
    buffer_append_text(slot->text, words_doubled(on_first_file == range.count ? range.count : 2));
}

static void fill_file(const Slot *slot) {
    const Range range = read_index(slot->argument, slot->claim->square_count);
    if (range.count > 0) {
        words_file(slot->text, square_file(slot->claim->squares[range.first]));
    }
}

static void fill_rank(const Slot *slot) {
    const Range range = read_index(slot->argument, slot->claim->square_count);
    if (range.count > 0) {
        const Square square = slot->claim->squares[range.first];
        words_rank(slot->text, square_relative_rank(slot->claim->side, square));
    }
}

// Moves, with the position in which the first is played.
typedef struct Sequence {
    Position start;
    Line line;
} Sequence;

static Sequence sequence_part(const Sequence *whole, Range range) {
    Sequence part = {.line = line_slice(&whole->line, range.first, range.first + range.count)};
    const Line before = line_slice(&whole->line, 0, range.first);
    line_replay(&whole->start, &before, &part.start);
    return part;
}

static Sequence without_leading_pass(const Sequence *whole) {
    const int passes = whole->line.length > 0 && whole->line.moves[0] == MOVE_NULL ? 1 : 0;
    return sequence_part(whole, (Range){passes, whole->line.length - passes});
}

static Sequence line_of(const Slot *slot) {
    Sequence whole = {.line = slot->claim->line};
    line_replay(slot->root, &slot->claim->after, &whole.start);
    return without_leading_pass(&whole);
}

static Sequence from_root(const Slot *slot, const Line *line) {
    const Sequence whole = {*slot->root, *line};
    return without_leading_pass(&whole);
}

static void append_moves(const Slot *slot, const Sequence *whole, Range range) {
    const Sequence part = sequence_part(whole, range);
    san_append_line(slot->text, &part.start, part.line.moves, part.line.length);
}

static void fill_move(const Slot *slot) {
    const Sequence line = line_of(slot);
    append_moves(slot, &line, read_index(slot->argument, line.line.length));
}

static void fill_san(const Slot *slot) {
    const Sequence line = line_of(slot);
    const Sequence part = sequence_part(&line, read_index(slot->argument, line.line.length));
    if (part.line.length > 0) {
        buffer_append_text(slot->text, san_format(&part.start, part.line.moves[0]).text);
    }
}

static void append_idea(const Slot *slot, Sequence idea) {
    if (idea.line.length > 0) {
        buffer_printf(slot->text, "%s%s", idea.start.side_to_move == BLACK ? "..." : "",
                      san_format(&idea.start, idea.line.moves[0]).text);
    }
}

static void fill_idea(const Slot *slot) {
    const Sequence line = line_of(slot);
    append_idea(slot, sequence_part(&line, read_index(slot->argument, line.line.length)));
}

static void fill_line(const Slot *slot) {
    const Sequence line = line_of(slot);
    append_moves(slot, &line, read_range(slot->argument, line.line.length));
}

static void fill_line_start(const Slot *slot) {
    const Sequence line = line_of(slot);
    const int length = int_min(line.line.length, level_profile(slot->level)->line_plies);
    append_moves(slot, &line, read_range(slot->argument, length));
}

static void fill_after(const Slot *slot) {
    const Sequence after = from_root(slot, &slot->claim->after);
    append_moves(slot, &after, read_range(slot->argument, after.line.length));
}

static void fill_last(const Slot *slot) {
    const Sequence after = from_root(slot, &slot->claim->after);
    if (after.line.length > 0) {
        append_moves(slot, &after, (Range){after.line.length - 1, 1});
    }
}

static void fill_the_move(const Slot *slot) {
    Buffer move = {0};
    const Slot bare = {slot->claim, slot->root, slot->level, "", &move};
    // A threat is made by the move before the pass.
    if (slot->claim->line.length > 0 && slot->claim->line.moves[0] == MOVE_NULL) {
        fill_last(&bare);
    } else {
        fill_move(&bare);
    }
    if (slot->claim->role == ROLE_FOLLOW_UP || slot->claim->role == ROLE_ALLOWED) {
        Buffer reply = {0};
        if (slot->claim->told_plies < slot->claim->after.length) {
            fill_last(&(Slot){slot->claim, slot->root, slot->level, "", &reply});
        }
        words_move_before(slot->text, buffer_text(&reply), slot->claim->role);
        buffer_free(&reply);
    }
    if (move.length > 0) {
        words_move_as_subject(slot->text, buffer_text(&move), slot->claim->role, slot->claim->side,
                              slot->level);
    }
    buffer_free(&move);
}

static void fill_branch(const Slot *slot) {
    const MoveRole role = slot->claim->role;
    Buffer moves = {0};
    const char *range = role == ROLE_INSTEAD ? "0" : "1";
    fill_after(&(Slot){slot->claim, slot->root, slot->level, range, &moves});
    if (moves.length > 0) {
        words_branch(slot->text, buffer_text(&moves), role);
    }
    buffer_free(&moves);
}

static void fill_ideas(const Slot *slot) {
    const Claim *claim = slot->claim;
    const Sequence line = line_of(slot);
    for (int i = 0; i < claim->man_count; i++) {
        int ply = 0;
        while (ply < line.line.length && move_from(line.line.moves[ply]) != claim->men[i].square) {
            ply++;
        }
        buffer_append_text(slot->text, words_list_separator(i, claim->man_count));
        append_idea(slot, sequence_part(&line, (Range){ply, 1}));
    }
}

static void fill_path(const Slot *slot) {
    const Line joined = line_join(&slot->claim->after, &slot->claim->line);
    const Sequence path = from_root(slot, &joined);
    append_moves(slot, &path, read_range(slot->argument, path.line.length));
}

static void fill_reach(const Slot *slot) {
    const Claim *claim = slot->claim;
    if (claim->role == ROLE_CONTINUED) {
        buffer_append_text(slot->text, words_same_move());
        return;
    }
    const Sequence path = {*slot->root, line_join(&claim->after, &claim->line)};
    const int end = int_min(claim->after.length + claim->key_plies, path.line.length);
    int first = int_max(int_min(claim->told_plies, end - int_max(claim->key_plies, 1)), 0);
    for (int ply = first; ply < end; ply++) {
        first = path.line.moves[ply] == MOVE_NULL ? ply + 1 : first;
    }
    append_moves(slot, &path, (Range){first, end - first});
}

static void fill_rest(const Slot *slot) {
    const Sequence line = line_of(slot);
    const int first = int_min(slot->claim->key_plies, line.line.length);
    append_moves(slot, &line, (Range){first, line.line.length - first});
}

static void append_alternatives(const Slot *slot, const char *(*separator)(int, int)) {
    const ClaimDetails *details = &slot->claim->details;
    Position position;
    line_replay(slot->root, &slot->claim->after, &position);
    for (int i = 0; i < details->alternative_count; i++) {
        buffer_append_text(slot->text, separator(i, details->alternative_count));
        san_append_line(slot->text, &position, &details->alternatives[i], 1);
    }
}

static void fill_alternatives(const Slot *slot) {
    append_alternatives(slot, words_list_separator);
}

static void fill_choices(const Slot *slot) {
    append_alternatives(slot, words_choice_separator);
}

static void fill_standing(const Slot *slot) {
    const Amount *amount = claim_find_amount(slot->claim, slot->argument);
    if (amount) {
        words_standing(slot->text, amount->value, slot->level);
    }
}

static void fill_material(const Slot *slot) {
    if (slot->claim->details.has_material) {
        words_material(slot->text, slot->claim->details.material, slot->level);
    }
}

static void fill_winnings(const Slot *slot) {
    if (slot->claim->details.has_material && line_keeps_promoted_man(&slot->claim->line)) {
        buffer_append_text(slot->text, words_some_material());
    } else {
        fill_material(slot);
    }
}

void slot_append_score(Buffer *text, Score score) {
    if (score.kind == SCORE_MATE) {
        buffer_printf(text, "#%d", score.amount);
        return;
    }
    if (score.amount != 0) {
        buffer_append_char(text, score.amount > 0 ? '+' : '-');
    }
    buffer_printf(text, "%d.%02d", abs(score.amount) / 100, abs(score.amount) % 100);
}

static void fill_score(const Slot *slot) {
    if (slot->claim->details.has_score) {
        slot_append_score(slot->text, slot->claim->details.score);
    }
}

static void fill_number(const Slot *slot) {
    const Amount *amount = claim_find_amount(slot->claim, slot->argument);
    if (amount) {
        buffer_printf(slot->text, "%d", amount->value);
    }
}

static void fill_count(const Slot *slot) {
    const Amount *amount = claim_find_amount(slot->claim, slot->argument);
    if (amount) {
        words_count(slot->text, amount->value);
    }
}

static void fill_rated(const Slot *slot) {
    const Amount *amount = claim_find_amount(slot->claim, slot->argument);
    if (amount) {
        words_rated_player(slot->text, amount->value);
    }
}

static void fill_often(const Slot *slot) {
    const Amount *amount = claim_find_amount(slot->claim, slot->argument);
    if (amount) {
        words_frequency(slot->text, amount->value);
    }
}

// Cuts `text` at the first `separator` and returns what follows, or "".
static char *split(char *text, char separator) {
    char *found = strchr(text, separator);
    if (!found) {
        return text + strlen(text);
    }
    *found = '\0';
    return found + 1;
}

// -1 if the claim has nothing of that name.
static int number_of(const Claim *claim, const char *what, const char *range) {
    const Amount *amount = claim_find_amount(claim, what);
    if (amount) {
        return amount->value;
    }
    if (strcmp(what, "men") == 0) {
        return read_range(range, claim->man_count).count;
    }
    if (strcmp(what, "squares") == 0) {
        return read_range(range, claim->square_count).count;
    }
    return strcmp(what, "alternatives") == 0 ? claim->details.alternative_count : -1;
}

static SlotResult fill_plural(const Claim *claim, char *argument, Buffer *text) {
    char *singular = split(argument, '|');
    const char *plural = split(singular, '|');
    const char *range = split(argument, ':');
    const int number = number_of(claim, argument, range);
    if (number < 0) {
        return SLOT_EMPTY;
    }
    // One of the forms may be nothing, as in "pawn{plural:men||s}".
    buffer_append_text(text, number == 1 ? singular : plural);
    return SLOT_WORDS;
}

static const struct {
    const char *name;
    void (*fill)(const Slot *slot);
    SlotResult result;
} SLOTS[] = {
    {"side", fill_side, SLOT_WORDS},
    {"opponent", fill_opponent, SLOT_WORDS},
    {"man", fill_man, SLOT_WORDS},
    {"owned_man", fill_owned_man, SLOT_WORDS},
    {"men", fill_men, SLOT_WORDS},
    {"owned_men", fill_owned_men, SLOT_WORDS},
    {"piece", fill_piece, SLOT_WORDS},
    {"at", fill_at, SLOT_NOTATION},
    {"men_at", fill_men_at, SLOT_NOTATION},
    {"square", fill_square, SLOT_NOTATION},
    {"squares", fill_squares, SLOT_NOTATION},
    {"doubled", fill_doubled, SLOT_WORDS},
    {"file", fill_file, SLOT_NOTATION},
    {"rank", fill_rank, SLOT_WORDS},
    {"move", fill_move, SLOT_NOTATION},
    {"san", fill_san, SLOT_NOTATION},
    {"idea", fill_idea, SLOT_NOTATION},
    {"ideas", fill_ideas, SLOT_NOTATION},
    {"branch", fill_branch, SLOT_WORDS},
    {"the_move", fill_the_move, SLOT_NOTATION},
    {"line", fill_line, SLOT_NOTATION},
    {"line_start", fill_line_start, SLOT_NOTATION},
    {"after", fill_after, SLOT_NOTATION},
    {"last", fill_last, SLOT_NOTATION},
    {"path", fill_path, SLOT_NOTATION},
    {"reach", fill_reach, SLOT_WORDS},
    {"rest", fill_rest, SLOT_NOTATION},
    {"alternatives", fill_alternatives, SLOT_NOTATION},
    {"choices", fill_choices, SLOT_NOTATION},
    {"standing", fill_standing, SLOT_WORDS},
    {"material", fill_material, SLOT_WORDS},
    {"winnings", fill_winnings, SLOT_WORDS},
    {"score", fill_score, SLOT_NOTATION},
    {"number", fill_number, SLOT_NOTATION},
    {"count", fill_count, SLOT_WORDS},
    {"rated", fill_rated, SLOT_WORDS},
    {"often", fill_often, SLOT_WORDS},
};

SlotResult slot_fill(const char *slot, size_t length, const Claim *claim, const Position *root,
                     Level level, Buffer *text) {
    char name[SLOT_SIZE];
    if (length >= sizeof name) {
        return SLOT_UNKNOWN;
    }
    memcpy(name, slot, length);
    name[length] = '\0';
    char *argument = split(name, ':');
    if (strcmp(name, "plural") == 0) {
        return fill_plural(claim, argument, text);
    }
    for (size_t i = 0; i < ARRAY_LENGTH(SLOTS); i++) {
        if (strcmp(name, SLOTS[i].name) == 0) {
            const size_t before = text->length;
            SLOTS[i].fill(&(Slot){claim, root, level, argument, text});
            return text->length > before ? SLOTS[i].result : SLOT_EMPTY;
        }
    }
    return SLOT_UNKNOWN;
}
