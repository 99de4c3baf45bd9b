// Binary files. No fuzzer guesses a key or a checksum, so each input is also tried with those
// mended.
#include <string.h>
#include <zlib.h>

#include "base/buffer.h"
#include "chess/movegen.h"
#include "eval/accumulators.h"
#include "fuzz/harness.h"
#include "fuzz/targets.h"
#include "knowledge/book.h"
#include "knowledge/experience_file.h"
#include "knowledge/polyglot.h"
#include "knowledge/tables/table_file.h"

enum {
    EXPERIENCE_RECORD_BYTES = 24,
};

static Buffer copy_of(const char *input, size_t size) {
    Buffer copy = {0};
    buffer_append(&copy, input, size);
    return copy;
}

static void read_book(const char *bytes, size_t size, const Game *game) {
    const ScratchFile file = scratch_file_create("book.bin", bytes, size);
    Error error = {0};
    Book *book = book_open(file.path, &error);
    if (book != NULL) {
        BookMoves moves;
        EXPECT(book_moves(book, game, &moves, &error));
        for (int i = 0; i < moves.count; i++) {
            EXPECT(move_is_legal(&game->position, moves.moves[i].move));
        }
        (void)book_verify(book, &(BookSize){0}, &error);
    } else {
        fuzz_expect_reason(&error);
    }
    book_close(book);
    scratch_file_remove(&file);
}

void fuzz_book(const char *input, size_t size) {
    const Game game = fuzz_busy_game();
    read_book(input, size, &game);
    Buffer mended = copy_of(input, size);
    for (size_t at = 0; at + POLYGLOT_ENTRY_SIZE <= size; at += POLYGLOT_ENTRY_SIZE) {
        uint8_t *bytes = (uint8_t *)mended.data + at;
        PolyglotEntry entry = polyglot_entry_read(bytes);
        entry.key = polyglot_key(&game.position, MOVE_NONE);
        polyglot_entry_write(entry, bytes);
    }
    read_book(buffer_text(&mended), size, &game);
    buffer_free(&mended);
}

static void read_network(const char *bytes, size_t size) {
    const ScratchFile file = scratch_file_create("fuzz.net", bytes, size);
    Network network;
    Error error = {0};
    if (network_open_file(&network, file.path, &error)) {
        const Position position = fuzz_busy_game().position;
        Accumulators *stack = accumulators_create(&network, &KERNEL_SCALAR);
        accumulators_reset(stack, &position);
        EXPECT(abs(accumulators_evaluate(stack, &position)) <= VALUE_EVALUATION_LIMIT);
        accumulators_destroy(stack);
        network_close(&network);
    } else {
        fuzz_expect_reason(&error);
    }
    scratch_file_remove(&file);
}

// The input is also repeated to fill a network of the smallest shape, all but its magic.
void fuzz_network(const char *input, size_t size) {
    read_network(input, size);
    const NetworkHeader shape = {
        .width = NETWORK_WIDTH_STEP,
        .king_bucket_count = 1,
        .output_bucket_count = NETWORK_OUTPUT_BUCKETS,
    };
    Network smallest;
    Error error;
    EXPECT(network_open_empty(&smallest, &shape, &error));
    char *bytes = smallest.owned_bytes;
    for (size_t at = sizeof shape.magic; size > 0 && at < smallest.size; at += size) {
        memcpy(bytes + at, input, size < smallest.size - at ? size : smallest.size - at);
    }
    ((NetworkHeader *)bytes)->checksum = network_checksum(bytes, smallest.size);
    read_network(bytes, smallest.size);
    network_close(&smallest);
}

#define TABLE_NAME "KQvK.dtm1"

static void read_table(const char *bytes, size_t size) {
    const ScratchFile file = scratch_file_create(TABLE_NAME, bytes, size);
    const Material material = material_of(material_parse("KQvK"));
    Entry *table = NULL;
    size_t size_on_disk;
    const TableFileState state =
        table_file_read(file.folder, &material, METRIC_MATE, &table, &size_on_disk);
    EXPECT(state == (table != NULL ? TABLE_FILE_SOUND : TABLE_FILE_DAMAGED));
    free(table);
    scratch_file_remove(&file);
}

void fuzz_table(const char *input, size_t size) {
    read_table(input, size);
    Buffer mended = {0};
    buffer_printf(&mended, "kibitz table 1 " TABLE_NAME " %08lx\n",
                  crc32_z(0, (const Bytef *)input, size));
    buffer_append(&mended, input, size);
    read_table(mended.data, mended.length);
    buffer_free(&mended);
}

static void read_experience(const char *name, const char *input, size_t size) {
    const Position position = fuzz_busy_game().position;
    Experience experience;
    experience_init(&experience, EXPERIENCE_EXP);
    const uint64_t key =
        experience_record_make(&experience, &position, MOVE_NONE, 1, (Score){0}).key;
    Buffer mended = copy_of(input, size);
    // Every other record keeps its own key.
    for (size_t at = 0; at + sizeof key <= size; at += 2 * EXPERIENCE_RECORD_BYTES) {
        memcpy(mended.data + at, &key, sizeof key);
    }

    const ScratchFile file = scratch_file_create(name, buffer_text(&mended), size);
    Error error = {0};
    if (!experience_file_read(file.path, &experience, &(ExperienceTally){0}, &error)) {
        fuzz_expect_reason(&error);
    }
    ExperienceMove moves[MAX_MOVES];
    for (int i = experience_moves(&experience, &position, moves) - 1; i >= 0; i--) {
        EXPECT(move_is_legal(&position, moves[i].move));
    }
    scratch_file_remove(&file);
    buffer_free(&mended);
    experience_free(&experience);
}

void fuzz_experience(const char *input, size_t size) {
    read_experience("experience.exp", input, size);
    read_experience("experience.bin", input, size);
}
