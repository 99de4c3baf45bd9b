#include "eval/network_embedded.h"

// The build defines NETWORK_FILE. C17 cannot include binary data, but the assembler can.
__asm__(".pushsection .rodata\n"
        ".global embedded_network, embedded_network_size\n"
        ".hidden embedded_network, embedded_network_size\n"
        ".balign 64\n"
        "embedded_network:\n"
        ".incbin \"" NETWORK_FILE "\"\n"
        "1:\n"
        ".balign 8\n"
        "embedded_network_size:\n"
        ".quad 1b - embedded_network\n"
        ".popsection\n");
