#include "fuzz/harness.h"

#include <stdio.h>
#include <unistd.h>

#include "chess/fen.h"

_Noreturn void fuzz_fail(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: expected %s\n", file, line, condition);
    abort();
}

void fuzz_expect_reason(const Error *error) {
    EXPECT(error->code != NULL && error->message[0] != '\0');
}

Game fuzz_busy_game(void) {
    static const char FEN[] =
        "r3k2r/1P1nqppp/2p2n2/pB1pP1B1/1b4b1/2N2N2/P1PQ1PPP/R3K2R w KQkq d6 0 12";
    Position position;
    Error error;
    EXPECT(fen_parse(FEN, &position, NULL, &error));
    Game game;
    game_init(&game, &position);
    return game;
}

ScratchFile scratch_file_create(const char *name, const void *bytes, size_t size) {
    ScratchFile file = {.folder = P_tmpdir "/kibitz-fuzz-XXXXXX"};
    EXPECT(mkdtemp(file.folder) != NULL);
    snprintf(file.path, sizeof file.path, "%s/%s", file.folder, name);
    FILE *stream = fopen(file.path, "wb");
    EXPECT(stream != NULL);
    EXPECT(fwrite(bytes, 1, size, stream) == size);
    EXPECT(fclose(stream) == 0);
    return file;
}

void scratch_file_remove(const ScratchFile *file) {
    EXPECT(unlink(file->path) == 0 && rmdir(file->folder) == 0);
}
