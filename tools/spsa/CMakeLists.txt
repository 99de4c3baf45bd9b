# Its own copy of the search, in which the tuned numbers are variables, hides the library's.
file(GLOB tunable_search CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/search/*.c)
add_executable(kibitz-spsa games.c main.c numbers.c ${tunable_search})
target_compile_definitions(kibitz-spsa PRIVATE KIBITZ_TUNABLE)
target_link_libraries(kibitz-spsa PRIVATE kibitz_tool_support)
