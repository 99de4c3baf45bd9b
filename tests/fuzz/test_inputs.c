// Replays the fuzzers' seeds and past findings, so that every build is held to them.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#include "base/file.h"
#include "base/folder.h"
#include "fuzz/targets.h"

enum {
    INPUT_LIMIT = 1 << 20,
};

typedef struct Replay {
    const char *folder;
    void (*target)(const char *input, size_t size);
    int input_count;
} Replay;

static bool replay_input(void *context, const char *path, Error *error) {
    Replay *replay = context;
    Buffer input = {0};
    const bool is_read = file_read(path, INPUT_LIMIT, &input, error);
    print_message("%s\n", path);
    replay->target(buffer_text(&input), input.length);
    replay->input_count++;
    buffer_free(&input);
    return is_read;
}

static void replay_folder(void **state) {
    Replay *replay = *state;
    Error error;
    assert_true(folder_walk(replay->folder, replay_input, replay, &error));
    assert_true(replay->input_count > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
#define FUZZ_TARGET(target_name)                                                                   \
    {.name = #target_name,                                                                         \
     .test_func = replay_folder,                                                                   \
     .initial_state = &(Replay){"tests/fuzz/inputs/" #target_name, fuzz_##target_name, 0}},
#include "fuzz/targets.def"
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
