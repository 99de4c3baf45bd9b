#include "common/calm.h"

#include "chess/exchange.h"
#include "chess/movegen.h"

bool position_is_calm(const Position *position) {
    MoveList noisy;
    movegen_noisy(position, &noisy);
    for (int i = 0; i < noisy.count; i++) {
        if (exchange_at_least(position, noisy.moves[i], 1)) {
            return false;
        }
    }
    return position->checkers == 0;
}
