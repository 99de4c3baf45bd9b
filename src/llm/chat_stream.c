#include "llm/chat_stream.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

enum {
    CAUSE_SIZE = 160,
};

void chat_refusal_cause(const char *body, char *cause, size_t size) {
    json_t *object = json_loads(body, 0, NULL);
    const json_t *inner = json_object_get(object, "error");
    const char *message = json_string_value(inner);
    if (!message) {
        message =
            json_string_value(json_object_get(json_is_object(inner) ? inner : object, "message"));
    }
    message = message ? message : body + strspn(body, " \r\n");
    utf8_copy_printable(cause, size, message, strcspn(message, "\r\n"));
    json_decref(object);
}

static void fail(ChatStream *stream, const char *cause) {
    stream->failed = true;
    stream->ended = true;
    error_set(&stream->failure, "model_failed", "%s", cause);
}

static void fail_for_size(ChatStream *stream, const char *what, int limit) {
    char cause[CAUSE_SIZE];
    (void)snprintf(cause, sizeof cause, "%s is too long: over %d bytes", what, limit);
    fail(stream, cause);
}

static void fail_as_told(ChatStream *stream, const char *body) {
    char cause[CAUSE_SIZE];
    chat_refusal_cause(body, cause, sizeof cause);
    fail(stream, *cause ? cause : "the server reported an error");
}

// Reasoning that the server has parsed comes in fields of its own, which are never read.
static void read_choice(ChatStream *stream, const json_t *choice) {
    const json_t *delta = json_object_get(choice, "delta");
    const json_t *message = delta ? delta : json_object_get(choice, "message");
    const char *text = json_string_value(json_object_get(message, "content"));
    if (text) {
        const size_t before = stream->speech.length;
        stream->retracted |= thought_filter_feed(&stream->thoughts, text, &stream->speech);
        stream->speech_length +=
            stream->speech.length > before ? stream->speech.length - before : 0;
    }
    const char *reason = json_string_value(json_object_get(choice, "finish_reason"));
    if (reason && *reason) {
        stream->finished = true;
        stream->cut_off = strcmp(reason, "stop") != 0;
    }
    if (stream->speech_length > CHAT_STREAM_MAX_SPEECH) {
        fail_for_size(stream, "the reply", CHAT_STREAM_MAX_SPEECH);
    }
}

static void read_object(ChatStream *stream, const char *text) {
    json_t *object = json_loads(text, 0, NULL);
    const json_t *error = json_object_get(object, "error");
    const char *kind = json_string_value(json_object_get(object, "object"));
    if (!json_is_object(object)) {
        fail(stream, "the reply is not a chat completion");
    } else if ((error && !json_is_null(error)) || (kind && strcmp(kind, "error") == 0)) {
        fail_as_told(stream, text);
    } else {
        read_choice(stream, json_array_get(json_object_get(object, "choices"), 0));
    }
    json_decref(object);
}

// The value of the line if it is this field, else NULL.
static const char *field_value(const char *line, const char *field) {
    const size_t length = strlen(field);
    return strncmp(line, field, length) == 0 ? line + length + strspn(line + length, " ") : NULL;
}

static void read_line(ChatStream *stream) {
    Buffer *line = &stream->line;
    if (line->length > 0 && line->data[line->length - 1] == '\r') {
        buffer_truncate(line, line->length - 1);
    }
    const char *text = buffer_text(line);
    const char *data = field_value(text, "data:");
    if (data && strcmp(data, "[DONE]") == 0) {
        stream->ended = true;
    } else if (data && *data) {
        read_object(stream, data);
    } else if (field_value(text, "error:")) {
        fail_as_told(stream, field_value(text, "error:"));
    } else if (!data && *text != ':' && !field_value(text, "event:") && !field_value(text, "id:") &&
               !field_value(text, "retry:")) {
        buffer_append_text(&stream->loose, text);
    }
    buffer_truncate(line, 0);
}

void chat_stream_feed(ChatStream *stream, const char *bytes, size_t size) {
    while (size > 0 && !stream->ended) {
        const char *newline = memchr(bytes, '\n', size);
        const size_t length = newline ? (size_t)(newline - bytes) : size;
        buffer_append(&stream->line, bytes, length);
        if (stream->line.length + stream->loose.length > CHAT_STREAM_MAX_LINE) {
            fail_for_size(stream, "a line of the reply", CHAT_STREAM_MAX_LINE);
        } else if (stream->line.failed || stream->speech.failed) {
            fail(stream, "memory ran out");
        } else if (newline) {
            read_line(stream);
        }
        const size_t used = newline ? length + 1 : length;
        bytes += used;
        size -= used;
    }
}

bool chat_stream_finish(ChatStream *stream, Error *error) {
    if (!stream->ended) {
        read_line(stream);
    }
    if (!stream->ended && !stream->finished && stream->loose.length > 0) {
        read_object(stream, buffer_text(&stream->loose));
    }
    if (stream->failed) {
        return error_set(error, "model_failed", "%s", stream->failure.message);
    }
    // Ollama reports a failure in no other way.
    return stream->finished || error_set(error, "model_failed", "the reply broke off");
}

void chat_stream_free(ChatStream *stream) {
    buffer_free(&stream->speech);
    buffer_free(&stream->line);
    buffer_free(&stream->loose);
}
