// Puts a file into the program. C17 cannot include binary data, but the assembler can.
#ifndef KIBITZ_BASE_EMBED_H
#define KIBITZ_BASE_EMBED_H

// Defines three symbols, which the caller declares as it needs them: `name`, the bytes, aligned for
// vector loads; `name_end`, just past them; and `name_size`, a uint64_t. The compiler does not see
// the file, so the build must name it as a dependency, and compile without LTO.
// clang-format off
#define EMBED_BYTES(name, file)                                                                    \
    __asm__(".pushsection .rodata\n"                                                               \
            ".global " #name ", " #name "_end, " #name "_size\n"                                   \
            ".hidden " #name ", " #name "_end, " #name "_size\n"                                   \
            ".balign 64\n"                                                                         \
            #name ": .incbin \"" file "\"\n"                                                       \
            #name "_end: .balign 8\n"                                                              \
            #name "_size: .quad " #name "_end - " #name "\n"                                       \
            ".popsection\n")
// clang-format on

#endif
