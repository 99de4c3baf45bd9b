#include "tuner/dataset.h"

#include <errno.h>
#include <math.h>
#include <string.h>

#include "base/line_reader.h"
#include "base/parse.h"
#include "chess/fen.h"
#include "eval/classical.h"
#include "eval/features.h"

enum {
    HELD_OUT_ONE_IN = 10,
    LABEL_LIMIT = 32767,
    ROUNDING_TOLERANCE = 2, // the evaluation rounds each side's sum, and the discount
};

static uint16_t discount_slot(Discount discount) {
    return (uint16_t)(discount.term == TERM_COUNT ? NO_SLOT
                                                  : slot_of(discount.term, discount.grade));
}

// Merges the instances of each slot, and drops those that cancel between the sides.
static uint16_t collect_features(const Trace *trace, Feature features[TRACE_INSTANCE_LIMIT]) {
    int16_t counts[SLOT_COUNT] = {0};
    for (int i = 0; i < trace->instance_count; i++) {
        const TraceInstance *instance = &trace->instances[i];
        const int slot = slot_of(instance->term, instance->grade);
        const int count = instance->color == WHITE ? instance->count : -instance->count;
        counts[slot] = (int16_t)(counts[slot] + count);
    }
    uint16_t feature_count = 0;
    for (int i = 0; i < trace->instance_count; i++) {
        const TraceInstance *instance = &trace->instances[i];
        const int slot = slot_of(instance->term, instance->grade);
        if (counts[slot] != 0 && term_info(instance->term)->sense != SENSE_DISCOUNT) {
            features[feature_count++] = (Feature){(uint16_t)slot, counts[slot]};
            counts[slot] = 0;
        }
    }
    return feature_count;
}

static void count_usage(Model *usage, const Trace *trace, float middlegame_share) {
    for (int i = 0; i < trace->instance_count; i++) {
        float *uses = usage->slots[slot_of(trace->instances[i].term, trace->instances[i].grade)];
        uses[MIDDLEGAME] += middlegame_share;
        uses[ENDGAME] += 1.0F - middlegame_share;
    }
}

static bool add_position(Dataset *dataset, const Model *shipped, const Position *position,
                         Value label, Error *error) {
    const bool held_out = position->key % HELD_OUT_ONE_IN == 0;
    SampleSet *set = held_out ? &dataset->held_out : &dataset->training;
    Trace trace;
    classical_trace(position, &trace);
    Feature features[TRACE_INSTANCE_LIMIT];
    const Sample sample = {
        .first_feature = set->features.length / sizeof(Feature),
        .feature_count = collect_features(&trace, features),
        .discounts = {discount_slot(trace.discounts[WHITE]), discount_slot(trace.discounts[BLACK])},
        .middlegame_share = (float)trace.phase / PHASE_FULL,
        .target = expected_score((float)(position->side_to_move == WHITE ? label : -label)),
    };
    if (fabsf(model_value(shipped, &sample, features) - (float)trace.value) > ROUNDING_TOLERANCE) {
        return error_set(error, "model_mismatch",
                         "the tuner's model and the evaluation disagree on this position");
    }
    if (!held_out) {
        count_usage(&dataset->usage, &trace, sample.middlegame_share);
    }
    buffer_append(&set->samples, &sample, sizeof sample);
    buffer_append(&set->features, features, sample.feature_count * sizeof(Feature));
    return set->samples.failed || set->features.failed ? error_out_of_memory(error) : true;
}

static void grant_castling(Position *position) {
    Setup setup;
    position_to_setup(position, &setup);
    for (Color color = WHITE; color <= BLACK; color++) {
        if (position_king(position, color) == square_relative(color, E1)) {
            setup.castling_rooks |= position_pieces(position, color, ROOK) & ROOK_FILES &
                                    bitboard_relative_rank(color, RANK_1);
        }
    }
    position_init(position, &setup);
}

static char *strip_blanks(char *text) {
    size_t length = strlen(text);
    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t')) {
        text[--length] = '\0';
    }
    return text + strspn(text, " \t");
}

static bool add_line(Dataset *dataset, const Model *shipped, char *line, Error *error) {
    char *separator = strchr(line, ';');
    if (separator == NULL) {
        return error_set(error, "bad_label", "expected FEN;value, but there is no semicolon");
    }
    *separator = '\0';
    int64_t label = 0;
    if (!parse_integer(strip_blanks(separator + 1), -LABEL_LIMIT, LABEL_LIMIT, &label)) {
        return error_set(error, "bad_label", "the value must be a whole number from %d to %d",
                         -LABEL_LIMIT, LABEL_LIMIT);
    }
    Position position;
    if (!fen_parse(line, &position, NULL, error)) {
        return false;
    }
    if (dataset->assume_castling && position.castling_rooks == 0) {
        grant_castling(&position);
    }
    return add_position(dataset, shipped, &position, (Value)label, error);
}

static bool add_lines(Dataset *dataset, LineReader *reader, Error *error) {
    Model shipped;
    model_init_shipped(&shipped);
    LineStatus status = line_reader_next(reader, error);
    for (; status == LINE_READ; status = line_reader_next(reader, error)) {
        if (!line_reader_is_blank(reader) &&
            !add_line(dataset, &shipped, reader->line.data, error)) {
            error->line = reader->number;
            return false;
        }
    }
    return status == LINE_END;
}

bool dataset_load(Dataset *dataset, const char *path, Error *error) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return error_set(error, "cannot_read", "%s", strerror(errno));
    }
    LineReader reader = {.file = file, .limit = FEN_MAX_INPUT};
    const bool loaded = add_lines(dataset, &reader, error);
    line_reader_free(&reader);
    fclose(file);
    if (loaded &&
        (sample_set_size(&dataset->training) == 0 || sample_set_size(&dataset->held_out) == 0)) {
        return error_set(error, "too_few_positions",
                         "too few different positions to fit some and hold out a tenth");
    }
    return loaded;
}

void dataset_free(Dataset *dataset) {
    buffer_free(&dataset->training.samples);
    buffer_free(&dataset->training.features);
    buffer_free(&dataset->held_out.samples);
    buffer_free(&dataset->held_out.features);
}
