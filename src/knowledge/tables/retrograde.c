// The table is solved in slices, within which no pawn moves, from the most advanced pawns back. A
// row's 64 positions are one machine word, so each move is tried for all of them at once.
#include "knowledge/tables/retrograde.h"

#include <string.h>

#include "base/parallel.h"
#include "chess/attacks.h"
#include "knowledge/tables/exits.h"

enum {
    NEVER = UINT8_MAX,
};

// What one side to move knows about one row. Until a position is decided, its entry in the table
// is the worth of its best exit.
typedef struct Progress {
    Bitboard open;    // not yet decided
    Bitboard guarded; // not lost at this ply, thanks to an exit
    Bitboard waiting; // the best exit wins or loses at a later ply
    Bitboard winning; // found at this ply
    Bitboard losing;
    uint8_t due; // the first of those later plies, or NEVER
} Progress;

// Arrays have an element for each row of the slice.
typedef struct Half {
    Progress *progress;
    Bitboard *lost;
    Bitboard *not_won; // and legal
    bool has_new_wins;
    bool has_new_losses;
} Half;

typedef struct Slice {
    const TableOrder *order;
    Entry *table;
    size_t first_row;
    size_t row_count;
    Half halves[COLOR_COUNT];
} Slice;

static Bitboard swap_bits(Bitboard squares, Bitboard lower, int distance) {
    const Bitboard differing = (squares ^ (squares >> distance)) & lower;
    return squares ^ differing ^ (differing << distance);
}

// The squares that the symmetry takes into `squares`.
static Bitboard symmetry_undo(Symmetry symmetry, Bitboard squares) {
    if (symmetry & MIRROR_DIAGONAL) {
        squares = swap_bits(squares, 0x00000000F0F0F0F0U, A5 - E1);
        squares = swap_bits(squares, 0x0000CCCC0000CCCCU, A3 - C1);
        squares = swap_bits(squares, 0x00AA00AA00AA00AAU, A2 - B1);
    }
    if (symmetry & MIRROR_FILES) {
        squares = swap_bits(squares, 0x0F0F0F0F0F0F0F0FU, E1 - A1);
        squares = swap_bits(squares, 0x3333333333333333U, C1 - A1);
        squares = swap_bits(squares, 0x5555555555555555U, B1 - A1);
    }
    return symmetry & MIRROR_RANKS ? __builtin_bswap64(squares) : squares;
}

static Bitboard king_steps(Bitboard squares) {
    const Bitboard beside = bitboard_east(squares) | bitboard_west(squares);
    return beside | bitboard_forward(WHITE, beside | squares) |
           bitboard_forward(BLACK, beside | squares);
}

// Without pawns the white king is the first man, and its moves may turn the board.
static Bitboard first_man_reaches(const Material *material, const Row *row, const Bitboard *goals) {
    Bitboard found = 0;
    Row next = *row;
    for (Bitboard targets = attacks_king(row->squares[0]) & ~row->occupied; targets != 0;) {
        next.squares[0] = bitboard_pop(&targets);
        const Symmetry symmetry = material_symmetry(material, next.squares[0]);
        const Bitboard reached = goals[material_row(material, next.squares, symmetry)];
        found |= reached != 0 ? symmetry_undo(symmetry, reached) : 0;
    }
    return found;
}

// Those of the row's `wanted` positions in which a move other than an exit leads into `goals`.
static Bitboard reaches(const Slice *slice, size_t at, Color side, const Bitboard *goals,
                        Bitboard wanted) {
    const Material *material = &slice->order->material;
    Bitboard missing = side == BLACK ? wanted & ~king_steps(goals[at]) : wanted;
    if (missing == 0) {
        return wanted;
    }
    const Row row = row_at(material, slice->first_row + at);
    ptrdiff_t stride = 1;
    for (int man = material->count - 2; man >= material->pawn_count && missing != 0; man--) {
        const Piece piece = material->men[man];
        const Square from = row.squares[man];
        if (piece_color(piece) == side && man == 0) {
            missing &= ~first_man_reaches(material, &row, goals);
        } else if (piece_color(piece) == side) {
            const Bitboard *by_target = goals + at - from * stride;
            Bitboard targets = attacks_of(piece, from, row.occupied) & ~row.occupied;
            while (targets != 0 && missing != 0) {
                const Square to = bitboard_pop(&targets);
                missing &= ~by_target[to * stride] | squares_between(from, to);
            }
        }
        stride *= SQUARE_COUNT;
    }
    return wanted & ~missing;
}

static Square white_king(const Material *material, const Row *row) {
    return row->squares[material->pawn_count];
}

