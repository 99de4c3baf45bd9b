#include "human/move_traits.h"

#include "chess/exchange.h"
#include "chess/movegen.h"

// One move, with the board before and after it.
typedef struct Step {
    const Position *before;
    const Control *control_before;
    Position after;
    Control control;
    Move move;
    Color us;
    Color them;
    int type; // of the man that moves
    Square from;
    Square to;
    Bitboard reach_before; // what that man attacks
    Bitboard reach;
    int exchange; // in points
    Inputs *inputs;
} Step;

// Puts a feature of `count` values behind those that `index` already tells apart.
static inline int cross(int index, int count, int value) {
    return index * count + value;
}

static inline int flag(int index, bool value) {
    return cross(index, 2, value);
}

static inline int type_on(const Position *position, Square square) {
    return (int)piece_type(position->board[square]);
}

void control_survey(const Position *position, Control *control) {
    const Bitboard occupied = position_occupied(position);
    for (Color color = WHITE; color <= BLACK; color++) {
        const Bitboard ahead = bitboard_forward(color, position_pieces(position, color, PAWN));
        Bitboard once = bitboard_east(ahead) | bitboard_west(ahead);
        Bitboard twice = bitboard_east(ahead) & bitboard_west(ahead);
        control->by_type[color][PAWN] = once;
        for (PieceType type = KNIGHT; type <= KING; type++) {
            Bitboard all = 0;
            for (Bitboard men = position_pieces(position, color, type); men != 0;) {
                const Bitboard reach =
                    attacks_of(piece_make(color, type), bitboard_pop(&men), occupied);
                twice |= once & reach;
                once |= reach;
                all |= reach;
            }
            control->by_type[color][type] = all;
        }
        control->once[color] = once;
        control->twice[color] = twice;
    }
    control->loose = 0;
    for (Color color = WHITE; color <= BLACK; color++) {
        const Color enemy = color_opponent(color);
        const Bitboard *by = control->by_type[enemy];
        const Bitboard majors = position_straight_sliders(position);
        const Bitboard outnumbered =
            (control->once[enemy] & ~control->once[color]) |
            (control->twice[enemy] & ~control->twice[color] & ~control->by_type[color][PAWN]);
        const Bitboard outranked = (by[PAWN] & ~position->by_type[PAWN]) |
                                   ((by[KNIGHT] | by[BISHOP]) & majors) |
                                   (by[ROOK] & position->by_type[QUEEN]);
        control->loose |=
            position->by_color[color] & ~position->by_type[KING] & (outnumbered | outranked);
    }
}

static int cheapest_attacker(const Control *control, Color color, Square square) {
    int type = PAWN;
    while (type < NO_PIECE_TYPE && !bitboard_has(control->by_type[color][type], square)) {
        type++;
    }
    return type;
}

// 0, 1, or 2 for more.
static int attacker_count(const Control *control, Color color, Square square) {
    return bitboard_has(control->once[color], square) + bitboard_has(control->twice[color], square);
}

static int heading(Color viewer, Square from, Square to) {
    return cross(trend(square_file(from), square_file(to)), TRENDS,
                 trend(square_relative_rank(viewer, from), square_relative_rank(viewer, to)));
}

static void add_path(const Step *step) {
    const int way = cross(step->type, HEADINGS, heading(step->us, step->from, step->to));
    inputs_add(step->inputs,
               INPUT_PATH + cross(way, DISTANCES, square_distance(step->from, step->to)));
    switch (move_kind(step->move)) {
    case MOVE_PROMOTION:
        inputs_add(step->inputs, INPUT_SPECIAL + (move_promotion(step->move) == QUEEN));
        break;
    case MOVE_CASTLING:
        inputs_add(step->inputs, INPUT_SPECIAL + 2 + castling_is_kingside(step->move));
        break;
    case MOVE_EN_PASSANT:
        inputs_add(step->inputs, INPUT_SPECIAL_LAST);
        break;
    default:
        break;
    }
}

static int exchange_class(int points) {
    const int size = (abs(points) >= 1) + (abs(points) >= 2) + (abs(points) >= 4);
    return EXCHANGE_CLASSES / 2 + (points < 0 ? -size : size);
}

