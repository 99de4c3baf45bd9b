// The cache: what it drops, its budget, and many threads at once.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "base/thread.h"
#include "server/cache.h"

enum {
    THREAD_COUNT = 4,
    KEY_COUNT = 30,
};

// Random, so that it cannot be compressed.
typedef struct Value {
    uint64_t words[125];
} Value;

static Value value_for(int number) {
    Random random = {(uint64_t)number};
    Value value;
    for (int i = 0; i < 125; i++) {
        value.words[i] = random_next(&random);
    }
    return value;
}

static void put(Cache *cache, int number) {
    char key[16];
    snprintf(key, sizeof key, "%d", number);
    const Value value = value_for(number);
    cache_put(cache, key, &value, sizeof value);
}

static bool get(Cache *cache, int number, Value *value) {
    char key[16];
    snprintf(key, sizeof key, "%d", number);
    return cache_get(cache, key, value, sizeof *value);
}

static void test_the_least_recently_used_goes_first(void **state) {
    (void)state;
    Cache *cache = cache_open(sizeof(Value) * 5 / 2);
    Value value;
    put(cache, 1);
    put(cache, 2);
    put(cache, 2);
    assert_true(get(cache, 1, &value));
    put(cache, 3);
    assert_false(get(cache, 2, &value));
    assert_true(get(cache, 1, &value));
    assert_true(get(cache, 3, &value));
    assert_false(cache_get(cache, "3", &value, sizeof value - 1));
    assert_int_equal(cache_usage(cache).entries, 2);
    cache_close(cache);
}

typedef struct User {
    Cache *cache;
    Thread thread;
    Random random;
    int wrong_count;
} User;

static void use_cache(void *argument) {
    User *user = argument;
    for (int i = 0; i < 2000; i++) {
        const int number = (int)random_below(&user->random, KEY_COUNT);
        const Value expected = value_for(number);
        Value value;
        if (get(user->cache, number, &value)) {
            user->wrong_count += memcmp(&value, &expected, sizeof value) != 0;
        } else {
            put(user->cache, number);
        }
    }
}

static void test_threads_get_what_was_stored_within_the_budget(void **state) {
    (void)state;
    const size_t budget = sizeof(Value) * KEY_COUNT / 2;
    Cache *cache = cache_open(budget);
    User users[THREAD_COUNT];
    for (int i = 0; i < THREAD_COUNT; i++) {
        users[i] = (User){.cache = cache, .random = {(uint64_t)i}};
        assert_true(thread_start(&users[i].thread, use_cache, &users[i]));
    }
    for (int i = 0; i < THREAD_COUNT; i++) {
        thread_join(&users[i].thread);
        assert_int_equal(users[i].wrong_count, 0);
    }
    const CacheUsage usage = cache_usage(cache);
    assert_true(usage.hits > 0 && usage.misses > KEY_COUNT && usage.bytes <= budget);
    cache_close(cache);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_least_recently_used_goes_first),
        cmocka_unit_test(test_threads_get_what_was_stored_within_the_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
