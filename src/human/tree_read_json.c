// A tree as nested nodes, or as a list of nodes that name their parents.
#include <stdio.h>
#include <string.h>

#include "human/tree_links.h"
#include "human/tree_number.h"
#include "human/tree_read.h"

enum {
    NAME_SIZE = 32,
};

static const char *const LABEL_KEYS[] = {"move", "reply", "label", "name", "san", NULL};
static const char *const CHILDREN_KEYS[] = {"children", "moves", "replies", NULL};
static const char *const PROBABILITY_KEYS[] = {"probability", "prob", "p", NULL};

typedef struct JsonReader {
    Tree *tree;
    bool has_goal;
    int ranked_node; // any one, or NO_NODE
    json_t *objects; // of each node in turn
} JsonReader;

static json_t *member(const json_t *object, const char *key) {
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

static json_t *first_member(const json_t *object, const char *const *keys) {
    json_t *value = NULL;
    for (; !value && *keys; keys++) {
        value = member(object, *keys);
    }
    return value;
}

// Names and ids may be numbers. "" for anything else.
static const char *name_of(const json_t *value, char digits[NAME_SIZE]) {
    if (json_is_number(value)) {
        snprintf(digits, NAME_SIZE, "%.15g", json_number_value(value));
        return digits;
    }
    return json_is_string(value) ? json_string_value(value) : "";
}

// Leaves `number` as NAN if there is no value.
static bool read_number(const Tree *tree, int node, const json_t *value, const char *what,
                        TreeNumber *number, Error *error) {
    *number = (TreeNumber){.value = value ? json_number_value(value) : NAN};
    const char *text = json_string_value(value);
    bool read = !value || (json_is_number(value) && fabs(number->value) <= TREE_MAX_MAGNITUDE);
    if (text) {
        read = strcmp(what, "score") == 0 ? tree_score_parse(text, number)
                                          : tree_number_parse(text, number);
        read = read && !(number->mark == ',' && number->may_be_grouped);
    }
    return read || tree_refuse(tree, node, error, "bad_number",
                               "the %s must be a number, such as 0.5", what);
}

static void read_evaluation(const json_t *evaluation, TreeNode *node) {
    const json_t *mate = member(evaluation, "mate");
    const json_t *amount = mate ? mate : member(evaluation, "cp");
    node->has_evaluation =
        json_is_integer(amount) && fabs(json_number_value(amount)) < SCORE_RANK_MATE;
    if (node->has_evaluation) {
        node->evaluation =
            (Score){mate ? SCORE_MATE : SCORE_CENTIPAWNS, (int)json_integer_value(amount)};
    }
}

static bool read_attributes(JsonReader *reader, int index, const json_t *object, Error *error) {
    Tree *tree = reader->tree;
    const json_t *rank = member(object, "rank");
    const json_t *turn = member(object, "turn");
    TreeNumber probability;
    TreeNumber score;
    TreeNumber value;
    if (!read_number(tree, index, first_member(object, PROBABILITY_KEYS), "probability",
                     &probability, error) ||
        !read_number(tree, index, member(object, "score"), "score", &score, error) ||
        !read_number(tree, index, rank ? rank : member(object, "value"), rank ? "rank" : "value",
                     &value, error) ||
        (turn && !tree_take_turn(tree, index, json_is_string(turn) ? json_string_value(turn) : "?",
                                 error))) {
        return false;
    }
    TreeNode *node = &tree->nodes[index];
    node->probability = probability.value;
    node->is_percentage = probability.is_percentage;
    node->score = score.value;
    node->value = value.value;
    node->must_be_leaf = rank != NULL;
    reader->ranked_node = rank ? index : reader->ranked_node;
    read_evaluation(member(object, "evaluation"), node);
    return true;
}

static bool add_node(JsonReader *reader, int parent, json_t *object, Error *error) {
    char digits[NAME_SIZE];
    const char *label = name_of(first_member(object, LABEL_KEYS), digits);
    const int node = tree_add(reader->tree, parent, label, error);
    if (node == NO_NODE) {
        return false;
    }
    if (member(object, "move") && member(object, "reply")) {
        return tree_refuse(reader->tree, node, error, "bad_tree",
                           "a node is one move; list its replies as its \"children\"");
    }
    return (json_array_append(reader->objects, object) == 0 || error_out_of_memory(error)) &&
           read_attributes(reader, node, object, error);
}

static bool is_list_of_objects(const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!json_is_object(json_array_get(list, i))) {
            return false;
        }
    }
    return json_is_array(list);
}

