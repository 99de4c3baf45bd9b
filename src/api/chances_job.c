#include "api/chances_job.h"

#include "chess/fen.h"
#include "chess/typed_move.h"
#include "explain/endings/correction.h"
#include "render/chances.h"

const char *const CHANCES_SOURCE_NAMES[] = {"human", "softmax", "games", NULL};
const char *const CHANCES_LEAF_NAMES[] = {"points", "ranks", NULL};

static bool read_tree(const ChancesJob *job, Tree *tree, Buffer *notes, Error *error) {
    if (!tree_job_read(&job->tree.source, tree, notes, error)) {
        return false;
    }
    if (job->game && tree->is_chess && tree->start.key != job->game->position.key) {
        return error_set(error, "wrong_position", "this tree is of another position: %s",
                         fen_format(&tree->start).text);
    }
    if (job->game) {
        tree->is_chess = true;
        tree->start = job->game->position;
    }
    if (!tree->is_chess) {
        return error_set(error, "no_position", "this tree has no FEN, so give its position too");
    }
    return tree_job_check(tree, job->tree.odds, notes, error);
}

static int usable_rating(int given, int fallback, Buffer *notes) {
    return human_rating_accept(given != CHANCES_NO_RATING ? given : fallback, notes);
}

static bool settle_request(const ChancesJob *job, const Tree *tree, ChancesRequest *request,
                           Buffer *notes, Error *error) {
    ChancesSettings *settings = &request->settings;
    settings->rating = usable_rating(
        settings->rating, tree->rating != 0 ? tree->rating : HUMAN_RATING_DEFAULT, notes);
    settings->own_rating = usable_rating(settings->own_rating, settings->rating, notes);
    settings->scale = job->tree.odds.scale;
    if (tree->rating != 0 && tree->rating != settings->rating) {
        buffer_printf(notes, "the tree keeps the numbers that it was given, for a rating of %d\n",
                      tree->rating);
    }
    if (settings->source == ODDS_GAMES && !job->database) {
        return error_set(error, "no_database", "game statistics need a database: give --db FILE");
    }
    settings->try_count = job->try_count;
    for (int i = 0; i < job->try_count; i++) {
        settings->tries[i] = typed_move_parse(&request->game->position, job->tries[i], error);
        if (settings->tries[i] == MOVE_NONE) {
            return false;
        }
    }
    return true;
}

static void note_missing_games(const ChancesResult *result, Buffer *notes) {
    const Chances *chances = &result->chances;
    int missing = 0;
    for (int i = 0; i < chances->candidate_count; i++) {
        missing += result->solution.tree.nodes[chances->candidates[i].node].games == 0;
    }
    if (chances->settings.source == ODDS_GAMES && missing > 0) {
        buffer_printf(notes,
                      "the database has too few games after %d of the %d moves, so the human "
                      "model stands in there\n",
                      missing, chances->candidate_count);
    }
}

static void mark_as_edited(Chances *chances) {
    chances->settings.source = ODDS_EDITED;
    for (int i = 0; i < chances->candidate_count; i++) {
        chances->candidates[i].error_chance = NAN;
    }
}

static bool fill_result(ChancesRequest *request, const ChancesJob *job, ChancesResult *result,
                        Buffer *notes, Error *error) {
    Tree *tree = &result->solution.tree;
    if (!settle_request(job, tree, request, notes, error) ||
        !chances_grow(request, tree, &result->chances, error) ||
        !tree_job_solve(&result->solution, &job->tree.edits, error)) {
        return false;
    }
    note_missing_games(result, notes);
    if (job->tree.edits.count > 0) {
        mark_as_edited(&result->chances);
    }
    const AdviceRequest advice = {
        .search = request,
        .chances = &result->chances,
        .tree = tree,
        .sensitivity = &result->solution.sensitivity,
        .level = job->level,
    };
    return advice_create(&advice, &result->advice, error);
}

ChancesResult *chances_job_run(Analyst *analyst, MoveModel *model, const ChancesJob *job,
                               Buffer *notes, Error *error) {
    ChancesResult *result = calloc(1, sizeof *result);
    if (!result) {
        error_out_of_memory(error);
        return NULL;
    }
    Game game_of_tree;
    ChancesRequest request = {
        .game = job->game ? job->game : &game_of_tree,
        .settings = job->settings,
        .analyst = analyst,
        .model = model,
        .database = job->database,
        .cancel = job->cancel,
        .correct = correct_by_theory,
    };
    bool done = tree_source_is_given(&job->tree.source)
                    ? read_tree(job, &result->solution.tree, notes, error)
                    : job->game || error_set(error, "no_position", "give a position or a tree");
    if (done && !job->game) {
        game_init(&game_of_tree, &result->solution.tree.start);
    }
    done = done && fill_result(&request, job, result, notes, error);
    if (!done) {
        chances_result_free(result);
    }
    return done ? result : NULL;
}

void chances_result_free(ChancesResult *result) {
    if (result) {
        tree_solution_free(&result->solution);
        free(result);
    }
}

json_t *chances_result_json(const ChancesResult *result) {
    return render_chances_json(&result->chances, &result->solution.tree,
                               &result->solution.sensitivity, &result->advice);
}