// The positions in which the king of `color` is attacked.
static Bitboard in_check(const Material *material, const Row *row, Color color) {
    const Square king = white_king(material, row);
    Bitboard found = attacks_king(king);
    for (int man = 0; man < material->count - 1; man++) {
        if (piece_color(material->men[man]) == color) {
            continue;
        }
        const Bitboard attacks = attacks_of(material->men[man], row->squares[man], row->occupied);
        if (color == BLACK) {
            found |= attacks;
        } else if (bitboard_has(attacks, king)) {
            found |= ~squares_between(row->squares[man], king);
        }
    }
    return found;
}

static Entry *entries_at(const Slice *slice, Color side, size_t at) {
    return row_entries(&slice->order->material, slice->table, side, slice->first_row + at);
}

static void write_entries(Entry *entries, Bitboard positions, Entry entry) {
    while (positions != 0) {
        entries[bitboard_pop(&positions)] = entry;
    }
}

static void find_legal_positions(Slice *slice) {
    const Material *material = &slice->order->material;
    for (size_t at = 0; at < slice->row_count; at++) {
        const Row row = row_at(material, slice->first_row + at);
        const bool men_are_apart = bitboard_count(row.occupied) == material->count - 1;
        for (Color side = WHITE; side <= BLACK; side++) {
            slice->halves[side].not_won[at] =
                men_are_apart ? ~row.occupied & ~in_check(material, &row, color_opponent(side)) : 0;
        }
    }
}

// Enters the row's exits, mates and stalemates.
static void begin_row(Slice *slice, Color side, size_t at) {
    const Material *material = &slice->order->material;
    Half *half = &slice->halves[side];
    const Bitboard legal = half->not_won[at];
    Progress progress = {.due = NEVER};
    half->lost[at] = 0;
    if (legal != 0) {
        const Row row = row_at(material, slice->first_row + at);
        Entry *entries = entries_at(slice, side, at);
        exits_enter(slice->order, slice->table, &row, side, legal);
        Bitboard drawing = 0;
        for (Square king = A1; king <= H8; king++) {
            progress.guarded |= (Bitboard)(entries[king] != ENTRY_ILLEGAL) << king;
            drawing |= (Bitboard)(entries[king] == ENTRY_DRAW) << king;
        }
        progress.waiting = progress.guarded & ~drawing;
        progress.due = progress.waiting != 0 ? 1 : NEVER;

        const Bitboard *anywhere = slice->halves[color_opponent(side)].not_won;
        const Bitboard confined = legal & ~progress.guarded;
        const Bitboard stuck = confined & ~reaches(slice, at, side, anywhere, confined);
        progress.open = legal & ~stuck;
        half->lost[at] = stuck & in_check(material, &row, side);
        write_entries(entries, stuck, ENTRY_DRAW);
        write_entries(entries, half->lost[at], entry_loss(0));
    }
    half->progress[at] = progress;
}

// Takes in the exits that end the game at this ply.
static void release_exits(Progress *progress, const Entry *entries, int ply) {
    Bitboard released = 0;
    int due = NEVER;
    for (Bitboard rest = progress->waiting & progress->open; rest != 0;) {
        const Square king = bitboard_pop(&rest);
        const int plies = entry_plies(entries[king]);
        released |= (Bitboard)(plies == ply) << king;
        progress->winning |= (Bitboard)(entries[king] == entry_win(ply)) << king;
        due = int_min(due, plies == ply ? NEVER : plies);
    }
    progress->waiting &= ~released;
    progress->guarded &= ~released;
    progress->due = (uint8_t)due;
}

// A position is won if some move reaches a lost one, and lost if every move reaches a won one.
static void find_decisions(Slice *slice, Color side, int ply) {
    const Half *opponent = &slice->halves[color_opponent(side)];
    for (size_t at = 0; at < slice->row_count; at++) {
        Progress *progress = &slice->halves[side].progress[at];
        if (progress->open == 0) {
            continue;
        }
        const Bitboard was_guarded = progress->guarded;
        if (progress->due == ply) {
            release_exits(progress, entries_at(slice, side, at), ply);
        }
        if (opponent->has_new_losses) {
            progress->winning |=
                reaches(slice, at, side, opponent->lost, progress->open & ~progress->winning);
        }
        const Bitboard exposed = progress->open & ~progress->guarded & ~progress->winning &
                                 (opponent->has_new_wins ? ALL_SQUARES : was_guarded);
        if (exposed != 0) {
            progress->losing = exposed & ~reaches(slice, at, side, opponent->not_won, exposed);
        }
    }
}

