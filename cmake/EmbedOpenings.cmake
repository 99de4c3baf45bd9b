# Turns the eco.pgn of pgn-extract into the table that src/knowledge/openings.h declares. The program
# that does so reads PGN with kibitz's own code, and so cannot link the library that awaits the table.
find_file(KIBITZ_ECO_FILE eco.pgn PATH_SUFFIXES share/pgn-extract share/games/pgn-extract
    DOC "The opening names to embed")
if(NOT KIBITZ_ECO_FILE)
    message(FATAL_ERROR "Install pgn-extract, or name its eco.pgn with -DKIBITZ_ECO_FILE=PATH")
endif()

file(GLOB reader_sources CONFIGURE_DEPENDS src/base/*.c src/chess/*.c)
add_library(openings_reader STATIC EXCLUDE_FROM_ALL ${reader_sources} src/knowledge/openings_load.c)
target_include_directories(openings_reader PUBLIC src include)
target_link_libraries(openings_reader PUBLIC PkgConfig::LIBRARIES Threads::Threads m)
add_executable(embed_openings tools/openings/embed_openings.c)
target_link_libraries(embed_openings PRIVATE openings_reader)

set(openings_table ${CMAKE_BINARY_DIR}/generated/builtin_openings.c)
add_custom_command(OUTPUT ${openings_table}
    COMMAND embed_openings ${KIBITZ_ECO_FILE} ${openings_table}
    DEPENDS embed_openings ${KIBITZ_ECO_FILE}
    VERBATIM)
target_sources(kibitz_core PRIVATE ${openings_table})