// The nodes that have been added are also the queue of those whose children are still to come.
static bool read_nested(JsonReader *reader, json_t *root, Error *error) {
    bool read = add_node(reader, NO_NODE, root, error);
    for (int node = 0; read && node < reader->tree->count; node++) {
        const json_t *object = json_array_get(reader->objects, (size_t)node);
        const json_t *children =
            json_is_array(object) ? object : first_member(object, CHILDREN_KEYS);
        if (children && !is_list_of_objects(children)) {
            return tree_refuse(reader->tree, node, error, "bad_tree",
                               "its \"children\" must be a list of objects");
        }
        for (size_t i = 0; read && i < json_array_size(children); i++) {
            read = add_node(reader, node, json_array_get(children, i), error);
        }
    }
    return read;
}

static bool read_listed(JsonReader *reader, const json_t *list, Error *error) {
    if (!is_list_of_objects(list)) {
        return error_set(error, "bad_tree", "\"nodes\" must be a list of objects");
    }
    TreeLinks links = {0};
    bool read = true;
    for (size_t i = 0; read && i < json_array_size(list); i++) {
        json_t *object = json_array_get(list, i);
        char id[NAME_SIZE];
        char parent_id[NAME_SIZE];
        read = add_node(reader, NO_NODE, object, error) &&
               tree_links_add(&links, reader->tree, (int)i, name_of(member(object, "id"), id),
                              name_of(member(object, "parent"), parent_id), error);
    }
    read = read && tree_links_join(&links, reader->tree, error);
    tree_links_free(&links);
    return read;
}

static bool read_goal(JsonReader *reader, const json_t *goal, Error *error) {
    const char *word = json_is_string(goal) ? json_string_value(goal) : "";
    reader->has_goal = true;
    reader->tree->goal = strncmp(word, "max", 3) == 0 ? TREE_MAXIMIZE : TREE_MINIMIZE;
    return reader->tree->goal == TREE_MAXIMIZE || strncmp(word, "min", 3) == 0 ||
           error_set(error, "bad_tree", "the \"goal\" is \"minimize\" or \"maximize\"");
}

static bool read_heading(JsonReader *reader, const json_t *top, Buffer *notes, Error *error) {
    const json_t *version = member(top, "version");
    const json_t *fen = member(top, "fen");
    const json_t *rating = member(top, "rating");
    const json_t *goal = member(top, "goal");
    char digits[NAME_SIZE];
    return (!version || tree_take_version(json_number_value(version), error)) &&
           (!fen || tree_take_fen(reader->tree, name_of(fen, digits), notes, error)) &&
           (!rating || tree_take_rating(reader->tree, json_number_value(rating), error)) &&
           (!goal || read_goal(reader, goal, error));
}

// Ranks are minimised and values maximised, unless the tree says otherwise.
static bool settle_goal(const JsonReader *reader, Error *error) {
    Tree *tree = reader->tree;
    if (reader->has_goal) {
        return reader->ranked_node == NO_NODE || tree->goal == TREE_MINIMIZE ||
               tree_refuse(tree, reader->ranked_node, error, "bad_tree",
                           "it has a rank, but the goal is to maximize; give it a value");
    }
    for (int node = 0; node < tree->count; node++) {
        const TreeNode *leaf = &tree->nodes[node];
        if (leaf->child_count == 0 && !leaf->must_be_leaf && !isnan(leaf->value)) {
            tree->goal = TREE_MAXIMIZE;
            return reader->ranked_node == NO_NODE ||
                   tree_refuse(tree, node, error, "bad_tree",
                               "this leaf has a value, while others have ranks");
        }
    }
    return true;
}

bool tree_read_json(const json_t *document, Tree *tree, Buffer *notes, Error *error) {
    if (json_is_null(json_object_get(document, "tree"))) {
        return error_set(error, "bad_tree", "this result has no tree");
    }
    json_t *inner = member(document, "tree");
    json_t *top = inner ? inner : (json_t *)document;
    json_t *root = member(top, "root");
    const json_t *list = member(top, "nodes");
    JsonReader reader = {.tree = tree, .ranked_node = NO_NODE, .objects = json_array()};
    const bool read = read_heading(&reader, top, notes, error) &&
                      (list ? read_listed(&reader, list, error)
                            : read_nested(&reader, root ? root : top, error)) &&
                      tree_arrange(tree, error) && settle_goal(&reader, error);
    json_decref(reader.objects);
    return read;
}
