// What players of a rating would play, and how their games end.
#include "explain/phrases/catalogue.h"

static const Phrase PHRASES[] = {
    {CLAIM_HUMAN_CHOICE, "found",
     .text = "About {number:percent}% of players rated {number:rating} would find {move}."},
    {CLAIM_HUMAN_CHOICE, "hidden",
     .text = "Hardly any player rated {number:rating} would find {move}."},
    {CLAIM_HUMAN_CHOICE, "missed",
     .text = "About {number:percent}% of players rated {number:rating} would find {move}, and "
             "{number:played_percent}% would play {alternatives}."},
    {CLAIM_HUMAN_CHOICE, "missed_for_rare",
     .text = "About {number:percent}% of players rated {number:rating} would find {move}, and "
             "hardly any would play {alternatives}."},
    {CLAIM_HUMAN_CHOICE, "hidden_missed",
     .text = "Hardly any player rated {number:rating} would find {move}, and about "
             "{number:played_percent}% would play {alternatives}."},
    {CLAIM_HUMAN_CHOICE, "played",
     .text = "About {number:percent}% of players rated {number:rating} would play {move}."},
    {CLAIM_HUMAN_CHOICE, "divided",
     .text = "About {number:percent}% of players rated {number:rating} would play {move}, and "
             "{number:played_percent}% would play {alternatives}."},

    {CLAIM_HUMAN_OUTCOME, "open",
     .text = "Between players rated {number:rating}, {side} wins about {number:win_percent}% of "
             "such games and {opponent} {number:loss_percent}%; the rest are drawn."},
    {CLAIM_HUMAN_OUTCOME, "one_sided",
     .text = "Between players rated {number:rating}, {side} wins about {number:win_percent}% of "
             "such games."},
};

const PhraseTable PEOPLE_PHRASES = {PHRASES, ARRAY_LENGTH(PHRASES)};
