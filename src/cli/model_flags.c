#include "cli/model_flags.h"

#include <stdlib.h>

#include "cli/output.h"

enum {
    LONGEST_TIMEOUT_MS = 3600000,
    MOST_TOKENS = 100000,
};

static const char *setting(const Arguments *arguments, const char *flag, const char *variable) {
    const char *value = arguments_text(arguments, flag);
    if (value) {
        return value;
    }
    value = getenv(variable);
    return value && *value ? value : NULL;
}

bool model_flags_open(const Arguments *arguments, Model **model) {
    *model = NULL;
    ModelSettings settings = {
        .url = setting(arguments, "llm", "KIBITZ_LLM"),
        .name = setting(arguments, "model", "KIBITZ_MODEL"),
        .key = getenv("KIBITZ_LLM_KEY"),
    };
    if (!arguments_int(arguments, "llm-timeout", 1, LONGEST_TIMEOUT_MS, &settings.timeout_ms) ||
        !arguments_int(arguments, "llm-tokens", 1, MOST_TOKENS, &settings.max_tokens)) {
        return false;
    }
    if (!settings.url && !arguments_has(arguments, "model")) {
        return true;
    }
    if (!settings.url || !settings.name) {
        output_usage_error(arguments->command, "--llm URL and --model NAME go together");
        return false;
    }
    Error error;
    *model = model_open(&settings, &error);
    if (!*model) {
        output_usage_error(arguments->command, "%s", error.message);
    }
    return *model != NULL;
}