// Returns whether a later ply may decide more.
static bool enter_decisions(Slice *slice, Color side, int ply) {
    Half *half = &slice->halves[side];
    Bitboard wins = 0;
    Bitboard losses = 0;
    Bitboard waiting = 0;
    for (size_t at = 0; at < slice->row_count; at++) {
        Progress *progress = &half->progress[at];
        if ((progress->winning | progress->losing) != 0) {
            Entry *entries = entries_at(slice, side, at);
            write_entries(entries, progress->winning, entry_win(ply));
            write_entries(entries, progress->losing, entry_loss(ply));
            half->not_won[at] &= ~progress->winning;
            half->lost[at] |= progress->losing;
            wins |= progress->winning;
            losses |= progress->losing;
            progress->open &= ~(progress->winning | progress->losing);
            progress->winning = 0;
            progress->losing = 0;
        }
        waiting |= progress->waiting & progress->open;
    }
    half->has_new_wins = wins != 0;
    half->has_new_losses = losses != 0;
    return (wins | losses | waiting) != 0;
}

static bool is_cancelled(const TableOrder *order) {
    return order->cancel != NULL && atomic_load(order->cancel);
}

static void solve_slice(Slice *slice) {
    find_legal_positions(slice);
    for (Color side = WHITE; side <= BLACK; side++) {
        for (size_t at = 0; at < slice->row_count; at++) {
            begin_row(slice, side, at);
        }
        slice->halves[side].has_new_wins = false;
        slice->halves[side].has_new_losses = true;
    }
    bool goes_on = true;
    for (int ply = 1; goes_on && !is_cancelled(slice->order); ply++) {
        find_decisions(slice, WHITE, ply);
        find_decisions(slice, BLACK, ply);
        goes_on = enter_decisions(slice, WHITE, ply);
        goes_on = enter_decisions(slice, BLACK, ply) || goes_on;
    }
    for (Color side = WHITE; side <= BLACK; side++) {
        for (size_t at = 0; at < slice->row_count; at++) {
            write_entries(entries_at(slice, side, at), slice->halves[side].progress[at].open,
                          ENTRY_DRAW);
        }
    }
}

typedef struct Job {
    const TableOrder *order;
    Entry *table;
    atomic_bool lacked_memory;
} Job;

// Pawns change files only by leaving the table, so each choice of files is a part of its own.
static int part_count(const Material *material) {
    static const int BY_PAWN_COUNT[] = {1, QUEENSIDE_FILES, QUEENSIDE_FILES * FILE_COUNT};
    return BY_PAWN_COUNT[material->pawn_count];
}

static void solve_slices(Slice *slice, int part) {
    const Material *material = &slice->order->material;
    const int last_first_rank = material->pawn_count > 0 ? RANK_2 : RANK_7;
    const int last_second_rank = material->pawn_count > 1 ? RANK_2 : RANK_7;
    for (int first = RANK_7; first >= last_first_rank; first--) {
        for (int second = RANK_7; second >= last_second_rank; second--) {
            const Square pawns[] = {square_make(part % QUEENSIDE_FILES, first),
                                    square_make(part / QUEENSIDE_FILES, second)};
            Square squares[TABLE_MAX_MEN] = {A1, A1, A1, A1};
            for (int i = 0; i < int_min(material->pawn_count, ARRAY_LENGTH(pawns)); i++) {
                squares[i] = square_relative(piece_color(material->men[i]), pawns[i]);
            }
            if (is_cancelled(slice->order)) {
                return;
            }
            slice->first_row = material_row(material, squares, 0);
            solve_slice(slice);
        }
    }
}

static size_t slice_row_count(const Material *material) {
    if (material->pawn_count == 0) {
        return material_row_count(material);
    }
    const bool has_piece = material->count - material->pawn_count > COLOR_COUNT;
    return (size_t)SQUARE_COUNT * (has_piece ? SQUARE_COUNT : 1);
}

static void solve_part(void *context, int part) {
    Job *job = context;
    const size_t rows = slice_row_count(&job->order->material);
    Slice slice = {.order = job->order, .table = job->table, .row_count = rows};
    bool has_memory = true;
    for (Color side = WHITE; side <= BLACK; side++) {
        Half *half = &slice.halves[side];
        half->progress = calloc(rows, sizeof *half->progress);
        half->lost = calloc(rows, sizeof *half->lost);
        half->not_won = calloc(rows, sizeof *half->not_won);
        has_memory = has_memory && half->progress && half->lost && half->not_won;
    }
    if (has_memory) {
        solve_slices(&slice, part);
    } else {
        atomic_store(&job->lacked_memory, true);
    }
    for (Color side = WHITE; side <= BLACK; side++) {
        free(slice.halves[side].progress);
        free(slice.halves[side].lost);
        free(slice.halves[side].not_won);
    }
}

Entry *retrograde_solve(const TableOrder *order) {
    const size_t size = material_entry_count(&order->material);
    Job job = {.order = order, .table = malloc(size)};
    if (job.table == NULL) {
        return NULL;
    }
    memset(job.table, ENTRY_ILLEGAL, size);
    parallel_run(solve_part, &job, part_count(&order->material), order->threads);
    if (atomic_load(&job.lacked_memory) || is_cancelled(order)) {
        free(job.table);
        return NULL;
    }
    return job.table;
}