static void add_exchange(const Step *step) {
    const int victim = (int)position_captured_type(step->before, step->move);
    if (victim != NO_PIECE_TYPE) {
        inputs_add(step->inputs, INPUT_CAPTURE + cross(cross(step->type, TYPES, victim), TRENDS,
                                                       trend(0, step->exchange)));
    }
    inputs_add(step->inputs,
               INPUT_EXCHANGE + flag(exchange_class(step->exchange), victim != NO_PIECE_TYPE));

    const Control *now = &step->control;
    int there = cross(step->type, TYPES_OR_NONE, cheapest_attacker(now, step->them, step->to));
    there = cross(there, 3, attacker_count(now, step->us, step->to));
    inputs_add(step->inputs,
               INPUT_TO_CONTROL + flag(there, bitboard_has(now->twice[step->them], step->to)));

    const Control *was = step->control_before;
    const int here =
        cross(step->type, TYPES_OR_NONE, cheapest_attacker(was, step->them, step->from));
    inputs_add(step->inputs,
               INPUT_FROM_CONTROL + cross(here, 3, attacker_count(was, step->us, step->from)));
}

static void add_check(const Step *step) {
    if (step->after.checkers == 0) {
        return;
    }
    const bool is_discovered = step->after.checkers != bitboard_of(step->to);
    inputs_add(step->inputs,
               INPUT_CHECK + flag(flag(step->type, is_discovered), step->exchange >= 0));
    MoveList evasions;
    movegen_legal(&step->after, &evasions);
    inputs_add(step->inputs, INPUT_EVASIONS + int_min(evasions.count, COUNTS - 1));
}

// The men that the mover comes to bear on, and those that it lets go.
static void add_contacts(const Step *step) {
    const Position *after = &step->after;
    const Bitboard theirs = after->by_color[step->them];
    const Bitboard ours = after->by_color[step->us] & ~after->by_type[KING];
    const Bitboard guarded = step->control.once[step->them];
    for (Bitboard men = step->reach & (theirs | ours); men != 0;) {
        const Square square = bitboard_pop(&men);
        int contact = cross(step->type, TYPES, type_on(after, square));
        contact = flag(flag(contact, bitboard_has(guarded, square)),
                       bitboard_has(step->reach_before, square));
        inputs_add(step->inputs, bitboard_has(theirs, square)
                                     ? INPUT_ATTACKS + flag(contact, step->exchange >= 0)
                                     : INPUT_DEFENDS + contact);
    }
    const Bitboard left = step->reach_before & ~step->reach & ~bitboard_of(step->to);
    for (Bitboard men = left & (theirs | (ours & guarded)); men != 0;) {
        const Square square = bitboard_pop(&men);
        const int contact = cross(step->type, TYPES, type_on(after, square));
        inputs_add(step->inputs, bitboard_has(theirs, square)
                                     ? INPUT_RELEASES + flag(contact, bitboard_has(guarded, square))
                                     : INPUT_ABANDONS + contact);
    }
    const Bitboard uncovered =
        (step->control.once[step->us] & ~step->control_before->once[step->us] & theirs) |
        (guarded & ~step->control_before->once[step->them] & ours);
    for (Bitboard men = uncovered & ~step->reach & ~bitboard_of(step->to); men != 0;) {
        inputs_add(step->inputs,
                   INPUT_UNCOVERS + piece_as_seen(step->us, after->board[bitboard_pop(&men)]));
    }
}

// Which men stop being loose, stay so or become so.
static void add_loose_men(const Step *step) {
    Bitboard was_loose = step->control_before->loose & ~bitboard_of(step->to);
    if (bitboard_has(was_loose, step->from)) {
        was_loose ^= bitboard_of(step->from) | bitboard_of(step->to);
    }
    const Bitboard loose = step->control.loose;
    for (Bitboard men = (was_loose | loose) & position_occupied(&step->after); men != 0;) {
        const Square square = bitboard_pop(&men);
        const int change =
            cross(piece_as_seen(step->us, step->after.board[square]), TRENDS,
                  trend(bitboard_has(was_loose, square), bitboard_has(loose, square)));
        inputs_add(step->inputs, INPUT_LOOSE + flag(change, square == step->to));
    }
}

// Whether the man on `square` is all that stands between an enemy slider and `target`.
static bool is_shield(const Position *position, Color us, Square square, Square target) {
    const Bitboard line = line_through(square, target);
    if (line == 0) {
        return false;
    }
    const Bitboard occupied = position_occupied(position);
    const Bitboard sliders = bitboard_has(rook_rays(target), square)
                                 ? position_straight_sliders(position)
                                 : position_diagonal_sliders(position);
    for (Bitboard men = line & sliders & position->by_color[color_opponent(us)]; men != 0;) {
        if ((squares_between(bitboard_pop(&men), target) & occupied) == bitboard_of(square)) {
            return true;
        }
    }
    return false;
}

