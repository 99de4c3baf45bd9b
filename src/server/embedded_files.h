// The files inside the program: the page and the OpenAPI file. cmake/EmbedFiles.cmake lists them.
#ifndef KIBITZ_SERVER_EMBEDDED_FILES_H
#define KIBITZ_SERVER_EMBEDDED_FILES_H

typedef struct EmbeddedFile {
    const char *path; // as in a URL; NULL ends a list
    const char *bytes;
    const char *end;
} EmbeddedFile;

extern const EmbeddedFile EMBEDDED_FILES[];

// Defines `name` and `name_end`. C17 cannot include binary data, but the assembler can.
// NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared
// clang-format off
#define EMBED_FILE(name, file)                                                                     \
    __asm__(".pushsection .rodata\n"                                                               \
            ".global " #name ", " #name "_end\n"                                                   \
            ".hidden " #name ", " #name "_end\n"                                                   \
            #name ": .incbin \"" file "\"\n"                                                       \
            #name "_end: .popsection\n");                                                          \
    extern const char name[], name##_end[]
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)

#endif
