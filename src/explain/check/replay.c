#include "explain/check/replay.h"

#include "explain/board.h"
#include "explain/check/causes.h"

typedef struct Replay {
    const Evidence *evidence;
    const Binding *sentence;
    const Assertion *said;
    StepSet named;  // by the whole sentence
    StepSet acting; // the moves that are said to do it, with those in a row with them
} Replay;

typedef bool Sight(const Replay *replay, const Position *position, Square target);

static TermSet men_among(const Replay *replay, TermSet terms) {
    const Reading *reading = replay->sentence->reading;
    TermSet men = terms & reading_terms_of_kind(reading, TERM_MAN);
    for (TermSet rest = men; rest;) {
        const int at = bitboard_pop(&rest);
        const Concept noun = reading->terms[at].concept;
        men &= noun == C_MATERIAL || noun == C_EXCHANGE ? ~bitboard_of(at) : ~(TermSet)0;
    }
    return men;
}

static Bitboard men_meant(const Replay *replay, const Position *position, int at) {
    const TextTerm *term = &replay->sentence->reading->terms[at];
    Bitboard men = 0;
    for (Bitboard squares = position_occupied(position); squares;) {
        const Square square = (Square)bitboard_pop(&squares);
        men |= term_means_man(term, term->color, position->board[square], square)
                   ? bitboard_of(square)
                   : 0;
    }
    // Beside his move, a man may be named by the square that he came from.
    for (StepSet steps = replay->named; steps;) {
        const Step *step = &replay->evidence->steps[bitboard_pop(&steps)];
        const Square to = move_destination(step->move);
        if (term_means_mover(term, term->color, &step->position, step->move) &&
            position->board[to] == step->position.board[move_from(step->move)]) {
            men |= bitboard_of(to);
        }
    }
    return men;
}

static bool include_actors(const Replay *replay, const Position *position, Bitboard men) {
    for (TermSet actors = men_among(replay, replay->said->actors); actors;) {
        if (!(men & men_meant(replay, position, bitboard_pop(&actors)))) {
            return false;
        }
    }
    return men != 0;
}

static Color enemy_of(const Position *position, Square square) {
    return color_opponent(piece_color(position->board[square]));
}

static bool sees_attack(const Replay *replay, const Position *position, Square target) {
    return include_actors(replay, position,
                          board_attackers(position, target, enemy_of(position, target)));
}

static bool sees_defence(const Replay *replay, const Position *position, Square target) {
    const Color side = piece_color(position->board[target]);
    return piece_type(position->board[target]) == KING ||
           include_actors(replay, position, board_attackers(position, target, side));
}

static bool sees_no_defence(const Replay *replay, const Position *position, Square target) {
    (void)replay;
    return !board_attackers(position, target, piece_color(position->board[target]));
}

static bool sees_pin(const Replay *replay, const Position *position, Square target) {
    const Bitboard occupied = position_occupied(position);
    const Color enemy = enemy_of(position, target);
    Bitboard pinners = 0;
    for (Bitboard men = board_attackers(position, target, enemy); men;) {
        const Square from = (Square)bitboard_pop(&men);
        const Piece piece = position->board[from];
        const Bitboard beyond = attacks_of(piece, from, occupied ^ bitboard_of(target)) &
                                ~attacks_of(piece, from, occupied);
        pinners |= beyond & occupied & ~position->by_color[enemy] ? bitboard_of(from) : 0;
    }
    return piece_type(position->board[target]) != KING && include_actors(replay, position, pinners);
}

static Bitboard files_beside(Square square) {
    const int file = square_file(square);
    return (file > 0 ? bitboard_file(file - 1) : 0) |
           (file + 1 < FILE_COUNT ? bitboard_file(file + 1) : 0);
}

// Whether the pawn is of the side that the sentence gives it to.
static bool is_owned_as_said(const Replay *replay, const Position *position, Square pawn) {
    const int man = replay->sentence->reading->terms[replay->said->term].describes;
    const int color = man == NO_TERM ? COLOR_UNKNOWN : replay->sentence->colors[man];
    return color == COLOR_UNKNOWN || color == (int)piece_color(position->board[pawn]);
}