// Pins, skewers and batteries that the move sets up, and pins that it enters or breaks.
static void add_lines(const Step *step) {
    const Position *after = &step->after;
    const Bitboard occupied = position_occupied(after);
    if (step->type >= BISHOP && step->type <= QUEEN) {
        const Bitboard behind =
            attacks_of(after->board[step->to], step->to, occupied & ~step->reach) & ~step->reach;
        for (Bitboard men = behind & after->by_color[step->them]; men != 0;) {
            const Square rear = bitboard_pop(&men);
            const Square front = bitboard_first(squares_between(step->to, rear) & occupied);
            const int pair = cross(step->type - BISHOP, PIECE_COUNT,
                                   piece_as_seen(step->us, after->board[front]));
            inputs_add(step->inputs, INPUT_LINES_UP + cross(pair, TYPES, type_on(after, rear)));
        }
    }
    for (PieceType royal = QUEEN; royal <= KING; royal++) {
        const Bitboard was = position_pieces(step->before, step->us, royal);
        if (was == 0 || step->type == (int)royal) {
            continue;
        }
        const bool shielded = is_shield(step->before, step->us, step->from, bitboard_first(was));
        const bool shields = is_shield(after, step->us, step->to, bitboard_first(was));
        if (shielded || shields) {
            inputs_add(step->inputs, INPUT_SHIELDS + cross(flag(step->type, royal == KING), TRENDS,
                                                           trend(shielded, shields)));
        }
    }
}

static int approach(const Step *step, Square target) {
    const int distance = square_distance(step->to, target);
    return cross(cross(step->type, DISTANCES, distance), TRENDS,
                 trend(square_distance(step->from, target), distance));
}

static int king_pressure(const Position *position, const Control *control, Color color) {
    const Bitboard zone = attacks_king(position_king(position, color));
    const Color enemy = color_opponent(color);
    return bitboard_count(zone & control->once[enemy]) +
           bitboard_count(zone & control->twice[enemy]);
}

static void add_kings(const Step *step) {
    const Square king = position_king(step->before, step->them);
    inputs_add(step->inputs, INPUT_THEIR_KING + approach(step, king));
    inputs_add(step->inputs,
               INPUT_OUR_KING + approach(step, position_king(step->before, step->us)));
    const int hits = bitboard_count(step->reach & attacks_king(king));
    const int hits_before = bitboard_count(step->reach_before & attacks_king(king));
    if (hits + hits_before > 0) {
        inputs_add(step->inputs, INPUT_KING_ZONE + cross(cross(step->type, 4, int_min(hits, 3)),
                                                         TRENDS, trend(hits_before, hits)));
    }
    for (Color color = WHITE; color <= BLACK; color++) {
        const int was = king_pressure(step->before, step->control_before, color);
        const int now = king_pressure(&step->after, &step->control, color);
        if (was != now) {
            const int level = cross(color != step->us, COUNTS, int_min(now, COUNTS - 1));
            inputs_add(step->inputs, INPUT_KING_PRESSURE + cross(level, TRENDS, trend(was, now)));
        }
    }
}

static int mobility(const Step *step, const Position *position, const Control *control,
                    Bitboard reach) {
    const int count =
        bitboard_count(reach & ~position->by_color[step->us] & ~control->by_type[step->them][PAWN]);
    const bool slides = step->type >= BISHOP && step->type <= QUEEN;
    return cross(step->type, COUNTS, int_min(slides ? (count + 1) / 2 : count, COUNTS - 1));
}

// The men that the mover could attack next, from a square where it would be safe.
static void add_activity(const Step *step) {
    if (step->type == PAWN) {
        return;
    }
    const Position *after = &step->after;
    inputs_add(step->inputs,
               INPUT_MOBILITY_TO + mobility(step, after, &step->control, step->reach));
    inputs_add(step->inputs,
               INPUT_MOBILITY_FROM +
                   mobility(step, step->before, step->control_before, step->reach_before));
    const Bitboard guarded = step->control.once[step->them];
    const Bitboard posts =
        step->reach & ~step->reach_before & ~after->by_color[step->us] & ~guarded;
    const Bitboard targets =
        after->by_color[step->them] & (~guarded | after->by_type[QUEEN] | after->by_type[KING]);
    for (Bitboard men = posts == 0 ? 0 : targets & ~step->reach; men != 0;) {
        const Square square = bitboard_pop(&men);
        if ((attacks_of(after->board[step->to], square, position_occupied(after)) & posts) != 0) {
            inputs_add(step->inputs,
                       INPUT_PREPARES + cross(step->type, TYPES, type_on(after, square)));
        }
    }
}

