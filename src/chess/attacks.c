#include "chess/attacks.h"

#include <stddef.h>

enum {
    DIRECTION_COUNT = 4,
    SLIDER_SLOT_COUNT = 5248 + 102400, // every blocker set of a bishop, then of a rook
};

typedef struct Step {
    int files;
    int ranks;
} Step;

static const Step DIAGONAL_STEPS[DIRECTION_COUNT] = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
static const Step STRAIGHT_STEPS[DIRECTION_COUNT] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
static const Step KNIGHT_STEPS[] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
                                    {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

// Found by trying sparse random numbers until no two blocker sets with different attacks collide.
static const uint64_t BISHOP_MULTIPLIERS[SQUARE_COUNT] = {
    0x2042440800840081U, 0x80040820C1020100U, 0x01080A4404200000U, 0x0102208200402104U,
    0x0108484081000402U, 0x8005880C4008A011U, 0x1810821002A001C0U, 0x4000120801041001U,
    0x118050100A080041U, 0x00680A1001120880U, 0x3204520800C50880U, 0xC004082851040000U,
    0x0004040420001CC0U, 0x0000120812180802U, 0x0100021904200401U, 0x0804102228021800U,
    0x0210000510020840U, 0x0018002183040080U, 0x0118000420202200U, 0x0008000082084024U,
    0x0004101202020020U, 0xC004800808054804U, 0x100A100402020200U, 0x30014A2109080109U,
    0x0004E000B0600518U, 0x0210113008411100U, 0x80804400A0480680U, 0x8040040444410020U,
    0x0401004014044000U, 0x1E8082008A880403U, 0x0001010400441004U, 0x0006420001048208U,
    0x0810041000C41000U, 0x8004021600204400U, 0x1052020200010800U, 0x0000020080480081U,
    0x0140004010110100U, 0x0801040809010105U, 0x0310010104004400U, 0x1048840100048080U,
    0x80080818080C5402U, 0x2081011010068380U, 0x280102844100900BU, 0x0000000A44000802U,
    0x0000080101400401U, 0x00400810A1000462U, 0x840C0400C4010200U, 0x0008008082000082U,
    0x0002228424402000U, 0x1002004508080000U, 0x2004004044108000U, 0xA006014484040840U,
    0x000088108A088050U, 0xD000040508220428U, 0x4808101000810000U, 0x0020480100408800U,
    0x0012008084212000U, 0x0200444048045001U, 0x4003202028841008U, 0x8200008010420200U,
    0x40240100C1086609U, 0x0012011538901101U, 0x0000402801112202U, 0x2021200200404182U,
};

static const uint64_t ROOK_MULTIPLIERS[SQUARE_COUNT] = {
    0x2480104002800020U, 0x1040024020061000U, 0x0080081000802004U, 0x2080041001804800U,
    0x0A00041042000820U, 0x0480240011020080U, 0x4100008200410024U, 0x8A00008400210242U,
    0x8090800C80400020U, 0x0400802000944000U, 0x0042001080420621U, 0x0008803800801000U,
    0x0201000800165100U, 0x00120005B00E0008U, 0x0281000200040100U, 0x0026000400422081U,
    0x1404208000884000U, 0x4152808020014000U, 0x0410012000240800U, 0x1C98008030002880U,
    0x1022020010380C20U, 0x281E008004008006U, 0x02000C0010090812U, 0x022202001C058041U,
    0x0008218080004000U, 0x000050014000A000U, 0x0040864200220010U, 0x020048220010C201U,
    0x08420C0080080080U, 0x0000404801201004U, 0x0422220400085001U, 0x8008340200046081U,
    0x0200400481800022U, 0x00C0008101002440U, 0x0110003180802000U, 0x0808220012000A40U,
    0x0800820800800400U, 0x1004000802020010U, 0xC0000310C4000802U, 0x0841000081000046U,
    0x0203400222848000U, 0x0040400020008080U, 0x00004080220A0011U, 0x00411042000A0020U,
    0x2028010400808008U, 0x000B0C0002008080U, 0x40040802050C0050U, 0x094200410082000CU,
    0x200120400A800080U, 0x0048882008400080U, 0x0002821000200080U, 0x4000100080080080U,
    0x1202002110940A00U, 0x650380C400620080U, 0x0042510810226C00U, 0x0441804484151600U,
    0xE805004010608001U, 0x0040001048210085U, 0x4300400820001501U, 0x040B002010011409U,
    0x0001001402080011U, 0x0049000400084201U, 0x1244014802100284U, 0x0680110020840842U,
};

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): constant after start-up
AttackTables attack_tables;
static Bitboard slider_attacks[SLIDER_SLOT_COUNT];
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