static bool sees_passed(const Replay *replay, const Position *position, Square target) {
    const Color enemy = enemy_of(position, target);
    const Bitboard files = files_beside(target) | bitboard_file(square_file(target));
    for (Bitboard pawns = position_pieces(position, enemy, PAWN) & files; pawns;) {
        const int lead = square_rank((Square)bitboard_pop(&pawns)) - square_rank(target);
        if (enemy == BLACK ? lead > 0 : lead < 0) {
            return false;
        }
    }
    return is_owned_as_said(replay, position, target);
}

static bool sees_isolated(const Replay *replay, const Position *position, Square target) {
    const Color side = piece_color(position->board[target]);
    return !(position_pieces(position, side, PAWN) & files_beside(target)) &&
           is_owned_as_said(replay, position, target);
}

static bool is_seen_in(const Replay *replay, const Position *position, int target, Sight *sees) {
    for (Bitboard men = men_meant(replay, position, target); men;) {
        if (sees(replay, position, (Square)bitboard_pop(&men))) {
            return true;
        }
    }
    return false;
}

static bool is_seen(const Replay *replay, int target, Sight *sees) {
    const Evidence *evidence = replay->evidence;
    StepSet steps = replay->acting ? replay->acting : evidence_path(evidence) | replay->named;
    if (!replay->acting && replay->sentence->reading->terms[target].concept == C_KING) {
        // A check somewhere down the line is not an attack on the king now.
        const int first = int_min(evidence->claim->after.length, EVIDENCE_MAX_STEPS - 1);
        steps &= replay->named | bitboard_of(first);
    }
    bool seen = !replay->acting &&
                (is_seen_in(replay, &evidence->position, target, sees) ||
                 (steps && is_seen_in(replay, &evidence->steps[0].position, target, sees)));
    while (steps && !seen) {
        const Step *step = &evidence->steps[bitboard_pop(&steps)];
        Position next;
        position_play(&step->position, step->move, &next);
        seen = is_seen_in(replay, &next, target, sees);
    }
    return seen;
}

static bool are_seen(const Replay *replay, TermSet targets, Sight *sees) {
    for (targets = men_among(replay, targets); targets;) {
        if (!is_seen(replay, bitboard_pop(&targets), sees)) {
            return false;
        }
    }
    return true;
}

static bool are_taken(const Replay *replay, StepSet steps) {
    for (TermSet men = men_among(replay, replay->said->objects); men;) {
        const TextTerm *term = &replay->sentence->reading->terms[bitboard_pop(&men)];
        bool taken = false;
        for (StepSet rest = steps; rest && !taken;) {
            const Step *step = &replay->evidence->steps[bitboard_pop(&rest)];
            taken = step->move != MOVE_NULL && position_is_capture(&step->position, step->move) &&
                    term_can_name(term, position_captured_type(&step->position, step->move));
        }
        if (!taken) {
            return false;
        }
    }
    return true;
}

// The steps of one side, whose moves alternate with the other's.
static StepSet steps_by(const Evidence *evidence, StepSet steps, int color) {
    for (StepSet rest = steps; rest && color != COLOR_UNKNOWN;) {
        const int at = bitboard_pop(&rest);
        if ((int)evidence->steps[at].position.side_to_move != color) {
            steps &= ~bitboard_of(at);
        }
    }
    return steps;
}

static bool gives_check(const Replay *replay) {
    for (StepSet steps = replay->acting; steps;) {
        const Step *step = &replay->evidence->steps[bitboard_pop(&steps)];
        if (move_gives_check(&step->position, step->move)) {
            return true;
        }
    }
    return false;
}

// A line that ends in mate is no win for the side that is mated.
static bool is_mated(const Evidence *evidence, int color) {
    const Step *last = &evidence->steps[int_max(evidence->path_length - 1, 0)];
    return evidence->path_length > 0 && color == (int)color_opponent(last->position.side_to_move) &&
           move_gives_mate(&last->position, last->move);
}

