// Alexander Shashin's reading of a position: the zone that says whether to attack (Tal), manoeuvre
// (Capablanca) or defend (Petrosian), and his five factors.
#ifndef KIBITZ_EVAL_SHASHIN_H
#define KIBITZ_EVAL_SHASHIN_H

#include "chess/position.h"
#include "eval/score.h"

// From lost to won.
typedef enum ShashinZone {
    ZONE_HIGH_PETROSIAN,
    ZONE_HIGH_MIDDLE_PETROSIAN,
    ZONE_MIDDLE_PETROSIAN,
    ZONE_MIDDLE_LOW_PETROSIAN,
    ZONE_LOW_PETROSIAN,
    ZONE_CAPABLANCA_PETROSIAN,
    ZONE_CAPABLANCA,
    ZONE_CAPABLANCA_TAL,
    ZONE_LOW_TAL,
    ZONE_MIDDLE_LOW_TAL,
    ZONE_MIDDLE_TAL,
    ZONE_HIGH_MIDDLE_TAL,
    ZONE_HIGH_TAL,
    ZONE_COUNT,
} ShashinZone;

typedef struct ShashinZoneInfo {
    const char *name;    // stable: "Low Tal"
    const char *symbol;  // in UTF-8; reads as usual when the zone is White's
    const char *meaning; // for the side whose zone it is: "slightly better"
} ShashinZoneInfo;

// One side's five factors. They describe the position; the zone does not depend on them.
typedef struct ShashinFactors {
    int material; // in players' points: 1, 3, 3, 5, 9
    int mobility; // the safe squares of its knights, bishops, rooks and queens, piece by piece
    // The cover of its king and the state of its men, less the opponent's attack and threats.
    // It is 0 at best.
    Value safety;
    double packing_density; // king, knights and pawns over the rectangle that holds them, 0 to 1
    double expansion;       // the mean rank of all its men, 1 to 8 from its own side
} ShashinFactors;

// The expected score in whole percent. Halves round towards 50, so the two sides' sum to 100.
int shashin_win_probability(Wdl wdl);

// The zone of the side whose chances these are. The opponent's is always shashin_zone_flip() of it.
ShashinZone shashin_zone(Wdl wdl);

static inline ShashinZone shashin_zone_flip(ShashinZone zone) {
    return (ShashinZone)(ZONE_HIGH_TAL - zone);
}

const ShashinZoneInfo *shashin_zone_info(ShashinZone zone);

// Fills the factors of both sides, indexed by Color.
void shashin_factors(const Position *position, ShashinFactors factors[COLOR_COUNT]);

// How hard the pieces of `attacker` bear on the enemy king: the squares around it that each one
// attacks, more when several join in. 0 for none; about 20 is a full attack.
int shashin_king_pressure(const Position *position, Color attacker);

// Whether both sides have much at stake at once, in pressure on the king or men that can be won.
// In a level position, that is Shashin's chaos.
bool shashin_is_sharp(const Position *position);

#endif
