// Routes that read the user's own words: a question, or commentary to check.
#include "api/ask_job.h"
#include "render/explanation_json.h"
#include "render/fact_check.h"
#include "server/explainer.h"
#include "server/routes.h"
#include "server/speech.h"

typedef struct AskCall {
    Game game;
    Topic topic;
    const char *text;
    Asker asker;
    Voice voice;
    bool stream;
} AskCall;

static bool read_call(Exchange *exchange, AskCall *call, Error *error) {
    static const char *const SIDES[] = {[WHITE] = "white", [BLACK] = "black", NULL};
    Fields fields = fields_begin(exchange, error);
    fields_game(&fields, &call->game);
    call->text = fields_required_text(&fields, "question");
    const json_t *history = fields_array(&fields, "history");
    call->asker.last_move = fields_move(&fields, "move", &call->game);
    const int mover = (int)call->game.position.side_to_move;
    call->asker.waits = fields_choice(&fields, "side", SIDES, mover) != mover;
    call->topic.study.game = &call->game;
    call->topic.study.effort = fields_effort(&fields);
    call->topic.study.level = fields_level(&fields);
    call->topic.study.rating = fields_rating(&fields, 0);
    call->stream = fields_flag(&fields, "stream");
    call->voice = speech_voice(exchange, speech_read_wish(&fields));
    return fields_end(&fields) && ask_job_check_length(call->text, error) &&
           speech_read_history(&call->voice, history, json_array_size(history), error);
}

static bool send_answer(Exchange *exchange, const AskCall *call, const Explanation *answer,
                        Error *error) {
    json_t *result = render_answer_json(answer, call->topic.question);
    if (!speech_say_json(exchange, &call->voice, answer, call->text, result, error)) {
        json_decref(result);
        return false;
    }
    return exchange_send_result(exchange, "answer", result, error);
}

static bool answer_call(Exchange *exchange, AskCall *call, Question *question, Error *error) {
    // Before the queue, so that no engine waits while a model works out what is meant.
    speech_read_question(exchange, &call->voice, call->text, &call->game, &call->asker, question);
    if (!exchange_queue_for(exchange, call->stream, error)) {
        return false;
    }
    Explanation *answer = explainer_queue_and_search(exchange, &call->topic, error);
    const bool sent = answer != NULL && send_answer(exchange, call, answer, error);
    explanation_free(answer);
    return sent;
}

bool route_ask(Exchange *exchange, Error *error) {
    Question question;
    AskCall call = {.topic.question = &question};
    const bool sent =
        read_call(exchange, &call, error) && answer_call(exchange, &call, &question, error);
    speech_free_history(&call.voice);
    return sent;
}

bool route_check(Exchange *exchange, Error *error) {
    Fields fields = fields_begin(exchange, error);
    Game game;
    fields_game(&fields, &game);
    const char *text = fields_required_text(&fields, "text");
    const StudyRequest request = {
        .game = &game,
        .effort = fields_effort(&fields),
        .cancel = &exchange->cancel,
    };
    Analyst *analyst = fields_end(&fields) ? exchange_take_engine(exchange, error) : NULL;
    if (analyst == NULL) {
        return false;
    }
    FactCheck *check = fact_check_create(analyst, &request, text, error);
    const bool sent = exchange_still_wanted(exchange, error) && check != NULL &&
                      exchange_send_json(exchange, render_fact_check_json(check), error);
    fact_check_free(check);
    return sent;
}
