#include "cli/actions.h"

#include <string.h>

#include "cli/output.h"

static bool takes_flag(const Action *action, const char *name) {
    for (const char *word = action->flags; *word; word += strspn(word, " ")) {
        const size_t length = strcspn(word, " ");
        if (length == strlen(name) && strncmp(word, name, length) == 0) {
            return true;
        }
        word += length;
    }
    return strcmp(name, "json") == 0;
}

static ExitStatus run_action(const Arguments *all, const Action *action) {
    const Command *command = all->command;
    Arguments arguments = *all;
    arguments.operands++;
    arguments.operand_count--;
    for (int i = 0; i < arguments.given_count; i++) {
        const char *flag = arguments.given[i].flag->name;
        if (!takes_flag(action, flag)) {
            return output_usage_error(command, "--%s is not for '%s %s'", flag, command->name,
                                      action->name);
        }
    }
    if (arguments.operand_count < action->min_operands) {
        return output_usage_error(command, "%s %s needs %s", command->name, action->name,
                                  action->operands);
    }
    if (arguments.operand_count > action->max_operands) {
        return output_usage_error(command, "unexpected argument '%s'",
                                  arguments.operands[action->max_operands]);
    }
    return action->run(&arguments);
}

ExitStatus actions_run(const Arguments *arguments, const Action *actions) {
    for (const Action *action = actions; action->name; action++) {
        if (strcmp(action->name, arguments->operands[0]) == 0) {
            return run_action(arguments, action);
        }
    }
    Buffer names = {0};
    for (const Action *action = actions; action->name; action++) {
        buffer_printf(&names, "%s%s", action == actions ? "" : ", ", action->name);
    }
    output_usage_error(arguments->command, "%s needs one of %s, not '%s'", arguments->command->name,
                       buffer_text(&names), arguments->operands[0]);
    buffer_free(&names);
    return STATUS_USAGE;
}