// "the squares around the king", "h7, next to the king", "a strong attack on the king"
static bool is_about_surroundings(const Evidence *evidence, const Reading *reading,
                                  const Assertion *said) {
    const bool is_campaign =
        evidence->claim->kind == CLAIM_ATTACK &&
        (reading->terms[said->term].determined || reading_is_word(reading, said->term - 1, C_GOOD));
    const TermSet squares = reading_terms_of_kind(reading, TERM_SQUARE);
    return reading_words(reading, C_ZONE) || is_campaign ||
           (reading_words(reading, C_NEAR) & (squares << 1 | squares << 2));
}

static Replay replay_of(const Evidence *evidence, const Binding *sentence, const Assertion *said) {
    const Reading *reading = sentence->reading;
    Replay replay = {evidence, sentence, said, 0, 0};
    for (TermSet moves = reading_terms_of_kind(reading, TERM_MOVE); moves;) {
        const int at = bitboard_pop(&moves);
        replay.named |= sentence->steps[at];
        replay.acting |= (said->actors & reading_run(reading, at)) && !said->flipped && !said->scope
                             ? sentence->steps[at]
                             : 0;
    }
    // "12.Qc2 leaves the queen under attack" is about the position after it.
    const bool is_left =
        said->term >= 2 && token_has_stem(&reading->terms[said->term - 2].token, "leaves");
    if (said->concept == C_ATTACK && said->passive && is_left && said->move != NO_TERM) {
        replay.acting = sentence->steps[said->move];
    }
    return replay;
}

// "...would attack the king", and "Taking the rook allows mate", whose subject is not the last one.
static bool is_supposed(const Reading *reading, const Assertion *said) {
    return (reading_words(reading, C_WOULD) && said->concept == C_ATTACK &&
            causes_links(reading)) ||
           (said->concept == C_CAPTURE && reading_is_word(reading, said->term - 1, C_PAUSE));
}

static bool is_answered(const Reading *reading, const Assertion *check) {
    return reading_is_word(reading, check->term - 1, C_CONTINUE) ||
           reading_is_word(reading, check->term - 1, C_BLOCK) ||
           reading_is_word(reading, check->term - 1, C_TO);
}

// The reader takes "occupies" for "controls", but a man occupies only the square that he is on.
static bool stands_where_said(const Replay *replay) {
    const Reading *reading = replay->sentence->reading;
    const Bitboard squares = reading_squares(reading, reading_terms_of_kind(reading, TERM_SQUARE));
    if (!token_has_stem(&reading->terms[replay->said->term].token, "occupies") || replay->named ||
        !squares) {
        return true;
    }
    const Evidence *evidence = replay->evidence;
    if (men_among(replay, replay->said->actors)) {
        return include_actors(replay, &evidence->position, squares);
    }
    const Line *line = &evidence->claim->line;
    return line->length > 0 ? bitboard_has(squares, move_destination(line->moves[0]))
                            : (squares & position_occupied(&evidence->position)) != 0;
}

static bool reach_in(const Replay *replay, const Position *position, Square square) {
    const Reading *reading = replay->sentence->reading;
    const Bitboard posts =
        reading_squares(reading, replay->said->seconds & (reading_words(reading, C_FROM) << 1));
    const Bitboard men =
        position_attackers(position, square, position_occupied(position)) | bitboard_of(square);
    return include_actors(replay, position, posts ? men & posts : men);
}

