#include "human/rating.h"

#include "base/notes.h"

int human_rating_accept(int rating, Buffer *notes) {
    const int clamped = human_rating_clamp(rating);
    if (clamped != rating) {
        notes_add(notes, "the model knows ratings from %d to %d, so %d is taken as %d",
                  HUMAN_RATING_MIN, HUMAN_RATING_MAX, rating, clamped);
    }
    return clamped;
}
