// Decides where games begin and end. After a fault it still follows the tokens, to find the end.
#include "chess/pgn_reader.h"

#include <inttypes.h>
#include <string.h>

#include "base/notes.h"
#include "base/utf8.h"
#include "chess/fen.h"
#include "chess/pgn_movetext.h"
#include "chess/pgn_symbols.h"
#include "chess/pgn_words.h"

enum {
    MAX_TITLE_NOTES = 3,   // before one game
    MAX_BARE_NUMBER = 999, // a larger one without a dot is more likely a move in numeric notation
};

typedef enum Stage {
    STAGE_BETWEEN_GAMES,
    STAGE_TAGS,
    STAGE_MOVES,
    STAGE_DONE,
} Stage;

struct PgnReader {
    PgnLexer lexer;
    bool token_is_held; // the lexer's token begins the next game
    bool reported_failure;
    int64_t game_count;
    Position usual_start;
    PgnMovetext movetext;
};

// The reading of one game.
typedef struct Reading {
    PgnReader *reader;
    const PgnToken *token;
    PgnGame *game;
    Buffer *notes;
    Error *error;
    Stage stage;
    bool failed;
    bool after_bare_number; // so ")" belongs to it, as in "1) e4"
    bool noted_numbering;
    int skipped_depth; // of variations, once the game has failed
    int title_count;
    int64_t fen_line;
    int64_t variant_line;
    bool has_stray_text; // a title if the game ends here, and the fault in `error` if it goes on
} Reading;

PgnReader *pgn_reader_open_stream(TextStream *stream, const PieceLetters *letters, Error *error) {
    PgnReader *reader = stream != NULL ? calloc(1, sizeof *reader) : NULL;
    if (reader != NULL) {
        reader->lexer.stream = stream;
        reader->movetext.letters = letters;
        position_init_start(&reader->usual_start);
    } else if (stream != NULL) {
        text_stream_close(stream);
        error_out_of_memory(error);
    }
    return reader;
}

PgnReader *pgn_reader_open(const char *path, const PieceLetters *letters, Error *error) {
    return pgn_reader_open_stream(text_stream_open(path, error), letters, error);
}

PgnReader *pgn_reader_open_text(const char *text, size_t length, const PieceLetters *letters,
                                Error *error) {
    return pgn_reader_open_stream(text_stream_open_memory(text, length, error), letters, error);
}

void pgn_reader_close(PgnReader *reader) {
    if (reader != NULL) {
        text_stream_close(reader->lexer.stream);
        pgn_lexer_free(&reader->lexer);
        free(reader);
    }
}

static int plies_read(const Reading *reading) {
    return (int)reading->reader->movetext.branches[0].plies;
}

// Marks the game as failed, with the cause that is already in the error.
static void fail_at(Reading *reading, int64_t line) {
    const PgnMovetext *movetext = &reading->reader->movetext;
    reading->failed = true;
    reading->skipped_depth = movetext->depth;
    reading->error->line = line;
    if (reading->error->move == 0 && plies_read(reading) > 0) {
        reading->error->move = pgn_movetext_board(movetext)->fullmove_number;
    }
}

static void begin_game(Reading *reading) {
    reading->stage = STAGE_TAGS;
    reading->game->number = ++reading->reader->game_count;
    reading->game->line = reading->token->line;
}

static void end_before_token(Reading *reading) {
    reading->reader->token_is_held = true;
    reading->stage = STAGE_DONE;
}

static void add_fen_notes(const Reading *reading, const char *lines) {
    while (*lines != '\0') {
        const size_t length = strcspn(lines, "\n");
        notes_add(reading->notes, "line %" PRId64 ": %.*s", reading->fen_line, (int)length, lines);
        lines += length + 1;
    }
}

// The tags are complete: they give the rules and the first position.
static void apply_tags(Reading *reading) {
    PgnGame *game = reading->game;
    const char *variant = pgn_game_tag(game, "Variant");
    if (variant != NULL && !pgn_variant_is_supported(variant)) {
        char name[ERROR_TOKEN_SIZE];
        utf8_copy_printable(name, sizeof name, variant, strlen(variant));
        error_set(reading->error, "unsupported_variant",
                  "the variant is %s, and kibitz plays only standard chess and Chess960", name);
        memcpy(reading->error->token, name, sizeof name);
        fail_at(reading, reading->variant_line);
        return;
    }
    const char *fen = pgn_game_tag(game, "FEN");
    if (fen == NULL || fen[strspn(fen, " ?")] == '\0') {
        return;
    }
    Buffer slips = {0};
    if (fen_parse(fen, &game->start, &slips, reading->error)) {
        pgn_movetext_begin(&reading->reader->movetext, game);
        add_fen_notes(reading, buffer_text(&slips));
    } else {
        fail_at(reading, reading->fen_line);
    }
    buffer_free(&slips);
}

