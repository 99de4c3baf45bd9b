// How the engine goes about a search: in which of Shashin's styles, and with which aids to deep
// analysis. All zero is the ordinary search. See docs/styles.md.
#ifndef KIBITZ_SEARCH_APPROACH_H
#define KIBITZ_SEARCH_APPROACH_H

#include <stdbool.h>

typedef enum StyleDegree {
    DEGREE_LOW,
    DEGREE_MIDDLE,
    DEGREE_HIGH,
    DEGREE_COUNT,
} StyleDegree;

// Any of the styles may be forced together. A forced style overrides `is_automatic`.
typedef struct StyleOptions {
    bool is_automatic; // take the style from the root's zone
    bool tal;          // counts as the middle degree
    bool capablanca;
    bool petrosian; // counts as the middle degree
    bool tal_degrees[DEGREE_COUNT];
    bool petrosian_degrees[DEGREE_COUNT];
} StyleOptions;

typedef enum TreeMode {
    TREE_OFF,
    TREE_SINGLE, // the main thread grows a tree, and plays its best move
    TREE_MULTI,  // the other threads grow one, and advise the main thread
} TreeMode;

enum {
    TREE_DEFAULT_STRATEGY = 20,
    TREE_MAX_STRATEGY = 100,
    TREE_DEFAULT_MIN_VISITS = 5,
    TREE_MAX_MIN_VISITS = 1000,
};

typedef struct DeepOptions {
    int full_depth_threads; // the last so many threads prune and reduce nothing
    int tree_mode;          // a TreeMode
    // For TREE_MULTI only: the percentage of visits to a leaf that expand it rather than search it
    // deeper, and the visits for which a new move counts as winning.
    int tree_strategy;
    int tree_min_visits;
} DeepOptions;

typedef struct Approach {
    StyleOptions style;
    DeepOptions deep;
} Approach;

#endif
