#include "human/rating.h"

int human_rating_accept(int rating, Buffer *notes) {
    const int clamped = human_rating_clamp(rating);
    if (clamped != rating && notes != NULL) {
        buffer_printf(notes, "the model knows ratings from %d to %d, so %d is taken as %d\n",
                      HUMAN_RATING_MIN, HUMAN_RATING_MAX, rating, clamped);
    }
    return clamped;
}