static int file_state(const Step *step, Square square) {
    const Bitboard pawns =
        step->before->by_type[PAWN] & bitboard_file(square_file(square)) & ~bitboard_of(step->from);
    return flag((pawns & step->before->by_color[step->us]) != 0,
                (pawns & step->before->by_color[step->them]) != 0);
}

static Bitboard passed_pawns(const Position *position, Color color) {
    const Color enemy = color_opponent(color);
    const Bitboard ahead = bitboard_fill_forward(
        enemy, bitboard_forward(enemy, position_pieces(position, enemy, PAWN)));
    return position_pieces(position, color, PAWN) &
           ~(ahead | bitboard_east(ahead) | bitboard_west(ahead));
}

static void add_pawn_play(const Step *step) {
    const Position *after = &step->after;
    inputs_add(step->inputs, INPUT_FILES + cross(cross(step->type, 4, file_state(step, step->from)),
                                                 4, file_state(step, step->to)));

    const Bitboard their_pawns = position_pieces(after, step->them, PAWN);
    const Bitboard pushed = bitboard_forward(step->them, their_pawns) & ~position_occupied(after);
    const Bitboard ever = attacks_pawns(step->them, bitboard_fill_forward(step->them, their_pawns));
    int cover = flag(step->type, bitboard_has(attacks_pawns(step->them, pushed), step->to));
    cover = flag(flag(cover, bitboard_has(ever, step->to)),
                 bitboard_has(step->control.by_type[step->us][PAWN], step->to));
    inputs_add(step->inputs, INPUT_PAWN_COVER + cover);

    for (Color color = WHITE; color <= BLACK; color++) {
        const Bitboard passers = passed_pawns(after, color);
        if (bitboard_has(passers, step->to)) {
            inputs_add(step->inputs,
                       INPUT_PASSER +
                           flag(square_relative_rank(color, step->to),
                                bitboard_has(passed_pawns(step->before, color), step->from)));
        } else if (passers != 0 && step->type != PAWN) {
            const Square leader = color == WHITE ? bitboard_last(passers) : bitboard_first(passers);
            const Square stop = leader + pawn_step(color);
            const Bitboard road = bitboard_fill_forward(color, bitboard_of(leader));
            const int nearing =
                cross(cross(color != step->us, TYPES, step->type), TRENDS,
                      trend(square_distance(step->from, stop), square_distance(step->to, stop)));
            inputs_add(step->inputs, INPUT_NEAR_PASSER + flag(nearing, (road & step->reach) != 0));
        }
    }
}

static void add_neighbours(const Step *step) {
    const int family = step->type == PAWN ? 0 : step->type == KING ? 1 : 2;
    for (Bitboard men = attacks_king(step->to) & position_occupied(&step->after); men != 0;) {
        const Square square = bitboard_pop(&men);
        const int side = cross(family, HEADINGS, heading(step->us, step->to, square));
        inputs_add(step->inputs,
                   INPUT_NEIGHBOUR + cross(side, PIECE_COUNT,
                                           piece_as_seen(step->us, step->after.board[square])));
    }
}

