// The flags of every command that a language model may speak for. Put MODEL_FLAGS in its list.
#ifndef KIBITZ_CLI_MODEL_FLAGS_H
#define KIBITZ_CLI_MODEL_FLAGS_H

#include "cli/arguments.h"
#include "llm/model.h"

// clang-format off
#define MODEL_FLAGS \
    {.name = "llm", .value_name = "URL", .help = "let a model on this server reword the facts"}, \
    {.name = "model", .value_name = "NAME", .help = "its name; the key is in KIBITZ_LLM_KEY"}, \
    {.name = "llm-timeout", .value_name = "MS", .help = "the wait for its reply (default 60000)"}, \
    {.name = "llm-tokens", .value_name = "N", .help = "the length of its reply (default 400)"}
// clang-format on

// Opens the model that the flags name, or else KIBITZ_LLM and KIBITZ_MODEL. `model` is NULL if
// there is none; otherwise close it with model_close(). On wrong usage, says so and returns false.
bool model_flags_open(const Arguments *arguments, Model **model);

#endif
