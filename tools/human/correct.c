// Fits the weights of human/second_look.h.
#include <stdio.h>

#include "commands.h"
#include "human/second_look.h"
#include "moments.h"
#include "regression.h"

#define PRIOR_STRENGTH 4.0

enum {
    POSITIONS_PER_BAND = 4000,
    FITTING_ROUNDS = 8,
};

static_assert((int)LOOK_TERMS <= REGRESSION_MAX_WEIGHTS, "the regression must hold every term");

typedef struct Choice {
    int count;
    int played;
} Choice;

typedef struct Verdict {
    LookTerms terms; // of the move played
    bool is_error;
} Verdict;

typedef struct Survey {
    MoveModel *model;
    Engine *engine;
    Buffer choices;
    Buffer terms; // of every move of every choice
    Buffer verdicts;
} Survey;

static Choice look(const Survey *survey, const Moment *moment, LookTerms *terms) {
    Prediction prediction;
    move_model_glance(survey->model, moment->game, moment->rating, &prediction);
    second_look_terms(survey->engine, moment->game, &prediction, terms);
    Choice choice = {.count = prediction.count};
    while (prediction.moves[choice.played].move != moment->played) {
        choice.played++;
    }
    return choice;
}

static bool keep_choice(void *context, const Moment *moment, Error *error) {
    Survey *survey = context;
    LookTerms terms[MAX_MOVES];
    const Choice choice = look(survey, moment, terms);
    buffer_append(&survey->choices, &choice, sizeof choice);
    buffer_append(&survey->terms, terms, (size_t)choice.count * sizeof *terms);
    return !(survey->choices.failed || survey->terms.failed) || error_out_of_memory(error);
}

static bool keep_verdict(void *context, const Moment *moment, Error *error) {
    Survey *survey = context;
    LookTerms terms[MAX_MOVES];
    const Choice choice = look(survey, moment, terms);
    const Verdict verdict = {terms[choice.played], moment->soundness == SOUNDNESS_ERROR};
    if (choice.count > 1) {
        buffer_append(&survey->verdicts, &verdict, sizeof verdict);
    }
    return !survey->verdicts.failed || error_out_of_memory(error);
}

static void add_choice(NewtonStep *step, Choice choice, const LookTerms *terms,
                       const LookTerms *weights) {
    double probabilities[MAX_MOVES];
    second_look_probabilities(terms, choice.count, weights, probabilities);
    LookTerms mean = {0};
    for (int i = 0; i < choice.count; i++) {
        for (int term = 0; term < LOOK_TERMS; term++) {
            mean.of[term] += probabilities[i] * terms[i].of[term];
        }
    }
    for (int i = 0; i < choice.count; i++) {
        double slopes[LOOK_TERMS];
        for (int term = 0; term < LOOK_TERMS; term++) {
            slopes[term] = terms[i].of[term] - mean.of[term];
        }
        newton_add(step, slopes, i == choice.played, probabilities[i]);
    }
}

static void improve_appeal(const Survey *survey, LookTerms *weights) {
    const Choice *choices = (const Choice *)survey->choices.data;
    const LookTerms *terms = (const LookTerms *)survey->terms.data;
    NewtonStep step = {.count = LOOK_TERMS};
    for (size_t i = 0; i < survey->choices.length / sizeof *choices; i++) {
        add_choice(&step, choices[i], terms, weights);
        terms += choices[i].count;
    }
    newton_restrain(&step, weights->of, PRIOR_STRENGTH);
    newton_apply(&step, 1, weights->of);
}

static void improve_risk(const Survey *survey, LookTerms *weights) {
    const Verdict *verdicts = (const Verdict *)survey->verdicts.data;
    NewtonStep step = {.count = LOOK_TERMS};
    for (size_t i = 0; i < survey->verdicts.length / sizeof *verdicts; i++) {
        const double risk = second_look_risk(&verdicts[i].terms, weights);
        newton_add(&step, verdicts[i].terms.of, verdicts[i].is_error - risk, risk * (1 - risk));
    }
    newton_restrain(&step, weights->of, PRIOR_STRENGTH);
    newton_apply(&step, 1, weights->of);
}

static bool fit_and_write(const Survey *survey, const char *path, Error *error) {
    LookTerms appeal = {0};
    LookTerms risk = {0};
    for (int round = 0; round < FITTING_ROUNDS; round++) {
        improve_appeal(survey, &appeal);
        improve_risk(survey, &risk);
    }
    Buffer text = {0};
    buffer_printf(&text,
                  "// Written by `kibitz-human correct`, from %zu moves and %zu analysed moves.\n"
                  "#ifndef KIBITZ_HUMAN_SECOND_LOOK_WEIGHTS_H\n"
                  "#define KIBITZ_HUMAN_SECOND_LOOK_WEIGHTS_H\n\n"
                  "#include \"human/second_look.h\"\n\n"
                  "// clang-format off\nstatic const LookTerms LOOK_APPEAL_WEIGHTS = {",
                  survey->choices.length / sizeof(Choice),
                  survey->verdicts.length / sizeof(Verdict));
    regression_append_weights(&text, appeal.of, LOOK_TERMS);
    buffer_append_text(&text, "};\nstatic const LookTerms LOOK_RISK_WEIGHTS = {");
    regression_append_weights(&text, risk.of, LOOK_TERMS);
    buffer_append_text(&text, "};\n// clang-format on\n\n#endif\n");
    return regression_write(&text, path, error);
}

bool correct(const Options *options, Error *error) {
    // The network is too sure of the games that it was trained on. Analysed games are too rare to
    // leave those out.
    static const Sampling CHOICES = {
        .parts = {[PART_VALIDATION] = true}, .per_band = POSITIONS_PER_BAND, .spacing = 2};
    static const Sampling VERDICTS = {
        .parts = {[PART_HALF_A] = true, [PART_HALF_B] = true, [PART_VALIDATION] = true},
        .only_analysed = true,
        .per_band = POSITIONS_PER_BAND,
        .spacing = 4};
    if (options->output == NULL) {
        return error_set(error, "usage", "correct needs --output");
    }
    Survey survey = {.model = move_model_open(options->model, error)};
    survey.engine = survey.model != NULL ? second_look_create_engine(error) : NULL;
    const bool is_done = survey.engine != NULL &&
                         moments_visit(options, &CHOICES, keep_choice, &survey, error) &&
                         moments_visit(options, &VERDICTS, keep_verdict, &survey, error) &&
                         fit_and_write(&survey, options->output, error);
    engine_destroy(survey.engine);
    move_model_close(survey.model);
    buffer_free(&survey.choices);
    buffer_free(&survey.terms);
    buffer_free(&survey.verdicts);
    return is_done;
}