// Players attend to the opponent's last move more than to the rest of the board.
static void add_answer(const Step *step, const Recent *recent) {
    const Position *before = step->before;
    const Square origin = move_from(recent->moves[0]);
    const Square arrival = move_destination(recent->moves[0]);
    const int arrived = type_on(before, arrival);
    const Bitboard occupied = position_occupied(before);
    const Bitboard reach = attacks_of(before->board[arrival], arrival, occupied);
    const int pair = cross(step->type, TYPES, arrived);
    inputs_add(step->inputs,
               INPUT_NEAR_LAST + cross(square_distance(step->from, arrival), DISTANCES,
                                       square_distance(step->to, arrival)));
    if (step->to == arrival) {
        inputs_add(step->inputs, INPUT_TAKES_LAST + cross(recent->captured, TYPES, arrived));
    } else if (position_is_capture(before, step->move)) {
        const Bitboard once_guarded = attacks_of(before->board[arrival], origin, occupied);
        const bool was_opened = bitboard_has(squares_between(step->from, step->to), origin);
        if (was_opened || bitboard_has(once_guarded & ~reach, step->to)) {
            inputs_add(step->inputs, INPUT_NEW_CAPTURE + flag(step->type, was_opened));
        }
    }
    if (bitboard_has(reach, step->from)) {
        inputs_add(step->inputs,
                   INPUT_FLEES_LAST +
                       flag(pair, bitboard_has(step->control_before->loose, step->from)));
    }
    if (bitboard_has(step->reach, arrival)) {
        inputs_add(step->inputs, INPUT_HITS_LAST + pair);
    }
    const Bitboard covered = reach & step->reach & ~step->reach_before;
    const bool answers[] = {(covered & before->by_color[step->us]) != 0, covered != 0,
                            bitboard_has(reach, step->to), step->to == origin};
    for (int i = 0; i < (int)ARRAY_LENGTH(answers); i++) {
        if (answers[i]) {
            inputs_add(step->inputs, INPUT_ANSWERS_LAST + cross(i, TYPES, step->type));
        }
    }
}

// And they carry on with what their own last moves began.
static void add_continuation(const Step *step, const Recent *recent) {
    for (int turn = 0; turn < 2; turn++) {
        const Move own = recent->moves[2 * turn + 1];
        if (own != MOVE_NONE && move_destination(own) == step->from) {
            inputs_add(step->inputs, INPUT_MOVES_AGAIN + flag(cross(turn, TYPES, step->type),
                                                              step->to == move_from(own)));
        }
    }
    const Move own = recent->moves[1];
    const Square arrival = move_destination(own);
    inputs_add(step->inputs, INPUT_NEAR_OWN + square_distance(step->to, arrival));
    const Bitboard path = squares_between(step->from, step->to) | bitboard_of(step->to);
    const Bitboard support =
        attacks_of(step->before->board[arrival], arrival, position_occupied(step->before));
    const Bitboard shared_targets = support & step->reach & step->after.by_color[step->them];
    const bool follows[] = {bitboard_has(path, move_from(own)), bitboard_has(support, step->to),
                            shared_targets != 0};
    for (int i = 0; arrival != step->from && i < (int)ARRAY_LENGTH(follows); i++) {
        if (follows[i]) {
            inputs_add(step->inputs, INPUT_FOLLOWS_OWN + cross(i, TYPES, step->type));
        }
    }
    if (arrival == step->from && move_from(own) == step->to && recent->moves[2] != MOVE_NONE) {
        const bool they_went_back = move_from(recent->moves[2]) == move_to(recent->moves[0]);
        inputs_add(step->inputs, INPUT_REPEATS + flag(they_went_back, recent->occurrences > 1));
    }
}

void move_traits_add(const Situation *situation, const Control *control, Move move,
                     MoveInputs *described) {
    const Position *position = &situation->position;
    Step step;
    step.before = position;
    step.control_before = control;
    step.move = move;
    step.us = position->side_to_move;
    step.them = color_opponent(step.us);
    step.from = move_from(move);
    step.to = move_destination(move);
    step.type = type_on(position, step.from);
    step.exchange = exchange_value(position, move) / EXCHANGE_PAWN;
    step.inputs = &described->inputs;
    position_play(position, move, &step.after);
    control_survey(&step.after, &step.control);
    step.reach_before =
        attacks_of(position->board[step.from], step.from, position_occupied(position));
    step.reach = attacks_of(step.after.board[step.to], step.to, position_occupied(&step.after));

    described->from = placement(step.us, (PieceType)step.type, step.from);
    described->to = placement(step.us, (PieceType)step.type, step.to);
    inputs_add(step.inputs, INPUT_FROM + described->from);
    inputs_add(step.inputs, INPUT_TO + described->to);
    add_path(&step);
    add_exchange(&step);
    add_check(&step);
    add_contacts(&step);
    add_loose_men(&step);
    add_lines(&step);
    add_kings(&step);
    add_activity(&step);
    add_pawn_play(&step);
    add_neighbours(&step);
    if (situation->recent.moves[0] != MOVE_NONE) {
        add_answer(&step, &situation->recent);
    }
    if (situation->recent.moves[1] != MOVE_NONE) {
        add_continuation(&step, &situation->recent);
    }
}
