#include "uci/uci.h"

#include <stdlib.h>

#include "base/line_reader.h"
#include "base/version.h"
#include "uci/go_arguments.h"
#include "uci/reply.h"
#include "uci/session.h"
#include "uci/words.h"

typedef enum Verb {
    VERB_UCI,
    VERB_IS_READY,
    VERB_SET_OPTION,
    VERB_NEW_GAME,
    VERB_POSITION,
    VERB_GO,
    VERB_STOP,
    VERB_PONDER_HIT,
    VERB_QUIT,
    VERB_DEBUG,
    VERB_REGISTER,
    VERB_DISPLAY,
    VERB_EVALUATE,
    VERB_BENCH,
    VERB_HELP,
    VERB_UNKNOWN,
} Verb;

static void identify(Session *session, const char *arguments) {
    (void)arguments;
    reply_line(session->output, "id name kibitz %s", KIBITZ_VERSION);
    reply_line(session->output, "id author the kibitz developers");
    uci_settings_declare(session->output);
    reply_line(session->output, "uciok");
}

static void confirm_ready(Session *session, const char *arguments) {
    (void)arguments;
    chooser_prepare(session->chooser);
    reply_line(session->output, "readyok");
}

static void begin_new_game(Session *session, const char *arguments) {
    (void)arguments;
    uci_clear_hash(session);
    chooser_begin_game(session->chooser);
}

static void switch_debugging(Session *session, const char *arguments) {
    session->is_debugging = !words_accept(&arguments, "off");
}

static void offer_help(Session *session, const char *arguments) {
    (void)arguments;
    reply_note(session->output, "This is UCI, the language of chess GUIs. Try 'position startpos "
                                "moves e2e4', 'go depth 15', 'd', 'eval' or 'quit'.");
    reply_note(session->output, "For explanations, quit and run 'kibitz --help'.");
}

static const struct {
    const char *name;
    void (*run)(Session *session, const char *arguments); // on the working thread; may be NULL
} VERBS[VERB_UNKNOWN] = {
    [VERB_UCI] = {"uci", identify},
    [VERB_IS_READY] = {"isready", confirm_ready},
    [VERB_SET_OPTION] = {"setoption", uci_set_option},
    [VERB_NEW_GAME] = {"ucinewgame", begin_new_game},
    [VERB_POSITION] = {"position", uci_position},
    [VERB_GO] = {"go", uci_go},
    [VERB_STOP] = {"stop", NULL},
    [VERB_PONDER_HIT] = {"ponderhit", NULL},
    [VERB_QUIT] = {"quit", NULL},
    [VERB_DEBUG] = {"debug", switch_debugging},
    [VERB_REGISTER] = {"register", NULL},
    [VERB_DISPLAY] = {"d", uci_display},
    [VERB_EVALUATE] = {"eval", uci_evaluate},
    [VERB_BENCH] = {"bench", uci_bench},
    [VERB_HELP] = {"help", offer_help},
};

// Moves `cursor` past the first word that is a command: the protocol says to skip unknown ones.
static Verb find_verb(const char **cursor) {
    for (Word word; words_next(cursor, &word);) {
        for (Verb verb = 0; verb < VERB_UNKNOWN; verb++) {
            if (word_is(&word, VERBS[verb].name)) {
                return verb;
            }
        }
    }
    return VERB_UNKNOWN;
}

// A line that was refused cannot be obeyed, but must not leave an old position or a waiting GUI.
static void refuse_order(Session *session, Verb verb) {
    if (verb == VERB_POSITION) {
        session->has_position = false;
    } else if (verb == VERB_GO) {
        reply_line(session->output, "bestmove 0000");
    }
}

static void carry_out(Session *session, const Order *order) {
    const char *arguments = order->text;
    const Verb verb = find_verb(&arguments);
    if (order->unreadable) {
        refuse_order(session, verb);
    } else if (verb == VERB_UNKNOWN) {
        Word word;
        arguments = order->text;
        words_next(&arguments, &word);
        reply_note(session->output, "error: unknown command '%s'; try 'help'", word.text);
    } else if (VERBS[verb].run != NULL) {
        VERBS[verb].run(session, arguments);
    }
}

