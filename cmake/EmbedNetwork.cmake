# The assembler copies the network into the program, so the compiler cannot see that dependency.
set(network_file ${PROJECT_SOURCE_DIR}/models/kibitz.net)
set_source_files_properties(src/eval/network_embedded.c PROPERTIES
    COMPILE_DEFINITIONS "NETWORK_FILE=\"${network_file}\""
    OBJECT_DEPENDS ${network_file}
    COMPILE_OPTIONS -fno-lto)

# Likewise the model of human moves.
set(human_model_file ${PROJECT_SOURCE_DIR}/models/human.model)
set_source_files_properties(src/human/weights_embedded.c PROPERTIES
    COMPILE_DEFINITIONS "HUMAN_MODEL_FILE=\"${human_model_file}\""
    OBJECT_DEPENDS ${human_model_file}
    COMPILE_OPTIONS -fno-lto)
