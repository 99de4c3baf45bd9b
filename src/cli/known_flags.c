#include "cli/known_flags.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "base/digest.h"
#include "base/folder.h"
#include "cli/input.h"
#include "cli/output.h"

static const char DEFAULT_NAME[] = "default";

bool known_flags_database_path(const Arguments *arguments, bool prepare, Buffer *path,
                               Error *error) {
    const char *named = arguments_text(arguments, "db");
    if (named && !*named) {
        return error_set(error, "no_database", "--db needs the name of a file");
    }
    named = named && strcmp(named, DEFAULT_NAME) != 0 ? named : getenv("KIBITZ_DB");
    if (named && *named && strcmp(named, DEFAULT_NAME) != 0) {
        buffer_append_text(path, named);
        return !path->failed || error_out_of_memory(error);
    }
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data && data[0] == '/') {
        buffer_printf(path, "%s/kibitz", data);
    } else if (home && *home) {
        buffer_printf(path, "%s/.local/share/kibitz", home);
    } else {
        return error_set(error, "no_database",
                         "HOME is not set, so name a database with --db FILE");
    }
    if (prepare && !path->failed && !folder_make(path->data, error)) {
        return false;
    }
    buffer_append_text(path, "/games.db");
    return !path->failed || error_out_of_memory(error);
}

Database *known_flags_open_database(const Arguments *arguments, Error *error) {
    Buffer path = {0};
    Database *database = known_flags_database_path(arguments, false, &path, error)
                             ? database_open(path.data, DATABASE_READ, error)
                             : NULL;
    buffer_free(&path);
    return database;
}

bool known_flags_open(const Arguments *arguments, KnownPlay *known, Error *error) {
    *known = (KnownPlay){0};
    if (arguments_has(arguments, "db")) {
        known->database = known_flags_open_database(arguments, error);
        if (!known->database) {
            return false;
        }
    }
    const char *book = arguments_text(arguments, "book");
    known->book = book ? book_open(book, error) : NULL;
    return !book || known->book;
}

void known_flags_close(KnownPlay *known) {
    database_close(known->database);
    book_close(known->book);
    *known = (KnownPlay){0};
}

static bool read_repertoire(const Arguments *arguments, const char *path,
                            const PieceLetters *letters, Repertoire *repertoire) {
    Error error;
    Buffer notes = {0};
    PgnReader *reader = pgn_reader_open(path, letters, &error);
    const bool read = reader && repertoire_read(repertoire, reader, &notes, &error);
    output_notes(input_name(path), &notes);
    if (!read) {
        output_refusal(arguments, reader ? input_name(path) : NULL, &error);
    }
    pgn_reader_close(reader);
    buffer_free(&notes);
    return read;
}

bool known_flags_repertoire(const Arguments *arguments, const char *flag,
                            const PieceLetters *letters, Repertoire *repertoire) {
    for (int i = 0; i < arguments->given_count; i++) {
        const GivenFlag *given = &arguments->given[i];
        if (strcmp(given->flag->name, flag) == 0 &&
            !read_repertoire(arguments, given->value, letters, repertoire)) {
            return false;
        }
    }
    return true;
}

// These files are too large to read whole, so their size and time stand for their contents.
static void describe_file(Buffer *text, const char *flag, const char *path) {
    struct stat status;
    if (path && stat(path, &status) == 0) {
        const uint64_t digest = digest_number(DIGEST_START, (uint64_t)status.st_size);
        buffer_printf(text, " %s=%" PRIx64, flag, digest_number(digest, (uint64_t)status.st_mtime));
    }
}

void known_flags_describe(const Arguments *arguments, const Repertoire *repertoire, Buffer *text) {
    if (repertoire->count > 0) {
        buffer_printf(text, " repertoire=%" PRIx64, repertoire_digest(repertoire));
    }
    Buffer path = {0};
    if (arguments_has(arguments, "db") &&
        known_flags_database_path(arguments, false, &path, NULL)) {
        describe_file(text, "db", path.data);
    }
    buffer_free(&path);
    describe_file(text, "book", arguments_text(arguments, "book"));
}
