// Shell completions, made from the table of commands.
#include <string.h>

#include "cli/output.h"

typedef struct Shell {
    const char *name;
    void (*write)(Buffer *script);
} Shell;

// Inside single quotes in zsh and fish. Help text has no need of what they would act on.
static void append_description(Buffer *script, const char *text) {
    for (; *text != '\0'; text++) {
        if (strchr("'\\[]:", *text) == NULL) {
            buffer_printf(script, "%c", *text);
        }
    }
}

static void write_bash(Buffer *script) {
    buffer_append_text(script,
                       "_kibitz() {\n"
                       "    local word=${COMP_WORDS[COMP_CWORD]} flags= first= commands='help");
    for (const Command *const *command = COMMANDS; *command != NULL; command++) {
        buffer_printf(script, " %s", (*command)->name);
    }
    buffer_append_text(script, "'\n    case ${COMP_WORDS[1]} in\n");
    for (const Command *const *command = COMMANDS; *command != NULL; command++) {
        const Flag *flags[MAX_COMMAND_FLAGS];
        const int count = command_flags(*command, flags);
        const char *words = (*command)->first_words;
        buffer_printf(script, "    %s) first='%s' flags='", (*command)->name, words ? words : "");
        for (int i = 0; i < count; i++) {
            buffer_printf(script, " --%s", flags[i]->name);
        }
        buffer_append_text(script, "' ;;\n");
    }
    buffer_append_text(
        script,
        "    esac\n"
        "    COMPREPLY=()\n"
        "    if [[ $COMP_CWORD == 1 || ${COMP_WORDS[1]} == help ]]; then\n"
        "        mapfile -t COMPREPLY < <(compgen -W \"$commands --help --version\" -- \"$word\")\n"
        "    elif [[ $word == -* ]]; then\n"
        "        mapfile -t COMPREPLY < <(compgen -W \"$flags\" -- \"$word\")\n"
        "    elif [[ $COMP_CWORD == 2 ]]; then\n"
        "        mapfile -t COMPREPLY < <(compgen -W \"$first\" -- \"$word\")\n"
        "    fi\n"
        "}\n"
        "complete -o default -F _kibitz kibitz\n");
}

static void write_zsh(Buffer *script) {
    buffer_append_text(script, "#compdef kibitz\n"
                               "local -a subcommands=(\n");
    for (const Command *const *command = COMMANDS; *command != NULL; command++) {
        buffer_printf(script, "    '%s:", (*command)->name);
        append_description(script, (*command)->summary);
        buffer_append_text(script, "'\n");
    }
    buffer_append_text(script, ")\n"
                               "if (( CURRENT == 2 )) || [[ $words[2] == help ]]; then\n"
                               "    _describe command subcommands\n"
                               "    return\n"
                               "fi\n"
                               "shift words\n"
                               "(( CURRENT-- ))\n"
                               "case $words[1] in\n");
    for (const Command *const *command = COMMANDS; *command != NULL; command++) {
        const Flag *flags[MAX_COMMAND_FLAGS];
        const int count = command_flags(*command, flags);
        buffer_printf(script, "%s) _arguments \\\n", (*command)->name);
        for (int i = 0; i < count; i++) {
            buffer_printf(script, "    '*--%s[", flags[i]->name);
            append_description(script, flags[i]->help);
            buffer_printf(script, "]%s' \\\n", flags[i]->value_name ? ":value:_files" : "");
        }
        if ((*command)->first_words != NULL) {
            buffer_printf(script, "    '1:word:(%s)' \\\n", (*command)->first_words);
        }
        buffer_append_text(script, "    '*:file:_files' ;;\n");
    }
    buffer_append_text(script, "esac\n");
}

static void write_fish(Buffer *script) {
    for (const Command *const *command = COMMANDS; *command != NULL; command++) {
        const char *name = (*command)->name;
        buffer_printf(script, "complete -c kibitz -n __fish_use_subcommand -f -a %s -d '", name);
        append_description(script, (*command)->summary);
        buffer_append_text(script, "'\n");
        const char *words = (*command)->first_words;
        if (words != NULL) {
            buffer_printf(script,
                          "complete -c kibitz -n '__fish_seen_subcommand_from %s; and not "
                          "__fish_seen_subcommand_from %s' -f -a '%s'\n",
                          name, words, words);
        }
        const Flag *flags[MAX_COMMAND_FLAGS];
        const int count = command_flags(*command, flags);
        for (int i = 0; i < count; i++) {
            buffer_printf(script, "complete -c kibitz -n '__fish_seen_subcommand_from %s' -l %s%s",
                          name, flags[i]->name, flags[i]->value_name ? " -r -d '" : " -d '");
            append_description(script, flags[i]->help);
            buffer_append_text(script, "'\n");
        }
    }
}

static const Shell SHELLS[] = {{"bash", write_bash}, {"zsh", write_zsh}, {"fish", write_fish}, {0}};

static ExitStatus run_completions(const Arguments *arguments) {
    if (arguments->json) {
        return output_usage_error(arguments->command, "completions have no JSON form");
    }
    const Shell *shell = SHELLS;
    while (shell->name != NULL && strcmp(shell->name, arguments->operands[0]) != 0) {
        shell++;
    }
    if (shell->name == NULL) {
        return output_usage_error(arguments->command, "SHELL must be bash, zsh or fish");
    }
    Buffer script = {0};
    shell->write(&script);
    return output_and_free(&script) ? STATUS_DONE : STATUS_FAILED;
}

static const Example EXAMPLES[] = {
    {"kibitz completions bash > kibitz.bash", "Write a script to source from ~/.bashrc"},
    {0},
};

const Command COMPLETIONS_COMMAND = {
    .name = "completions",
    .operands = "SHELL",
    .summary = "Print completions for bash, zsh or fish",
    .description = "Installing kibitz puts them in place already.",
    .first_words = "bash zsh fish",
    .min_operands = 1,
    .max_operands = 1,
    .examples = EXAMPLES,
    .run = run_completions,
};
