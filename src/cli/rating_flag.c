#include "cli/rating_flag.h"

#include "cli/output.h"
#include "human/rating.h"

bool rating_flag_read(const Arguments *arguments, int *rating) {
    if (!arguments_int(arguments, "rating", 0, HUMAN_RATING_INPUT_LIMIT, rating)) {
        return false;
    }
    if (arguments_has(arguments, "rating")) {
        Buffer notes = {0};
        *rating = human_rating_accept(*rating, &notes);
        output_notes(NULL, &notes);
        buffer_free(&notes);
    }
    return true;
}