static void begin_moves(Reading *reading) {
    if (reading->stage == STAGE_BETWEEN_GAMES) {
        begin_game(reading);
    }
    if (!reading->failed) {
        apply_tags(reading);
    }
    reading->stage = STAGE_MOVES;
}

// A game may have no moves and no result, so a tag that comes again can begin the next one.
static bool tag_begins_next_game(const Reading *reading) {
    const PgnToken *tag = reading->token;
    return reading->stage == STAGE_MOVES ||
           ((tag->starts_paragraph || strcmp(tag->text, "Event") == 0) &&
            pgn_game_tag(reading->game, tag->text) != NULL);
}

static void take_tag(Reading *reading) {
    const PgnToken *tag = reading->token;
    PgnGame *game = reading->game;
    if (reading->stage == STAGE_BETWEEN_GAMES) {
        begin_game(reading);
    } else if (tag_begins_next_game(reading)) {
        end_before_token(reading);
        return;
    }
    if (reading->failed) {
        return;
    }
    const int old_count = game->tag_count;
    pgn_game_set_tag(game, tag->text, tag->value);
    if (game->tag_count > PGN_MAX_TAGS || game->text.length > PGN_MAX_TEXT) {
        error_set(reading->error, "limit_exceeded", "the tags pass the limit of %d, or of %d MB",
                  PGN_MAX_TAGS, PGN_MAX_TEXT >> 20);
        fail_at(reading, tag->line);
    } else if (game->tag_count == old_count && reading->title_count++ < MAX_TITLE_NOTES) {
        notes_add(reading->notes, "line %" PRId64 ": the tag %.32s comes twice; the last counts",
                  tag->line, tag->text);
    }
    const char initial = (char)(tag->text[0] | 0x20);
    if (initial == 'f' && strcasecmp(tag->text, "FEN") == 0) {
        reading->fen_line = tag->line;
    } else if (initial == 'v' && strcasecmp(tag->text, "Variant") == 0) {
        reading->variant_line = tag->line;
    }
}

static void note_title(Reading *reading, int64_t line) {
    if (reading->title_count++ < MAX_TITLE_NOTES) {
        notes_add(reading->notes, "line %" PRId64 ": passed over text that is no part of a game",
                  line);
    }
}

// Whether "1." at the start of a line begins another game, after one that has no result.
static bool number_begins_next_game(const Reading *reading) {
    const PgnToken *token = reading->token;
    const PgnGame *game = reading->game;
    if (token->number != 1 || token->length != strlen("1.") || !token->starts_line ||
        token->text[token->length + strspn(token->text + token->length, " ")] == '.') {
        return false;
    }
    if (reading->failed) {
        return token->starts_paragraph && reading->error->move > 0 && reading->skipped_depth == 0;
    }
    return reading->reader->movetext.depth == 0 && game->start.fullmove_number == 1 &&
           plies_read(reading) > (token->starts_paragraph ? 0 : 1);
}

// Numbers are not needed, but one that is out of step may mean that moves are missing.
static bool check_number(Reading *reading) {
    const PgnToken *token = reading->token;
    const int due = pgn_movetext_board(&reading->reader->movetext)->fullmove_number;
    reading->after_bare_number = token->text[token->length - 1] != '.';
    if (token->number == due) {
        return true;
    }
    if (reading->after_bare_number && token->number > MAX_BARE_NUMBER) {
        error_set(reading->error, "bad_move", "it is not a move");
        return pgn_movetext_refuse(&reading->reader->movetext, token, reading->error);
    }
    if (!reading->noted_numbering && reading->fen_line == 0) {
        reading->noted_numbering = true;
        notes_add(reading->notes, "line %" PRId64 ": move %d is numbered %d", token->line, due,
                  token->number);
    }
    return true;
}

