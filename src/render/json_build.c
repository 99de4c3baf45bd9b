#include "render/json_build.h"

#include "chess/san.h"
#include "chess/uci_move.h"

json_t *render_json_join(json_t *object, json_t *more) {
    if (json_object_update_new(object, more) != 0) {
        json_decref(object);
        return NULL;
    }
    return object;
}

json_t *render_json_append(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) != 0) {
        json_decref(array);
        return NULL;
    }
    return array;
}

json_t *render_json_set(json_t *object, const char *name, json_t *value) {
    if (json_object_set_new(object, name, value) != 0) {
        json_decref(object);
        return NULL;
    }
    return object;
}

json_t *render_json_take_text(Buffer *text) {
    json_t *string = text->failed ? NULL : json_string(buffer_text(text));
    buffer_free(text);
    return string;
}

json_t *render_json_move(const Position *position, Move move) {
    return json_pack("{ss ss}", "move",
                     uci_move_format(move, position_needs_chess960(position)).text, "san",
                     san_format(position, move).text);
}
