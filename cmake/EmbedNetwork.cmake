# The assembler copies the network into the program, so the compiler cannot see that dependency.
set(network_file ${PROJECT_SOURCE_DIR}/models/kibitz.net)
set_source_files_properties(src/eval/network_embedded.c PROPERTIES
    COMPILE_DEFINITIONS "NETWORK_FILE=\"${network_file}\""
    OBJECT_DEPENDS ${network_file}
    COMPILE_OPTIONS -fno-lto)
