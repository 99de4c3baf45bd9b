// Binary files. No fuzzer guesses a key or a checksum, so each input is also tried with those
// mended.
#include <math.h>
#include <stdalign.h>
#include <string.h>
#include <zlib.h>

#include "base/buffer.h"
#include "base/digest.h"
#include "base/journal.h"
#include "chess/movegen.h"
#include "eval/accumulators.h"
#include "fuzz/harness.h"
#include "fuzz/targets.h"
#include "human/weights_embedded.h"
#include "human/weights_file.h"
#include "knowledge/book.h"
#include "knowledge/experience_file.h"
#include "knowledge/polyglot.h"
#include "knowledge/tables/syzygy_file.h"
#include "knowledge/tables/table_file.h"

enum {
    EXPERIENCE_RECORD_BYTES = 24,
    HUMAN_HEADER_BYTES = 24, // which end with the checksum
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

static void read_human_model(const char *bytes, size_t size, ScorerWeights *weights) {
    const ScratchFile file = scratch_file_create("fuzz.model", bytes, size);
    Error error = {0};
    if (scorer_weights_read(file.path, weights, &error)) {
        for (size_t i = 0; i < SCORER_WEIGHT_COUNT; i++) {
            EXPECT(isfinite(((const float *)weights)[i]));
        }
    } else {
        fuzz_expect_reason(&error);
    }
    scratch_file_remove(&file);
}

// The input is also written over the first weights of a whole model.
void fuzz_human_model(const char *input, size_t size) {
    ScorerWeights *weights = aligned_alloc(alignof(ScorerWeights), sizeof *weights);
    EXPECT(weights != NULL);
    read_human_model(input, size, weights);

    Buffer model = copy_of(embedded_human_model, embedded_human_model_size);
    char *body = model.data + HUMAN_HEADER_BYTES;
    const size_t body_size = model.length - HUMAN_HEADER_BYTES;
    memcpy(body, input, size < body_size ? size : body_size);
    const uint64_t checksum = digest_bytes(DIGEST_START, body, body_size);
    memcpy(body - sizeof checksum, &checksum, sizeof checksum);
    read_human_model(model.data, model.length, weights);
    buffer_free(&model);
    free(weights);
}

// The first line is the file's name, and the rest its bytes.
void fuzz_syzygy_header(const char *input, size_t size) {
    const size_t name_length = strcspn(input, "\n");
    Buffer name = copy_of(input, name_length);
    if (syzygy_name_men(buffer_text(&name)) > 0 && name_length < size) {
        const ScratchFile file =
            scratch_file_create(name.data, input + name_length + 1, size - name_length - 1);
        const char *fault = syzygy_file_fault(file.path, name.data);
        EXPECT(fault == NULL || fault[0] != '\0');
        scratch_file_remove(&file);
    }
    buffer_free(&name);
}

// Whatever a journal holds, a result that is added must be there for the next run.
void fuzz_journal(const char *input, size_t size) {
    static const char SETTINGS[] = "settings";
    const ScratchFile file = scratch_file_create("fuzz.resume", input, size);
    Buffer result = copy_of(input, size);
    const uint64_t key = digest_bytes(DIGEST_START, input, size);
    Error error = {0};
    Journal *journal = journal_open(file.path, SETTINGS, false, &error);
    if (journal != NULL) {
        const int64_t saved_count = journal_saved_count(journal);
        EXPECT(journal_add(journal, key, &result, &error));
        journal_close(journal);
        journal = journal_open(file.path, SETTINGS, false, &error);
        EXPECT(journal != NULL && journal_saved_count(journal) == saved_count + 1);
        EXPECT(journal_find(journal, key, &result) && result.length == size);
        journal_close(journal);
    } else {
        fuzz_expect_reason(&error);
    }
    buffer_free(&result);
    scratch_file_remove(&file);
}