// The square one step away, or NO_SQUARE off the board.
static Square take_step(Square square, Step step) {
    const int file = square_file(square) + step.files;
    const int rank = square_rank(square) + step.ranks;
    const bool on_board = file >= FILE_A && file <= FILE_H && rank >= RANK_1 && rank <= RANK_8;
    return on_board ? square_make(file, rank) : NO_SQUARE;
}

static Bitboard walk_rays(Square from, const Step *steps, Bitboard occupied) {
    Bitboard reached = 0;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        for (Square at = take_step(from, steps[i]); at != NO_SQUARE; at = take_step(at, steps[i])) {
            reached |= bitboard_of(at);
            if (bitboard_has(occupied, at)) {
                break;
            }
        }
    }
    return reached;
}

// Fills one slider's slots, and returns the first slot after them.
static Bitboard *index_slider(SliderIndex *index, Square square, const Step *steps,
                              uint64_t multiplier, Bitboard *slots) {
    // A man at the end of a ray blocks nothing.
    const Bitboard rank_ends = bitboard_rank(RANK_1) | bitboard_rank(RANK_8);
    const Bitboard file_ends = bitboard_file(FILE_A) | bitboard_file(FILE_H);
    const Bitboard ends = (rank_ends & ~bitboard_rank(square_rank(square))) |
                          (file_ends & ~bitboard_file(square_file(square)));
    const Bitboard blockers = walk_rays(square, steps, 0) & ~ends;
    const int bits = bitboard_count(blockers);
    *index = (SliderIndex){blockers, multiplier, slots, (unsigned)(SQUARE_COUNT - bits)};

    Bitboard subset = 0;
    do {
        slots[slider_slot(index, subset)] = walk_rays(square, steps, subset);
        subset = (subset - blockers) & blockers;
    } while (subset != 0);
    return slots + ((size_t)1 << bits);
}

static void fill_steppers(Square square) {
    for (Color color = WHITE; color <= BLACK; color++) {
        attack_tables.pawn[color][square] = attacks_pawns(color, bitboard_of(square));
    }
    for (size_t i = 0; i < ARRAY_LENGTH(KNIGHT_STEPS); i++) {
        const Square target = take_step(square, KNIGHT_STEPS[i]);
        if (target != NO_SQUARE) {
            attack_tables.knight[square] |= bitboard_of(target);
        }
    }
    attack_tables.king[square] = walk_rays(square, DIAGONAL_STEPS, ALL_SQUARES) |
                                 walk_rays(square, STRAIGHT_STEPS, ALL_SQUARES);
}

static void fill_lines(Square from, Piece slider) {
    for (Bitboard targets = attacks_of(slider, from, 0); targets != 0;) {
        const Square to = bitboard_pop(&targets);
        const Bitboard ends = bitboard_of(from) | bitboard_of(to);
        attack_tables.line[from][to] =
            (attacks_of(slider, from, 0) & attacks_of(slider, to, 0)) | ends;
        attack_tables.between[from][to] =
            attacks_of(slider, from, ends) & attacks_of(slider, to, ends);
    }
}

__attribute__((constructor)) static void fill_attack_tables(void) {
    Bitboard *slots = slider_attacks;
    for (Square square = A1; square <= H8; square++) {
        fill_steppers(square);
        attack_tables.bishop_rays[square] = walk_rays(square, DIAGONAL_STEPS, 0);
        attack_tables.rook_rays[square] = walk_rays(square, STRAIGHT_STEPS, 0);
        slots = index_slider(&attack_tables.bishop[square], square, DIAGONAL_STEPS,
                             BISHOP_MULTIPLIERS[square], slots);
        slots = index_slider(&attack_tables.rook[square], square, STRAIGHT_STEPS,
                             ROOK_MULTIPLIERS[square], slots);
    }
    for (Square square = A1; square <= H8; square++) {
        fill_lines(square, piece_make(WHITE, BISHOP));
        fill_lines(square, piece_make(WHITE, ROOK));
    }
}
