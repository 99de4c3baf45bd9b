#include "explain/phrases/words.h"

enum {
    MAX_MATERIAL_ITEMS = 6,
    ONE_IN_TEN_FROM_PERCENT = 8,
};

// So many of one thing, named in the singular.
typedef struct Item {
    const char *name;
    int count;
} Item;

const char *words_side(Color side) {
    return side == WHITE ? "White" : "Black";
}

const char *words_piece(PieceType type) {
    static const char *const NAMES[] = {"pawn", "knight", "bishop", "rook", "queen", "king"};
    return NAMES[type];
}

const char *words_list_separator(int index, int count) {
    if (index == 0) {
        return "";
    }
    return index == count - 1 ? " and " : ", ";
}

const char *words_choice_separator(int index, int count) {
    return index > 0 && index == count - 1 ? " or " : words_list_separator(index, count);
}

void words_count(Buffer *text, int count) {
    static const char *const NUMBERS[] = {"no",  "one",   "two",   "three", "four", "five",
                                          "six", "seven", "eight", "nine",  "ten"};
    if (count >= 0 && count < (int)ARRAY_LENGTH(NUMBERS)) {
        buffer_append_text(text, NUMBERS[count]);
    } else {
        buffer_printf(text, "%d", count);
    }
}

void words_rated_player(Buffer *text, int rating) {
    const int hundreds = rating / 100;
    const bool begins_with_vowel = hundreds == 8 || hundreds == 11 || hundreds == 18;
    buffer_printf(text, "%s %d", begins_with_vowel ? "an" : "a", rating);
}

void words_frequency(Buffer *text, int percent) {
    const int tenths = (percent + 5) / 10;
    if (percent < HARDLY_EVER_PERCENT) {
        buffer_append_text(text, "hardly ever");
    } else if (percent < ONE_IN_TEN_FROM_PERCENT) {
        buffer_append_text(text, "about one time in twenty");
    } else if (tenths == 5) {
        buffer_append_text(text, "about half the time");
    } else if (tenths == 10) {
        buffer_append_text(text, "almost always");
    } else {
        buffer_append_text(text, "about ");
        words_count(text, tenths);
        buffer_append_text(text, tenths == 1 ? " time in ten" : " times in ten");
    }
}

// How many men in a row, from `first`, are alike.
static int run_length(const Man *men, int count, int first) {
    int length = 1;
    while (first + length < count && men[first + length].piece == men[first].piece) {
        length++;
    }
    return length;
}

void words_men(Buffer *text, const Man *men, int count, bool owned) {
    int run_count = 0;
    for (int first = 0; first < count; first += run_length(men, count, first)) {
        run_count++;
    }
    int first = 0;
    for (int run = 0; run < run_count; run++) {
        const int length = run_length(men, count, first);
        const Color color = piece_color(men[first].piece);
        buffer_append_text(text, words_list_separator(run, run_count));
        if (!owned) {
            buffer_append_text(text, "the ");
        } else if (first == 0 || color != piece_color(men[first - 1].piece)) {
            buffer_printf(text, "%s's ", words_side(color));
        }
        buffer_printf(text, "%s%s on ", words_piece(piece_type(men[first].piece)),
                      length > 1 ? "s" : "");
        for (int i = 0; i < length; i++) {
            buffer_printf(text, "%s%s", words_list_separator(i, length),
                          square_name(men[first + i].square));
        }
        first += length;
    }
}

void words_move_as_subject(Buffer *text, const char *move, MoveRole role, Color side, Level level) {
    switch (role) {
    case ROLE_PLAIN:
    case ROLE_INSTEAD:
        buffer_append_text(text, move);
        break;
    case ROLE_ADVISED:
        if (level == LEVEL_EXPERT) {
            buffer_printf(text, "Best is %s, which", move);
        } else {
            buffer_printf(text, "%s should play %s, which", words_side(side), move);
        }
        break;
    case ROLE_BEST_TRY:
        buffer_printf(text, "%s's best try is %s, which", words_side(side), move);
        break;
    case ROLE_OUT_OF_CHECK:
        buffer_printf(text, "The best way out of check is %s, which", move);
        break;
    case ROLE_AGAIN:
        buffer_printf(text, "%s also", move);
        break;
    case ROLE_CONTINUED:
        buffer_append_text(text, "It also");
        break;
    case ROLE_IT:
        buffer_append_text(text, "It");
        break;
    case ROLE_BETTER:
        buffer_printf(text, "Better is %s, which", move);
        break;
    case ROLE_MORE_EXACT:
        buffer_printf(text, "More exact is %s, which", move);
        break;
    case ROLE_EQUAL:
        buffer_printf(text, "About as good is %s, which", move);
        break;
    case ROLE_MISSED:
        buffer_printf(text, "It misses %s, which", move);
        break;
    case ROLE_REPLY:
        buffer_printf(text, "%s can answer %s, which", words_side(side), move);
        break;
    case ROLE_FOLLOW_UP:
        buffer_printf(text, "%s follows up with %s, which", words_side(side), move);
        break;
    case ROLE_ALLOWED:
        buffer_printf(text, "%s has %s, which", words_side(side), move);
        break;
    case ROLE_INTENDED:
        buffer_printf(text, "The idea is %s, which", move);
        break;
    case ROLE_WISH:
        buffer_printf(text, "Given a free move, %s would play %s, which", words_side(side), move);
        break;
    }
}

