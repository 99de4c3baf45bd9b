// The move to play: threats, mates, what the best line wins, and the other moves.
#include "explain/phrases/catalogue.h"

static const Phrase PHRASES[] = {
    {CLAIM_THREAT, "mate_in_one", .text = "{side} threatens mate with {move}.",
     .beginner = "{side} threatens checkmate with {move}."},
    {CLAIM_THREAT, "mate", .text = "{side} threatens mate in {count:mate_in}: {line}.",
     .beginner = "{side} threatens checkmate in {count:mate_in} moves: {line}."},
    {CLAIM_THREAT, "capture", .text = "{side} threatens to win {man:1} with {move}.",
     .beginner = "{owned_man:0} threatens to take {man:1}."},
    {CLAIM_THREAT, "dearer_man", .text = "{side} threatens to take {man:1} with {move}.",
     .beginner = "{owned_man:0} threatens to take {man:1}."},
    {CLAIM_THREAT, "line", .text = "{side} threatens {line}, winning {winnings}."},
    {CLAIM_THREAT, "mating_idea", .text = "{side} threatens {move}, aiming for {idea:2}."},
    {CLAIM_THREAT, "promotion", .text = "{side} threatens to queen with {line}.",
     .beginner = "{side} threatens to make a new queen with {line}."},

    {CLAIM_MATE, "in_one", .text = "{move} ends the game."},
    {CLAIM_MATE, "line", .text = "The mating line is {line}."},
    {CLAIM_MATE, "long", .text = "The mate begins {line_start}."},
    {CLAIM_MATE, "defence", .text = "{opponent} has nothing better than {line}."},
    {CLAIM_MATE, "forced_defence", .text = "{move} is the only legal move, and {line:1} follows."},
    {CLAIM_MATE, "long_defence", .text = "{opponent} can only put it off, with {line_start}."},

    {CLAIM_WINS_MATERIAL, "capture", .text = "{move} wins {man:1}."},
    {CLAIM_WINS_MATERIAL, "line", .text = "{side} wins {winnings} with {line}."},
    {CLAIM_WINS_MATERIAL, "regains", .text = "{side} gets back {winnings} with {line}."},
    {CLAIM_WINS_MATERIAL, "promotion", .text = "{side} queens a pawn with {line}.",
     .beginner = "{side} turns a pawn into a queen with {line}."},
    {CLAIM_WINS_MATERIAL, "cannot_be_saved",
     .text = "Even against the best defence {side} wins {winnings}: {line}."},
    {CLAIM_WINS_MATERIAL, "cannot_stop_promotion",
     .text = "Even against the best defence {side} queens a pawn: {line}."},

    {CLAIM_BEST_MOVE, NULL, .text = "{side} should play {move}[; play may go on {line:1}].",
     .beginner = "{side} should move {man}: {move}."},
    {CLAIM_BEST_MOVE, "free_choice",
     .text = "No one move stands out: {side} can play {move}{plural:alternatives| or|,} "
             "{choices}."},
    {CLAIM_BEST_MOVE, "forced", .text = "{move} is the only legal move."},
    {CLAIM_BEST_MOVE, "answers_check",
     .text = "The best answer to the check is {move}[; play may go on {line:1}].",
     .beginner = "{side} is in check, and the best way out is {move}."},
    {CLAIM_BEST_MOVE, "takes_back",
     .text = "{side} should get the material back by taking {man:1}: {move}."},
    {CLAIM_BEST_MOVE, "takes",
     .text = "{side} should take {man:1} with {move}[; play may go on {line:1}]."},
    {CLAIM_BEST_MOVE, "trade", .text = "{side} should trade {man:0} for {man:1}: {line}."},
    {CLAIM_BEST_MOVE, "resists", .text = "{side}'s best try is {move}[; play may go on {line:1}].",
     .beginner = "{side}'s best try is {move}."},
    {CLAIM_BEST_MOVE, "castles", .text = "{side} should castle: {line}.",
     .beginner = "{side} should castle: {move}."},
    {CLAIM_BEST_MOVE, "develops",
     .text = "{side} should develop {man} with {move}[; play may go on {line:1}].",
     .beginner = "{side} should bring {man} into play with {move}."},
    {CLAIM_BEST_MOVE, "reply", .text = "{side}'s best reply is {move}[; play may go on {line:1}].",
     .beginner = "{side}'s best reply is {move}."},

    {CLAIM_ONLY_MOVE, "others_lose", .text = "Any move but {move} loses."},
    {CLAIM_ONLY_MOVE, "only_win", .text = "Any move but {move} lets the win slip."},
    {CLAIM_ONLY_MOVE, "only_advantage", .text = "Any move but {move} gives up the advantage."},
    {CLAIM_ONLY_MOVE, "others_worse", .text = "Any move but {move} leaves {side} in trouble."},

    {CLAIM_EQUAL_MOVES, NULL, .text = "{alternatives} {plural:alternatives|is|are} about as good."},
};

const PhraseTable MOVE_PHRASES = {PHRASES, ARRAY_LENGTH(PHRASES)};
