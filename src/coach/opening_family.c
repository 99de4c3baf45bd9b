#include "coach/opening_family.h"

#include <string.h>
#include <strings.h>

#include "base/numbers.h"

// "QGD" is spelled out, and "QGD Slav" is "Slav".
static json_t *spelled_out(const char *name, size_t length) {
    static const char *const SHORT_FORMS[][2] = {
        {"KP", "King's pawn"},
        {"QP", "Queen's pawn"},
        {"KGA", "King's gambit accepted"},
        {"KGD", "King's gambit declined"},
        {"QGA", "Queen's gambit accepted"},
        {"QGD", "Queen's gambit declined"},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(SHORT_FORMS); i++) {
        const size_t letters = strlen(SHORT_FORMS[i][0]);
        if (strncmp(name, SHORT_FORMS[i][0], letters) == 0 &&
            (length == letters || name[letters] == ' ')) {
            return length == letters ? json_string(SHORT_FORMS[i][1])
                                     : json_stringn(name + letters + 1, length - letters - 1);
        }
    }
    return json_stringn(name, length);
}

json_t *opening_family(Opening opening) {
    static const char *const ENDINGS[] = {" defence", " defense", " opening", " game"};
    const char *name = opening.eco ? opening.name : "";
    size_t length = strcspn(name, ":,(");
    while (length > 0 && name[length - 1] == ' ') {
        length--;
    }
    for (size_t i = 0; i < ARRAY_LENGTH(ENDINGS); i++) {
        const size_t ending = strlen(ENDINGS[i]);
        if (length > ending + 1 && name[length - ending - 2] != '\'' &&
            strncasecmp(name + length - ending, ENDINGS[i], ending) == 0) {
            length -= ending;
        }
    }
    return length > 0 ? spelled_out(name, length) : json_null();
}