void words_branch(Buffer *text, const char *moves, MoveRole role) {
    buffer_printf(text, role == ROLE_INSTEAD ? "if instead %s" : "after %s", moves);
}

void words_move_before(Buffer *text, const char *move, MoveRole role) {
    if (role == ROLE_ALLOWED) {
        buffer_printf(text, "If instead %s, ", move);
    } else if (*move) {
        buffer_printf(text, "After %s, ", move);
    } else {
        buffer_append_text(text, "Then ");
    }
}

const char *words_objection(void) {
    return "But ";
}

const char *words_same_move(void) {
    return "it";
}

void words_file(Buffer *text, int file) {
    buffer_printf(text, "%c-file", 'a' + file);
}

const char *words_doubled(int pawns) {
    return pawns == 3 ? "tripled" : "doubled";
}

void words_rank(Buffer *text, int rank) {
    static const char *const ORDINALS[] = {"first", "second", "third",   "fourth",
                                           "fifth", "sixth",  "seventh", "eighth"};
    buffer_printf(text, "%s rank", ORDINALS[rank]);
}

static void add_item(Item *items, int *count, const char *name, int amount) {
    if (amount > 0) {
        items[(*count)++] = (Item){name, amount};
    }
}

// The surplus, dearest first. Where knights stand against bishops, what is over is "a piece".
static int list_surplus(MaterialEdge edge, Item *items) {
    int count = 0;
    add_item(items, &count, words_piece(QUEEN), edge.men[QUEEN]);
    add_item(items, &count, words_piece(ROOK), edge.men[ROOK]);
    if (edge.men[KNIGHT] * edge.men[BISHOP] < 0) {
        add_item(items, &count, "piece", edge.men[KNIGHT] + edge.men[BISHOP]);
    } else {
        add_item(items, &count, words_piece(BISHOP), edge.men[BISHOP]);
        add_item(items, &count, words_piece(KNIGHT), edge.men[KNIGHT]);
    }
    add_item(items, &count, words_piece(PAWN), edge.men[PAWN]);
    return count;
}

// `lead` is an item that stands as it is, or NULL.
static void append_items(Buffer *text, const char *lead, const Item *items, int count) {
    const int offset = lead ? 1 : 0;
    buffer_append_text(text, lead ? lead : "");
    for (int i = 0; i < count; i++) {
        buffer_append_text(text, words_list_separator(i + offset, count + offset));
        if (items[i].count == 1) {
            buffer_printf(text, "a %s", items[i].name);
        } else {
            words_count(text, items[i].count);
            buffer_printf(text, " %ss", items[i].name);
        }
    }
}

static bool is_the_exchange(MaterialEdge edge) {
    return edge.men[QUEEN] == 0 && edge.men[ROOK] == 1 && edge.men[KNIGHT] + edge.men[BISHOP] == -1;
}

void words_material(Buffer *text, MaterialEdge edge, Level level) {
    const char *lead = NULL;
    if (level != LEVEL_BEGINNER && is_the_exchange(edge)) {
        lead = "the exchange";
        edge = (MaterialEdge){.men = {[PAWN] = edge.men[PAWN]}};
    }
    Item surplus[MAX_MATERIAL_ITEMS];
    Item shortfall[MAX_MATERIAL_ITEMS];
    const int surplus_count = list_surplus(edge, surplus);
    const int shortfall_count = list_surplus(material_edge_flip(edge), shortfall);
    if (!lead && surplus_count == 0) {
        return;
    }
    append_items(text, lead, surplus, surplus_count);
    if (shortfall_count > 0) {
        buffer_append_text(text, " for ");
        append_items(text, NULL, shortfall, shortfall_count);
    }
}

const char *words_some_material(void) {
    return "material";
}

void words_standing(Buffer *text, int standing, Level level) {
    static const char *const LEADS[] = {"slightly better", "clearly better", "winning"};
    static const char *const PLAIN_LEADS[] = {"a little better", "much better", "winning"};
    const bool plain = level == LEVEL_BEGINNER;
    if (standing == 0) {
        buffer_append_text(text, plain ? "the game is about even" : "the position is balanced");
    } else {
        const int degree = abs(standing) - 1;
        buffer_printf(text, "%s is %s", words_side(standing > 0 ? WHITE : BLACK),
                      plain ? PLAIN_LEADS[degree] : LEADS[degree]);
    }
}
