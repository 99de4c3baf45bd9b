// kibitz-gate: reads lines of {"fen", "claims", "sentences"}, and for each writes the gate's
// rulings as [{"released", "text", "objection"}].
#include <stdio.h>
#include <string.h>

#include "chess/fen.h"
#include "explain/check/sentences.h"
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

// Sentence by sentence, as a model's reply is judged: the ruling on the first that fails, if any.
static Ruling judge_text(const Gate *gate, const char *text) {
    Ruling ruling = {0};
    for (size_t length = 0; (length = sentence_length(text, true)) > 0; text += length) {
        ruling = gate_judge(gate, text, length);
        if (!ruling.released) {
            break;
        }
    }
    return ruling;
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
        const char *text = json_string_value(json_array_get(sentences, i));
        const Ruling ruling = judge_text(gate, text ? text : "");
        json_array_append_new(rulings, json_pack("{s:b, s:s, s:o}", "released", ruling.released,
                                                 "text", text ? text : "", "objection",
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
