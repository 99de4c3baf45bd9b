// kibitz-gate: reads lines of {"fen", "claims", "sentences"}, and for each writes the gate's
// rulings as [{"released", "text", "objection"}].
#include <stdio.h>
#include <string.h>

#include "chess/fen.h"
#include "llm/gate.h"
#include "llm_eval/stored_claim.h"
#include "render/json.h"

static bool read_claims(const json_t *item, Position *root, ClaimList *list) {
    const char *fen = json_string_value(json_object_get(item, "fen"));
    const json_t *claims = json_object_get(item, "claims");
    list->count = int_min((int)json_array_size(claims), CLAIM_LIST_CAPACITY);
    bool read = fen && fen_parse(fen, root, NULL, NULL);
    for (int i = 0; read && i < list->count; i++) {
        read = stored_claim_read(json_array_get(claims, (size_t)i), root, &list->claims[i]);
    }
    return read;
}

static bool judge_item(const json_t *item, ClaimList *list) {
    Position root;
    Gate *gate =
        read_claims(item, &root, list) ? gate_open(list->claims, list->count, &root) : NULL;
    if (!gate) {
        return false;
    }
    const json_t *sentences = json_object_get(item, "sentences");
    json_t *rulings = json_array();
    for (size_t i = 0; i < json_array_size(sentences); i++) {
        const json_t *sentence = json_array_get(sentences, i);
        const Ruling ruling =
            gate_judge(gate, json_string_value(sentence), json_string_length(sentence));
        json_array_append_new(rulings, json_pack("{s:b, s:s, s:o}", "released", ruling.released,
                                                 "text", ruling.text, "objection",
                                                 render_json_text(ruling.objection)));
    }
    json_dumpf(rulings, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(rulings);
    gate_close(gate);
    return true;
}

int main(void) {
    ClaimList *list = calloc(1, sizeof *list);
    char *line = NULL;
    size_t size = 0;
    bool done = list != NULL;
    for (int number = 1; done && getline(&line, &size, stdin) > 0; number++) {
        json_t *item = json_loads(line, 0, NULL);
        done = judge_item(item, list);
        json_decref(item);
        if (!done) {
            fprintf(stderr, "kibitz-gate: line %d holds no position with sound claims\n", number);
        }
    }
    free(line);
    free(list);
    return done ? 0 : 1;
}