static void take_result(Reading *reading) {
    PgnReader *reader = reading->reader;
    reading->game->result = reading->token->result;
    reading->stage = STAGE_DONE;
    while (pgn_lexer_comment_follows(&reader->lexer)) {
        pgn_lexer_next(&reader->lexer);
        if (reading->token->kind != PGN_TOKEN_COMMENT) {
            reader->token_is_held = true;
            return;
        }
        if (!reading->failed &&
            !pgn_movetext_add_comment(&reader->movetext, reading->token, reading->error)) {
            fail_at(reading, reading->token->line);
        }
    }
}

static void skip_token(Reading *reading) {
    const PgnTokenKind kind = reading->token->kind;
    reading->skipped_depth += kind == PGN_TOKEN_OPEN;
    reading->skipped_depth -= kind == PGN_TOKEN_CLOSE && reading->skipped_depth > 0;
    if (kind == PGN_TOKEN_RESULT && reading->skipped_depth == 0) {
        take_result(reading);
    }
}

// Arbiters record a game that both sides lost as "0-0".
static bool word_is_double_forfeit(const Reading *reading) {
    const char *result = pgn_game_tag(reading->game, "Result");
    return strcmp(reading->error->token, "0-0") == 0 && result != NULL &&
           strcmp(result, "0-0") == 0;
}

static bool take_word(Reading *reading) {
    PgnReader *reader = reading->reader;
    const PgnToken *word = reading->token;
    if (pgn_movetext_add_word(&reader->movetext, &reader->lexer, reading->notes, reading->error)) {
        return true;
    }
    if (word_is_double_forfeit(reading)) {
        reading->stage = STAGE_DONE;
        return true;
    }
    // Prose has no digit in its first word, where a mistyped move has one.
    if (word->starts_paragraph && reader->movetext.depth == 0 && plies_read(reading) > 0 &&
        strcmp(reading->error->code, "bad_move") == 0 &&
        strcspn(word->text, "12345678") >= word->length) {
        reading->has_stray_text = true;
        reading->error->line = word->line;
        pgn_lexer_skip_line(&reader->lexer);
        return true;
    }
    return false;
}

static bool add_token(Reading *reading) {
    PgnMovetext *movetext = &reading->reader->movetext;
    const bool after_bare_number = reading->after_bare_number;
    reading->after_bare_number = false;
    switch (reading->token->kind) {
    case PGN_TOKEN_WORD:
        return take_word(reading);
    case PGN_TOKEN_NUMBER:
        return check_number(reading);
    case PGN_TOKEN_OPEN:
        return pgn_movetext_open_variation(movetext, reading->token->line, reading->error);
    case PGN_TOKEN_CLOSE:
        return (after_bare_number && movetext->depth == 0) ||
               pgn_movetext_close_variation(movetext, reading->error);
    default:
        if (movetext->depth == 0) { // a variation may end in a result of its own
            take_result(reading);
        }
        return true;
    }
}

static void take_movetext(Reading *reading) {
    const PgnToken *token = reading->token;
    if (reading->stage == STAGE_BETWEEN_GAMES && !pgn_line_holds_moves(token->text)) {
        note_title(reading, token->line);
        pgn_lexer_skip_line(&reading->reader->lexer);
        return;
    }
    if (reading->stage != STAGE_MOVES) {
        begin_moves(reading);
    } else if (token->kind == PGN_TOKEN_NUMBER && number_begins_next_game(reading)) {
        end_before_token(reading);
        return;
    }
    if (reading->has_stray_text && !reading->failed) {
        fail_at(reading, reading->error->line);
    }
    if (reading->failed) {
        skip_token(reading);
    } else if (!add_token(reading)) {
        fail_at(reading, token->line);
        reading->skipped_depth += token->kind == PGN_TOKEN_OPEN;
    }
}

static void take_token(Reading *reading) {
    PgnReader *reader = reading->reader;
    switch (reading->token->kind) {
    case PGN_TOKEN_TAG:
        take_tag(reading);
        break;
    case PGN_TOKEN_COMMENT:
        if (!reading->failed && !reading->has_stray_text &&
            !pgn_movetext_add_comment(&reader->movetext, reading->token, reading->error)) {
            fail_at(reading, reading->token->line);
        }
        break;
    case PGN_TOKEN_ERROR:
        if (!reading->failed) {
            *reading->error = reader->lexer.error;
            fail_at(reading, reader->lexer.error.line);
        } else if (strcmp(reader->lexer.error.code, "limit_exceeded") != 0) {
            end_before_token(reading); // the input itself has failed, which must not go unsaid
        }
        break;
    case PGN_TOKEN_END:
        end_before_token(reading);
        break;
    default:
        take_movetext(reading);
    }
}