// Whether the men that are said to cover squares ever do.
static bool squares_are_reached(const Replay *as_named) {
    const Evidence *evidence = as_named->evidence;
    // "It brings the knight on g8 into play, where it watches d5" does not name the move.
    Replay moved = *as_named;
    moved.named |= evidence_path(evidence);
    const Replay *replay = &moved;
    const Reading *reading = replay->sentence->reading;
    if (!men_among(replay, replay->said->actors) || evidence->claim->kind == CLAIM_X_RAY) {
        return true;
    }
    const TermSet objects = replay->said->objects & reading_terms_of_kind(reading, TERM_SQUARE);
    for (Bitboard squares = reading_squares(reading, objects); squares;) {
        const Square square = (Square)bitboard_pop(&squares);
        bool reached = reach_in(replay, &evidence->position, square);
        for (int i = 0; !reached && i < evidence->step_count; i++) {
            Position next;
            position_play(&evidence->steps[i].position, evidence->steps[i].move, &next);
            reached = reach_in(replay, &evidence->steps[i].position, square) ||
                      reach_in(replay, &next, square);
        }
        if (!reached) {
            return false;
        }
    }
    return true;
}

bool replay_allows(const Evidence *evidence, const Binding *sentence, const Assertion *said) {
    if (said->negated || (said->scope & (SCOPE_PLAN | SCOPE_IF)) ||
        is_supposed(sentence->reading, said)) {
        return true;
    }
    const Replay replay = replay_of(evidence, sentence, said);
    const StepSet played = evidence_path(evidence) | replay.named;
    const int owner = binding_owner(sentence, said);
    switch (said->concept) {
    case C_ATTACK:
    case C_CHALLENGE:
    case C_CHASE:
    case C_FORK:
        return is_about_surroundings(evidence, sentence->reading, said) ||
               (are_seen(&replay, said->objects, sees_attack) && squares_are_reached(&replay));
    case C_THREAT:
        return are_seen(&replay, said->objects, sees_attack) || are_taken(&replay, played);
    case C_DEFEND:
        return !men_among(&replay, said->actors) ||
               (are_seen(&replay, said->objects, sees_defence) && squares_are_reached(&replay));
    case C_UNDEFENDED:
        return are_seen(&replay, said->objects ? said->objects : said->actors, sees_no_defence);
    case C_CONTROL:
        return stands_where_said(&replay) && squares_are_reached(&replay);
    case C_AIM:
        return evidence->claim->kind == CLAIM_KING_ATTACK || squares_are_reached(&replay);
    case C_PASSED:
        return are_seen(&replay, said->objects, sees_passed);
    case C_ISOLATED:
        return are_seen(&replay, said->objects, sees_isolated);
    case C_PIN:
        return are_seen(&replay, said->objects, sees_pin);
    case C_CHECK:
        return !replay.acting || gives_check(&replay) ||
               (is_answered(sentence->reading, said) &&
                sentence->reading->terms[said->term].determined && evidence->position.checkers);
    case C_CAPTURE:
        return !replay.acting || are_taken(&replay, steps_by(evidence, replay.acting, owner));
    case C_GAIN:
    case C_REGAIN:
        // A line belongs to the side that begins it, which need not be the owner of its last move.
        return said->scope || evidence->claim->kind == CLAIM_MATERIAL ||
               are_taken(&replay,
                         steps_by(evidence, played,
                                  bitboard_has_several(replay.named) ? COLOR_UNKNOWN : owner));
    case C_WIN:
    case C_ADVANTAGE:
        return said->scope || replay.named || evidence->claim->kind == CLAIM_VERDICT ||
               !is_mated(evidence, owner);
    default:
        return true;
    }
}

bool replay_shows_shade(const Evidence *evidence, const Binding *sentence, const Assertion *said) {
    const int noun = sentence->reading->terms[said->term].describes;
    bool found = false;
    for (int i = 0; noun != NO_TERM && !said->negated && i < evidence->claim->man_count; i++) {
        const Man *man = &evidence->claim->men[i];
        if (term_means_man(&sentence->reading->terms[noun], sentence->colors[noun], man->piece,
                           man->square)) {
            const bool is_light = bitboard_has(LIGHT_SQUARES, man->square);
            if (piece_type(man->piece) != BISHOP ||
                is_light != (said->concept == C_LIGHT_SQUARED)) {
                return false;
            }
            found = true;
        }
    }
    return found;
}
