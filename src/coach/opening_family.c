#include "coach/opening_family.h"

#include <string.h>
#include <strings.h>

#include "base/numbers.h"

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
    return length > 0 ? json_stringn(name, length) : json_null();
}
