#include "human/weights_embedded.h"

// The build defines HUMAN_MODEL_FILE. C17 cannot include binary data, but the assembler can.
__asm__(".pushsection .rodata\n"
        ".global embedded_human_model, embedded_human_model_size\n"
        ".hidden embedded_human_model, embedded_human_model_size\n"
        ".balign 8\n"
        "embedded_human_model:\n"
        ".incbin \"" HUMAN_MODEL_FILE "\"\n"
        "1:\n"
        ".balign 8\n"
        "embedded_human_model_size:\n"
        ".quad 1b - embedded_human_model\n"
        ".popsection\n");
