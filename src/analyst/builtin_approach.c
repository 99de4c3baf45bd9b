#include "analyst/builtin_approach.h"

#include <strings.h>

#include "analyst/uci_options.h"
#include "base/parse.h"
#include "search/engine.h"

typedef struct ApproachOption {
    DeclaredOption declared;
    size_t offset; // of a bool for a check, otherwise of an int
} ApproachOption;

// NOLINTBEGIN(bugprone-macro-parentheses): the names initialise arrays
#define CHECK(name, field) {{name, DECLARED_CHECK, 0, 0, ""}, offsetof(Approach, field)},
#define SPIN(name, field, initial, most)                                                           \
    {{name, DECLARED_SPIN, 0, most, ""}, offsetof(Approach, field)},
#define TREE_MODE(name, field)                                                                     \
    {{name, DECLARED_COMBO, 0, 0, "var Off var Single var Multi"}, offsetof(Approach, field)},
// NOLINTEND(bugprone-macro-parentheses)

static const ApproachOption OPTIONS[] = {
#include "search/approach_options.def"
};

static const ApproachOption *find_option(const char *name) {
    for (size_t i = 0; i < ARRAY_LENGTH(OPTIONS); i++) {
        if (strcasecmp(name, OPTIONS[i].declared.name) == 0) {
            return &OPTIONS[i];
        }
    }
    return NULL;
}

static TreeMode tree_mode_named(const char *name) {
    if (strcasecmp(name, "Single") == 0) {
        return TREE_SINGLE;
    }
    return strcasecmp(name, "Multi") == 0 ? TREE_MULTI : TREE_OFF;
}

bool approach_has_option(const char *name) {
    return find_option(name) != NULL;
}

bool approach_set_option(Approach *approach, const char *name, const char *value, Error *error) {
    const ApproachOption *option = find_option(name);
    if (!declared_option_accepts(&option->declared, value, error)) {
        return false;
    }
    void *field = (char *)approach + option->offset;
    if (option->declared.type == DECLARED_CHECK) {
        *(bool *)field = strcasecmp(value, "true") == 0;
    } else if (option->declared.type == DECLARED_COMBO) {
        *(int *)field = (int)tree_mode_named(value);
    } else {
        int64_t number = 0;
        parse_integer(value, option->declared.lowest, option->declared.highest, &number);
        *(int *)field = (int)number;
    }
    return true;
}

void approach_append_option_names(Buffer *names) {
    for (size_t i = 0; i < ARRAY_LENGTH(OPTIONS); i++) {
        buffer_printf(names, ", %s", OPTIONS[i].declared.name);
    }
}
