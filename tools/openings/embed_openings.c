// Usage: embed_openings ECO_FILE OUTPUT
// Writes the C source of BUILTIN_OPENINGS, so that the program reads no file when it starts.
#include <inttypes.h>
#include <stdio.h>

#include "base/file.h"
#include "knowledge/openings.h"

static void append_source(Buffer *source, const Openings *openings) {
    buffer_append_text(source, "#include \"knowledge/openings.h\"\n\n"
                               "static const OpeningEntry ENTRIES[] = {\n");
    for (size_t i = 0; i < openings->count; i++) {
        const OpeningEntry *entry = &openings->entries[i];
        buffer_printf(source, "{0x%016" PRIx64 ", %" PRIu32 ", %d},\n", entry->key, entry->text,
                      entry->inherited);
    }
    buffer_append_text(source, "};\n\nstatic const unsigned char TEXTS[] = {\n");
    for (size_t i = 0; i < openings->text_size; i++) {
        const unsigned char byte = (unsigned char)openings->texts[i];
        buffer_printf(source, "%d,%s", byte, byte == '\0' ? "\n" : "");
    }
    buffer_printf(source,
                  "};\n\nconst Openings BUILTIN_OPENINGS = "
                  "{ENTRIES, %zu, (const char *)TEXTS, sizeof TEXTS};\n",
                  openings->count);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: embed_openings ECO_FILE OUTPUT\n", stderr);
        return 2;
    }
    Error error;
    Buffer source = {0};
    Openings *openings = openings_load((const char *const *)&argv[1], 1, &error);
    if (openings) {
        append_source(&source, openings);
    }
    const bool written = openings && (source.failed ? error_out_of_memory(&error)
                                                    : file_write_atomically(argv[2], source.data,
                                                                            source.length, &error));
    if (!written) {
        fprintf(stderr, "embed_openings: %s\n", error.message);
    }
    openings_free(openings);
    buffer_free(&source);
    return written ? 0 : 1;
}