// The tag counts if it names a result, and otherwise the end of the movetext does.
static void settle_result(const Reading *reading) {
    PgnGame *game = reading->game;
    const char *tag = pgn_game_tag(game, "Result");
    PgnResult tagged = PGN_UNFINISHED;
    if (tag == NULL || pgn_match_result(tag, &tagged) == 0 || tagged == PGN_UNFINISHED) {
        return;
    }
    if (game->result != PGN_UNFINISHED && game->result != tagged) {
        notes_add(reading->notes,
                  "line %" PRId64 ": the moves end in %s, but the Result tag's %s counts",
                  reading->token->line, pgn_result_text(game->result), pgn_result_text(tagged));
    }
    game->result = tagged;
}

static PgnStatus finish_game(Reading *reading, Stage last_stage) {
    PgnMovetext *movetext = &reading->reader->movetext;
    if (!reading->failed && last_stage == STAGE_TAGS && reading->reader->token_is_held) {
        apply_tags(reading);
    }
    if (!reading->failed && movetext->depth > 0) {
        error_set(reading->error, "bad_variation",
                  "the variation that \"(\" opens is never closed");
        fail_at(reading, movetext->branches[movetext->depth].line);
    }
    if (!reading->failed && pgn_game_failed(reading->game)) {
        error_out_of_memory(reading->error);
        fail_at(reading, reading->game->line);
    }
    if (reading->failed) {
        return PGN_GAME_REFUSED;
    }
    if (reading->has_stray_text) {
        note_title(reading, reading->error->line);
    }
    pgn_movetext_finish(movetext);
    settle_result(reading);
    return PGN_GAME_READ;
}

static PgnStatus finish_input(const Reading *reading) {
    PgnReader *reader = reading->reader;
    if (!reading->failed && (reader->game_count > 0 || reader->reported_failure)) {
        if (reading->game->nodes[PGN_ROOT].comment != 0) {
            notes_add(reading->notes, "passed over a comment after the last game");
        }
        return PGN_INPUT_ENDED;
    }
    if (!reading->failed) {
        error_set(reading->error, "no_games", "no game was found: expected PGN tags or moves");
    }
    reader->reported_failure = true;
    return PGN_INPUT_FAILED;
}

PgnStatus pgn_reader_next(PgnReader *reader, PgnGame *game, Buffer *notes, Error *error) {
    Reading reading = {.reader = reader,
                       .token = &reader->lexer.token,
                       .game = game,
                       .notes = notes,
                       .error = error};
    game->number = 0;
    if (!pgn_game_reset(game, &reader->usual_start)) {
        error_out_of_memory(error);
        const bool reported = reader->reported_failure;
        reader->reported_failure = true;
        return reported ? PGN_INPUT_ENDED : PGN_INPUT_FAILED;
    }
    pgn_movetext_begin(&reader->movetext, game);
    Stage last_stage = STAGE_BETWEEN_GAMES;
    while (reading.stage != STAGE_DONE && !(reading.failed && game->number == 0)) {
        last_stage = reading.stage;
        if (!reader->token_is_held) {
            reader->lexer.among_tags = reading.stage == STAGE_TAGS;
            pgn_lexer_next(&reader->lexer);
        }
        reader->token_is_held = false;
        take_token(&reading);
        if (reading.stage == STAGE_MOVES && !reading.failed && !reading.has_stray_text &&
            !reading.after_bare_number) {
            pgn_movetext_add_plain_moves(&reader->movetext, &reader->lexer);
        }
    }
    return game->number > 0 ? finish_game(&reading, last_stage) : finish_input(&reading);
}

bool pgn_reader_find(PgnReader *reader, int64_t number, PgnGame *game, Buffer *notes,
                     Error *error) {
    for (int64_t passed = 0;; passed++) {
        const bool is_wanted = passed + 1 == number;
        const PgnStatus status = pgn_reader_next(reader, game, is_wanted ? notes : NULL, error);
        if (status == PGN_INPUT_ENDED) {
            return error_set(error, "no_such_game",
                             "there is no game %" PRId64 ": the input holds %" PRId64, number,
                             passed);
        }
        if (status == PGN_INPUT_FAILED || is_wanted) {
            return status == PGN_GAME_READ;
        }
    }
}
