#include "render/piece_drawings.h"

#include <stddef.h>

#define PLINTH "M22 88v-4q0-6 7-6h42q7 0 7 6v4z"

static const char PEARLS[] = "M14 33a4.5 4.5 0 1 1 .1 0zM31.5 24a4.5 4.5 0 1 1 .1 0z"
                             "M50 19a4.5 4.5 0 1 1 .1 0zM68.5 24a4.5 4.5 0 1 1 .1 0z"
                             "M86 33a4.5 4.5 0 1 1 .1 0z";
static const char CROWN[] =
    "M31 68c-5-7-15-13-15-22 0-7 6-11 13-11 10 0 18 9 21 20 3-11 11-20 21-20 7 0 13 4 "
    "13 11 0 9-10 15-15 22z";

static const PieceDrawing DRAWINGS[PIECE_TYPE_COUNT] = {
    [PAWN] = {"pawn",
              {"M43 50c0 13-4 22-11 29h36c-7-7-11-16-11-29z", "M27 88v-3q0-6 7-6h32q7 0 7 6v3z",
               "M43 44a13 13 0 1 1 14 0z", "M39 44h22a3.5 3.5 0 0 1 0 7H39a3.5 3.5 0 0 1 0-7z"},
              NULL},
    [KNIGHT] = {"knight",
                {"M31 78c0-15 16-19 18-33-4 5-11 5-16 7-3 2-4 7-9 7-4 0-9-4-9-9 0-5 8-12 11-20 "
                 "2-5 6-8 10-9l1-11 10 9c22 1 33 24 27 59z",
                 PLINTH},
                "M34 33l3-2M21 50l1-1M53 27c12 6 16 22 15 43M30 83h40"},
    [BISHOP] = {"bishop",
                {"M42 66q-2 8-11 12h38q-9-4-11-12z", PLINTH,
                 "M50 20c-9 8-18 16-18 27 0 6 3 11 7 14h22c4-3 7-8 7-14 0-11-9-19-18-27z",
                 "M50 20a5 5 0 1 1 .1 0z", "M37 61h26a3.5 3.5 0 0 1 0 7H37a3.5 3.5 0 0 1 0-7z"},
                "M57 35l-8 12M30 83h40"},
    [ROOK] = {"rook",
              {"M35 40l-3 31-4 7h44l-4-7-3-31z", PLINTH,
               "M27 16h11v8h6.5v-8h11v8H62v-8h11v18l-8 7H35l-8-7z"},
              "M34 34h32M37 70h26M30 83h40"},
    [QUEEN] = {"queen",
               {"M30 68L15 31l19 20-2-30 13 27 5-32 5 32 13-27-2 30 19-20-15 37z",
                "M30 67q20-5 40 0-3 5 1 11H29q4-6 1-11z", PLINTH, PEARLS},
               "M36 71q14-3 28 0M30 83h40"},
    [KING] = {"king",
              {"M47 7h6v6h6v6h-6v11h-6V19h-6v-6h6z",
               "M50 27c-6 0-9 4-9 9s5 14 9 20c4-6 9-15 9-20s-3-9-9-9z", CROWN,
               "M31 67q19-5 38 0-2 5 2 11H29q4-6 2-11z", PLINTH},
              "M35 60c-5-5-12-10-12-14 0-7 17-7 21 13M65 60c5-5 12-10 12-14 0-7-17-7-21 13"
              "M36 71q14-3 28 0M30 83h40"},
};

const PieceDrawing *piece_drawing(PieceType type) {
    return &DRAWINGS[type];
}