static void work(void *argument) {
    Session *session = argument;
    for (Order *order = inbox_next(&session->inbox); order != NULL;
         order = inbox_next(&session->inbox)) {
        session->order = order;
        carry_out(session, order);
        inbox_finish_order(&session->inbox);
    }
}

// `stop` and `ponderhit` may come before a search has begun, so its signals are set up here.
static void classify_order(Order *order, Verb verb, const char *arguments) {
    GoArguments go;
    if (verb == VERB_IS_READY) {
        order->kind = ORDER_READY;
    } else if (verb == VERB_GO && go_arguments_parse(arguments, &go, NULL, NULL)) {
        order->kind = go_arguments_order_kind(&go);
        atomic_store(&order->signals.pondering, go.ponder);
    }
}

static bool post_order(Session *session, const char *line, bool unreadable, Error *error) {
    const char *arguments = line;
    const Verb verb = find_verb(&arguments);
    Order *order = order_create(line);
    if (order == NULL) {
        return error_out_of_memory(error);
    }
    order->unreadable = unreadable;
    if (!unreadable) {
        classify_order(order, verb, arguments);
    }
    if (!inbox_add(&session->inbox, order)) {
        reply_line(session->output, "readyok");
    }
    return true;
}

static bool is_blank_or_comment(const char *line) {
    Word word;
    return !words_next(&line, &word) || word.text[0] == '#';
}

// Returns at `quit`, which sets `*quit`, or when there is no more to read or nobody to answer.
static bool read_orders(Session *session, LineReader *reader, bool *quit, Error *error) {
    while (!*quit && !ferror(session->output)) {
        Error refusal;
        const LineStatus status = line_reader_next(reader, &refusal);
        const char *line = buffer_text(&reader->line);
        if (status == LINE_END) {
            break;
        }
        if (status == LINE_FAILED) {
            return error_set(error, refusal.code, "%s", refusal.message);
        }
        if (status == LINE_REFUSED) {
            reply_note(session->output, "error: %s", refusal.message);
        }
        if (is_blank_or_comment(line)) {
            continue;
        }
        const char *arguments = line;
        const Verb verb = find_verb(&arguments);
        if (verb == VERB_STOP) {
            inbox_stop(&session->inbox);
        } else if (verb == VERB_PONDER_HIT) {
            inbox_ponder_hit(&session->inbox);
        } else if (verb == VERB_QUIT) {
            *quit = true;
        } else if (!post_order(session, line, status == LINE_REFUSED, error)) {
            return false;
        }
    }
    return true;
}

static bool converse(Session *session, FILE *input, Error *error) {
    Thread worker;
    if (!thread_start(&worker, work, session)) {
        return error_set(error, "no_thread", "the system refuses to start a thread");
    }
    LineReader reader = {.file = input, .limit = UCI_LINE_LIMIT};
    bool quit = false;
    const bool read = read_orders(session, &reader, &quit, error);
    line_reader_free(&reader);
    inbox_close(&session->inbox, quit || !read);
    thread_join(&worker);
    return read;
}

static void pass_on_note(void *output, const char *line) {
    reply_note(output, "%s", line);
}

bool uci_run(FILE *input, FILE *output, Error *error) {
    Session session = {.output = output};
    uci_settings_init(&session.settings);
    const EngineOptions options = uci_settings_engine_options(&session.settings);
    session.engine = engine_create(&options, error);
    session.tablebases = session.engine != NULL ? tablebases_open(true, 1, error) : NULL;
    if (session.tablebases == NULL) {
        engine_destroy(session.engine);
        return false;
    }
    session.chooser = chooser_create(&session.settings.play, (Notes){pass_on_note, output}, error);
    if (session.chooser == NULL) {
        tablebases_close(session.tablebases);
        engine_destroy(session.engine);
        return false;
    }
    uci_position(&session, "startpos");
    inbox_init(&session.inbox);
    const bool done = converse(&session, input, error);
    inbox_destroy(&session.inbox);
    chooser_destroy(session.chooser);
    tablebases_close(session.tablebases);
    engine_destroy(session.engine);
    return done;
}
