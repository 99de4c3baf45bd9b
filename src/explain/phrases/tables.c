// What endgame tables prove.
#include "explain/phrases/catalogue.h"

#define WITH_MATE "[, with mate in {count:mate_in}]"

static const Phrase PHRASES[] = {
    {CLAIM_VERDICT, "table_mate", .text = "{side} has mate in {count:mate_in}.",
     .beginner = "{side} can force checkmate in {count:mate_in} {plural:mate_in|move|moves}."},
    {CLAIM_VERDICT, "table_mated", .text = "{opponent} cannot stop mate in {count:mate_in}.",
     .beginner =
         "{opponent} cannot stop checkmate in {count:mate_in} {plural:mate_in|move|moves}."},
    {CLAIM_VERDICT, "table_win", .text = "{side} wins by force."},
    {CLAIM_VERDICT, "table_draw", .text = "This is a draw with correct play."},
    {CLAIM_VERDICT, "too_late",
     .text = "This is a draw by the fifty-move rule: {side} needs more moves than are left.",
     .beginner = "This is a draw by the fifty-move rule: {side} cannot give checkmate, take "
                 "something or move a pawn to good effect in the moves that are left."},

    {CLAIM_EXPECTED_OUTCOME, "table_win", .text = "With best play, {side} wins."},
    {CLAIM_EXPECTED_OUTCOME, "table_draw", .text = "With best play, the game is drawn."},

    {CLAIM_ONLY_MOVES, "win",
     .text = THEN "only {alternatives} {plural:alternatives|wins|win}" WITH_MATE "."},
    {CLAIM_ONLY_MOVES, "draw",
     .text = THEN "only {alternatives} {plural:alternatives|holds|hold} the draw."},
    {CLAIM_ONLY_MOVES, "would_win",
     .text = "Instead, only {alternatives} {plural:alternatives|wins|win}."},
    {CLAIM_ONLY_MOVES, "would_draw",
     .text = "Instead, only {alternatives} {plural:alternatives|holds|hold} the draw."},

    {CLAIM_MUTUAL_ZUGZWANG, "mover_loses",
     .text = THEN "it is mutual zugzwang: {side} has to move and loses, while with {opponent} to "
                  "move it would be a draw.",
     .beginner = THEN "neither side wants to move, which is called mutual zugzwang: {side} has to "
                      "move and loses, while with {opponent} to move it would be a draw."},
    {CLAIM_MUTUAL_ZUGZWANG, "mover_draws",
     .text = THEN "it is mutual zugzwang: {side} has to move and only draws, while {opponent} to "
                  "move would lose.",
     .beginner = THEN "neither side wants to move, which is called mutual zugzwang: {side} has to "
                      "move and only draws, while {opponent} to move would lose."},
    {CLAIM_MUTUAL_ZUGZWANG, "either_loses",
     .text = THEN "it is mutual zugzwang: whoever has to move loses, and that is {side}.",
     .beginner = THEN "neither side wants to move, which is called mutual zugzwang: whoever has to "
                      "move loses, and that is {side}."},

    {CLAIM_TABLE_MOVE, "wins", .text = "{the_move} wins" WITH_MATE "."},
    {CLAIM_TABLE_MOVE, "wins_slowly",
     .text = "{the_move} wins, with mate in {count:mate_in}; {alternatives} is {count:moves_lost} "
             "{plural:moves_lost|move|moves} quicker."},
    {CLAIM_TABLE_MOVE, "draws", .text = "After {move}, it is still a draw with correct play."},
    {CLAIM_TABLE_MOVE, "holds", .text = "{the_move} holds the draw."},
    {CLAIM_TABLE_MOVE, "stalemate", .text = "{the_move} draws by stalemate."},
    {CLAIM_TABLE_MOVE, "repetition", .text = "{the_move} draws by repetition."},
    {CLAIM_TABLE_MOVE, "fifty_moves", .text = "{the_move} draws by the fifty-move rule."},
    {CLAIM_TABLE_MOVE, "insufficient_material",
     .text = "{the_move} draws, for too little material is left to give mate."},
    {CLAIM_TABLE_MOVE, "tries", .text = "{side} can still try {move}."},
    {CLAIM_TABLE_MOVE, "stays_lost",
     .text = "Every move loses[, and after {move} {opponent} has mate in {count:mate_in}]."},
    {CLAIM_TABLE_MOVE, "loses_sooner",
     .text = "After {move}, {opponent} has mate in {count:mate_in}; {alternatives} holds out "
             "{count:moves_lost} {plural:moves_lost|move|moves} longer."},
    {CLAIM_TABLE_MOVE, "loses", .text = "{move} loses[: {opponent} has mate in {count:mate_in}]."},
    {CLAIM_TABLE_MOVE, "win_to_end", .text = "{the_move} throws the win away."},
    {CLAIM_TABLE_MOVE, "win_to_draw",
     .text = "{the_move} throws the win away: the game is now a draw with correct play."},
    {CLAIM_TABLE_MOVE, "win_too_late",
     .text = "{the_move} is too slow: the game is now a draw by the fifty-move rule."},
    {CLAIM_TABLE_MOVE, "win_to_loss",
     .text = "{the_move} turns a win into a loss[: {opponent} has mate in {count:mate_in}]."},
    {CLAIM_TABLE_MOVE, "draw_to_loss",
     .text = "{the_move} turns a draw into a loss[: {opponent} has mate in {count:mate_in}]."},
    {CLAIM_TABLE_MOVE, "reply_wins", .text = "{side} wins with {move}."},
    {CLAIM_TABLE_MOVE, "reply_draws", .text = "{side} holds the draw with {move}."},
    {CLAIM_TABLE_MOVE, "would_win", .text = "Instead, {move} wins" WITH_MATE "."},
    {CLAIM_TABLE_MOVE, "would_draw", .text = "Instead, {move} holds the draw."},
};

const PhraseTable TABLE_PHRASES = {PHRASES, ARRAY_LENGTH(PHRASES)};
