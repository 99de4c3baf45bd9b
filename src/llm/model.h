// A language model behind any server that speaks OpenAI's chat completions: vLLM, llama.cpp, Ollama
// or a hosted one. An open model never changes, so any number of threads may share it.
#ifndef KIBITZ_LLM_MODEL_H
#define KIBITZ_LLM_MODEL_H

#include "base/error.h"

enum {
    MODEL_DEFAULT_TIMEOUT_MS = 60000,
    MODEL_DEFAULT_MAX_TOKENS = 400,
};

// Read during model_open() only.
typedef struct ModelSettings {
    const char *url;  // http or https; "/v1" and "/chat/completions" are added where missing
    const char *name; // as the server knows it
    const char *key;  // may be NULL
    int timeout_ms;   // for one whole reply, retries included; 0 for the default
    int max_tokens;   // 0 for the default
} ModelSettings;

// Read the fields freely; only this module writes them.
typedef struct Model {
    char *endpoint;
    char *name;
    char *authorization; // the whole header, or NULL
    int timeout_ms;
    int max_tokens;
} Model;

// Checks the settings (bad_model, no_http) but sends nothing: a server that is down costs a note.
Model *model_open(const ModelSettings *settings, Error *error);

// Accepts NULL.
void model_close(Model *model);

#endif
