// The options of Shashin's styles and of deep analysis.
#include "uci/session.h"

static const char *const TREE_MODES[] = {
    [TREE_OFF] = "Off", [TREE_SINGLE] = "Single", [TREE_MULTI] = "Multi", NULL};

// NOLINTBEGIN(bugprone-macro-parentheses): the fields are member designators
#define CHECK(name, field)                                                                         \
    {name, OPTION_CHECK, SETTING(approach.field), "false", .apply = uci_configure_engine},
#define SPIN(name, field, initial, most)                                                           \
    {name,    OPTION_SPIN,       SETTING(approach.field),                                          \
     initial, .highest = (most), .apply = uci_configure_engine},
#define TREE_MODE(name, field)                                                                     \
    {name,  OPTION_COMBO,          SETTING(approach.field),                                        \
     "Off", .choices = TREE_MODES, .apply = uci_configure_engine},
// NOLINTEND(bugprone-macro-parentheses)

static const Option OPTIONS[] = {
#include "search/approach_options.def"
};

const OptionGroup APPROACH_OPTIONS = {OPTIONS, ARRAY_LENGTH(OPTIONS)};
