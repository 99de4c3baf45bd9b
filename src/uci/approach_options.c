// The options of Shashin's styles and of deep analysis, and the report of the zone.
#include "search/style.h"
#include "uci/reply.h"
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

void uci_report_zone(Session *session, const SearchReport *report) {
    const StyleOptions *options = &session->settings.approach.style;
    if (report->line_count == 0 || !style_is_wanted(options)) {
        return;
    }
    const ShashinZone zone = shashin_zone(report->lines[0].wdl);
    const ShashinZoneInfo *info = shashin_zone_info(zone);
    if (info != session->reported_zone) {
        const Style style = style_choose(options, &session->game.position, zone);
        reply_note(session->output, "Shashin zone: %s (%s); style: %s%s", info->name, info->meaning,
                   style_name(&style), style.is_forced ? " (forced)" : "");
        session->reported_zone = info;
    }
}
